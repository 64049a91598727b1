//! The circuit breaker: stop calling a server that is failing, and probe it until it is back.

use super::window::Window;
use super::{Context, Gate, Outcome, Policy, Report, State};
use crate::backoff::power;
use crate::engine::StopReason;
use crate::options::{Name, Settings};

/// Keeps processes that opened together from probing together.
const JITTER: f64 = 1.2;

/// Few enough that a host can hold a stamp as a small signed number.
const EPOCHS: u32 = 1 << 29;

#[derive(Clone, Copy, Default)]
enum Phase {
    #[default]
    Closed,
    Open {
        until: f64,
    },
    HalfOpen {
        started: u32,
        passed: u32,
        expiry: f64,
    },
}

#[derive(Default)]
pub struct Breaker {
    phase: Phase,
    /// Counts phases. An attempt from an earlier one says nothing about this one.
    epoch: u32,
    window: Window,
    consecutive: u32,
    /// Openings since it was last closed.
    trips: u32,
}

impl Breaker {
    fn change(&mut self, phase: Phase, trips: u32) {
        *self = Self {
            phase,
            trips,
            epoch: (self.epoch + 1) % EPOCHS,
            ..Self::default()
        };
    }

    fn trip(&mut self, context: &Context) {
        let first = context.settings.number(Name::OpenFor);
        let longest = context.settings.number(Name::MaxOpenFor).max(first);
        let span = (first * power(2.0, self.trips.min(64))).min(longest);
        let until = context.now + context.attempt.random.aside(span, span * JITTER);
        self.change(Phase::Open { until }, self.trips.saturating_add(1));
    }

    /// Moves what time alone moves.
    fn advance(&mut self, now: f64) {
        match &mut self.phase {
            Phase::Open { until } if now >= *until => {
                self.change(
                    Phase::HalfOpen {
                        started: 0,
                        passed: 0,
                        expiry: now,
                    },
                    self.trips,
                );
            }
            // Probes that hang give up their places.
            Phase::HalfOpen {
                started,
                passed,
                expiry,
            } if now >= *expiry => *started = *passed,
            _ => {}
        }
    }

    fn count(&mut self, context: &Context, failed: bool) {
        let (attempts, failures) = self.window.add(context, 1, u32::from(failed));
        self.consecutive = if failed {
            self.consecutive.saturating_add(1)
        } else {
            0
        };
        let option = |name| context.settings.number(name);
        if failures > 0.0
            && (f64::from(self.consecutive) >= option(Name::ConsecutiveFailures)
                || (attempts >= option(Name::MinimumCalls)
                    && failures / attempts >= option(Name::FailureRate)))
        {
            self.trip(context);
        }
    }
}

impl Policy for Breaker {
    fn gate(&mut self, context: &Context) -> Gate {
        self.advance(context.now);
        match self.phase {
            Phase::Open { until } => Gate::Refuse(StopReason::CircuitOpen, until),
            Phase::HalfOpen { started, .. }
                if f64::from(started) >= context.settings.number(Name::Probes) =>
            {
                // The probes may answer at any moment.
                Gate::Refuse(StopReason::CircuitOpen, context.now)
            }
            _ => Gate::Open,
        }
    }

    fn enter(&mut self, context: &Context) -> u32 {
        if let Phase::HalfOpen {
            started, expiry, ..
        } = &mut self.phase
        {
            *started = started.saturating_add(1);
            *expiry = context.now + context.settings.number(Name::ProbeTimeout);
        }
        self.epoch
    }

    fn leave(&mut self, context: &Context, report: &Report, epoch: u32) {
        if epoch != self.epoch {
            return;
        }
        let took = context.now - context.attempt.started;
        let failed = match report.outcome {
            Outcome::Success => Some(took >= context.settings.number(Name::SlowCall)),
            Outcome::Failure(_) => Some(true),
            Outcome::NoEvidence => None,
        };
        match (&mut self.phase, failed) {
            (Phase::HalfOpen { .. }, Some(true)) => self.trip(context),
            (Phase::HalfOpen { passed, .. }, Some(false)) => {
                *passed = passed.saturating_add(1);
                if f64::from(*passed) >= context.settings.number(Name::Probes) {
                    self.force(false);
                }
            }
            // A probe that expired has given up its place already.
            (Phase::HalfOpen { started, .. }, None)
                if took < context.settings.number(Name::ProbeTimeout) =>
            {
                *started = started.saturating_sub(1);
            }
            (Phase::Closed, Some(failed)) => self.count(context, failed),
            _ => {}
        }
    }

    fn wave_in(&self, settings: &Settings) -> Option<u32> {
        let is_closed = matches!(self.phase, Phase::Closed);
        (is_closed && !settings.has(Name::SlowCall, None)).then_some(self.epoch)
    }

    fn wave_out(&mut self, settings: &Settings, started: f64, epoch: u32) -> bool {
        // A success can open the circuit, but only by making up the minimum volume.
        let (attempts, failures) = self.window.counts();
        let harmless = failures == 0.0 || attempts >= settings.number(Name::MinimumCalls);
        let counted = harmless && epoch == self.epoch && self.window.add_in_slice(started);
        if counted {
            self.consecutive = 0;
        }
        counted
    }

    fn state(&mut self, context: &Context) -> State {
        self.advance(context.now);
        match self.phase {
            Phase::Closed => State::Closed,
            Phase::Open { .. } => State::Open,
            Phase::HalfOpen { .. } => State::HalfOpen,
        }
    }

    fn matters_until(&self) -> f64 {
        if let Phase::Open { until } = self.phase {
            until
        } else {
            0.0
        }
    }

    fn force(&mut self, open: bool) {
        self.change(
            if open {
                Phase::Open {
                    until: f64::INFINITY,
                }
            } else {
                Phase::Closed
            },
            0,
        );
    }
}
