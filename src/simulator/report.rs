//! The results of a run. js/simulate/types.ts says what each one means.

use std::collections::BTreeMap;

use serde::Serialize;

use super::load::{Load, Peak};
use super::scenario::Scenario;
use super::timelines::Timeline;
use crate::engine::{STOP_REASONS, StopReason};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Latency {
    pub mean: f64,
    pub p50: f64,
    pub p90: f64,
    pub p99: f64,
    pub max: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub calls: u32,
    pub succeeded: u32,
    pub success_rate: f64,
    pub unfinished: u32,
    pub requests: u32,
    pub wasted_retries: u32,
    pub peak_load: f64,
    pub time_to_recover: Option<f64>,
    pub duration: f64,
    pub latency: Option<Latency>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    #[serde(flatten)]
    pub summary: Summary,
    pub seed: f64,
    pub gave_up: BTreeMap<&'static str, u32>,
    pub load: Load,
    pub timelines: Vec<Timeline>,
}

/// What a run counts as it goes.
#[derive(Default)]
pub(super) struct Tally {
    pub requests: u32,
    pub wasted_retries: u32,
    pub ended: u32,
    pub load: Load,
    pub peak: Peak,
    pub timelines: Vec<Timeline>,
    latencies: Vec<f64>,
    gave_up: [u32; StopReason::ALL.len()],
    last_end: f64,
    last_troubled_end: f64,
}

impl Tally {
    pub fn new(calls: u32) -> Self {
        Self {
            latencies: Vec::with_capacity(calls as usize),
            ..Self::default()
        }
    }

    /// A call has ended. It was `troubled` unless its first attempt succeeded.
    pub fn end(&mut self, start: f64, now: f64, reason: Option<StopReason>, troubled: bool) {
        self.ended += 1;
        self.last_end = self.last_end.max(now);
        if troubled {
            self.last_troubled_end = self.last_troubled_end.max(now);
        }
        match reason {
            Some(reason) => self.gave_up[reason as usize] += 1,
            None => self.latencies.push(now - start),
        }
    }

    pub fn report(mut self, scenario: &Scenario, seed: i64) -> Report {
        let succeeded = self.latencies.len() as u32;
        let unfinished = scenario.calls - self.ended;
        let outage = scenario.outage.as_ref().filter(|_| unfinished == 0);
        let summary = Summary {
            calls: scenario.calls,
            succeeded,
            success_rate: f64::from(succeeded) / f64::from(scenario.calls),
            unfinished,
            requests: self.requests,
            wasted_retries: self.wasted_retries,
            peak_load: self.peak.per_second(),
            time_to_recover: outage.map(|outage| (self.last_troubled_end - outage.end).max(0.0)),
            duration: if unfinished == 0 {
                self.last_end
            } else {
                scenario.time_limit
            },
            latency: latency(&mut self.latencies),
        };
        let gave_up = (StopReason::ALL.iter().zip(self.gave_up))
            .filter(|(_, count)| *count > 0)
            .map(|(reason, count)| (spelling(*reason), count))
            .collect();
        Report {
            summary,
            seed: seed as f64,
            gave_up,
            load: self.load,
            timelines: self.timelines,
        }
    }
}

/// Percentiles are by the nearest rank.
fn latency(latencies: &mut [f64]) -> Option<Latency> {
    let count = latencies.len();
    let max = latencies.iter().copied().reduce(f64::max)?;
    let mean = latencies.iter().sum::<f64>() / count as f64;
    let [p50, p90, p99] = [50, 90, 99].map(|percent| {
        let rank = (count * percent).div_ceil(100);
        *latencies
            .select_nth_unstable_by_key(rank - 1, |latency| latency.to_bits())
            .1
    });
    Some(Latency {
        mean,
        p50,
        p90,
        p99,
        max,
    })
}

pub(super) fn spelling(reason: StopReason) -> &'static str {
    STOP_REASONS
        .split('|')
        .nth(reason as usize)
        .unwrap_or_default()
}
