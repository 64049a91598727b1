//! Hedging: when a second copy of a slow operation starts, and how many such copies there may be.

use alloc::vec::Vec;

use super::budget::Budget;
use super::{Context, Outcome, Policy, Report, State};
use crate::options::{Name, Settings};

/// The quantile is taken from this many of the latest latencies.
const MOST_SAMPLES: usize = 200;
/// Fewer would make it noise.
const FEWEST_SAMPLES: usize = 20;

#[derive(Default)]
pub struct Hedge {
    budget: Budget,
    /// Sorted by latency. The second number is the sample's place in the rotation.
    samples: Vec<(f64, usize)>,
    turn: usize,
}

impl Policy for Hedge {
    fn enter(&mut self, context: &Context) -> u32 {
        self.budget.enter(context)
    }

    fn leave(&mut self, context: &Context, report: &Report, _stamp: u32) {
        if report.outcome != Outcome::Success {
            return;
        }
        let sample = (context.now - context.attempt.started, self.turn);
        if self.samples.len() < MOST_SAMPLES {
            self.samples.push(sample);
        }
        // One pass each way carries the sample that replaces the oldest to its place.
        let samples = self.samples.as_mut_slice();
        if let Some(oldest) = samples.iter_mut().find(|(_, turn)| *turn == self.turn) {
            *oldest = sample;
        }
        for index in (1..samples.len()).chain((1..samples.len()).rev()) {
            if samples[index - 1].0 > samples[index].0 {
                samples.swap(index - 1, index);
            }
        }
        self.turn = (self.turn + 1) % MOST_SAMPLES;
    }

    fn withdraw(&mut self, context: &Context) -> bool {
        self.budget.withdraw(context)
    }

    fn state(&mut self, context: &Context) -> State {
        self.budget.state(context)
    }

    fn patience(&self, settings: &Settings) -> f64 {
        let fixed = settings.has(Name::Delay, None) && !settings.has(Name::Quantile, None);
        let rank = settings.number(Name::Quantile) * (self.samples.len() as f64 - 1.0);
        match self.samples.get(rank as usize) {
            Some((latency, _)) if !fixed && self.samples.len() >= FEWEST_SAMPLES => *latency,
            _ => settings.number(Name::Delay),
        }
    }
}
