//! The pacer: when most calls to a route fail, their retries wait in line and go out no faster than
//! the server shows that it can take them.

use super::{Context, Gate, Outcome, Policy, Purpose, Report, State};
use crate::classify::Kind;

/// The weight of each first attempt in the moving share of failures.
const WEIGHT: f64 = 0.2;
const SWITCH_ON: f64 = 0.6;
const SWITCH_OFF: f64 = 0.2;
/// Retries a second while the server is down.
const TRICKLE: f64 = 0.5;

#[derive(Default)]
pub struct Pacer {
    failing: f64,
    pacing: bool,
    /// Retries a second.
    rate: f64,
    released: f64,
}

impl Policy for Pacer {
    fn lines_up(&self, context: &Context) -> bool {
        context.attempt.purpose == Purpose::Retry
    }

    fn gate(&mut self, context: &Context) -> Gate {
        let opens = self.released + 1000.0 / self.rate.max(TRICKLE);
        let holds =
            self.pacing && self.lines_up(context) && context.calls > 1 && opens > context.now;
        if holds {
            Gate::Until(opens)
        } else {
            Gate::Open
        }
    }

    fn enter(&mut self, context: &Context) -> u32 {
        if self.lines_up(context) {
            self.released = context.now;
        }
        0
    }

    fn leave(&mut self, context: &Context, report: &Report, _stamp: u32) {
        let failed = match report.outcome {
            Outcome::Success => false,
            Outcome::Failure(_) => true,
            Outcome::NoEvidence => return,
        };
        if context.attempt.purpose == Purpose::First {
            self.failing += (f64::from(u8::from(failed)) - self.failing) * WEIGHT;
        }
        self.rate = if failed {
            self.rate / 2.0
        } else {
            self.rate + 1.0
        };
        if self.failing > SWITCH_ON || report.outcome == Outcome::Failure(Kind::Throttled) {
            self.pacing = true;
        } else if self.failing < SWITCH_OFF && context.waiting == 0 {
            self.pacing = false;
        }
    }

    fn state(&mut self, _context: &Context) -> State {
        if self.pacing {
            State::Pacing
        } else {
            State::Idle
        }
    }
}
