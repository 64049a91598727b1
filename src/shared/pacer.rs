//! The pacer: when most calls to a route fail, their retries wait in line and go out no faster than
//! the server shows that it can take them.
//!
//! This is congestion control, with retries for packets. As in TCP's slow start, the release rate
//! first grows quickly. As in TCP Westwood, a failure does not halve it but sets it from the measured
//! rate of successes. As in CUBIC, it then grows slowly at first, and faster the longer nothing
//! fails. The constants were tuned on the outcome benchmark; docs/pacer.md has the rules in words.

use super::trial::Trial;
use super::{Context, Gate, Outcome, Policy, Purpose, Report, State};
use crate::classify::Kind;

/// The weight of each attempt in the recent share of failures, and in the usual share.
const RECENT_WEIGHT: f64 = 0.3;
const USUAL_WEIGHT: f64 = 0.01;
/// Six failures in a row reach this on a healthy route.
const SWITCH_ON: f64 = 0.85;
/// Twenty reach this, however often the route usually fails.
const SURELY_DOWN: f64 = 0.999;
/// Nothing but failures for this long is an outage too.
const LONGEST_RUN: f64 = 3000.0;
const SWITCH_OFF: f64 = 0.05;

/// Rates are retries a second.
const SLOWEST_RATE: f64 = 3.0;
/// What each success adds to the rate before the capacity is known, and after.
const QUICK_STEP: f64 = 0.5;
const CAREFUL_STEP: f64 = 0.06;
/// The careful step grows by its own size each time this passes without a failure.
const BOLDER_EVERY: f64 = 700.0;
/// Slow start begins at the rate that would empty the line in this many seconds.
const DRAIN_SECONDS: f64 = 15.0;
/// A line that would take longer than this calls for a trial.
const TOO_SLOW_SECONDS: f64 = 25.0;
/// Successes are counted over about this time.
const MEMORY: f64 = 400.0;
/// Fewer recent successes than this show no capacity: the server was down.
const FEW: f64 = 1.5;
/// The share of the measured rate to go on with. Unless throttled, credit supplies the rest.
const KEEP: f64 = 0.5;
const KEEP_THROTTLED: f64 = 0.82;
/// Retries that a successful first attempt pays for, and more where they usually fail.
const CREDIT: f64 = 0.45;
const CREDIT_PER_USUAL: f64 = 3.0;
/// While nothing succeeds, the next probe waits this share of the time that has lasted.
const PROBE_SHARE: f64 = 0.5;
const LONGEST_PROBE_GAP: f64 = 8000.0;
/// A late timer may catch up on this much, or timers would cap the rate at one a millisecond.
const CATCH_UP: f64 = 5.0;

#[derive(Default)]
pub struct Pacer {
    /// The share of recent attempts that failed.
    recent: f64,
    /// The same over a long time, outages aside.
    usual: f64,
    /// When the unbroken run of failures began.
    failing_since: Option<f64>,
    pacing: bool,
    /// The server has said that there are too many requests, so other failures say less.
    throttled: bool,
    knows_capacity: bool,
    rate: f64,
    /// When a failure last set the rate.
    cut: f64,
    /// When the rate lets the next retry go.
    next: f64,
    /// Retries that may go whatever the rate.
    credit: f64,
    /// Retries that got through, as a count that fades.
    successes: f64,
    /// The same, with first attempts.
    all_successes: f64,
    counted: f64,
    trial: Trial,
}

/// The rate that a fading count stands for.
fn per_second(count: f64) -> f64 {
    count * (1000.0 / MEMORY)
}

impl Pacer {
    fn gap(&self) -> f64 {
        1000.0 / self.rate
    }

    fn speed_up(&mut self, context: &Context) {
        // A rate that holds nobody back has not been put to the test.
        if context.waiting == 0 {
            return;
        }
        if self.knows_capacity {
            self.rate += CAREFUL_STEP * (1.0 + (context.now - self.cut) / BOLDER_EVERY);
        } else {
            self.rate += QUICK_STEP;
            if self.failing_since.is_none() {
                self.rate = self.rate.max(f64::from(context.waiting) / DRAIN_SECONDS);
            }
        }
    }

    fn got_through(&mut self, context: &Context) {
        self.failing_since = None;
        self.all_successes += 1.0;
        if !self.pacing {
            return;
        }
        let too_slow = f64::from(context.waiting)
            > per_second(self.successes).max(self.rate) * TOO_SLOW_SECONDS;
        // Retries that only take the place of first attempts gain nothing.
        let goodput = per_second(self.all_successes).max(SLOWEST_RATE);
        if self.trial.begins(goodput, too_slow, context.now) {
            self.knows_capacity = false;
        }
        if !self.throttled {
            self.speed_up(context);
        }
        self.next = self.next.min(context.now + self.gap());
        if self.lines_up(context) {
            self.successes += 1.0;
            return;
        }
        if !self.throttled {
            self.credit = self.credit.min(1.0) + CREDIT + CREDIT_PER_USUAL * self.usual;
        }
        // Calls that are serving their backoff count too, or they would all return unchecked.
        let owed_a_retry = context.calls - 1 - context.running;
        self.pacing = self.recent > SWITCH_OFF || owed_a_retry > context.running;
    }

    fn failed(&mut self, context: &Context, throttled: bool) {
        let now = context.now;
        let lasted = now - *self.failing_since.get_or_insert(now);
        if !self.pacing || self.recent > SURELY_DOWN || lasted > LONGEST_RUN {
            self.trial = Trial::default();
        }
        if self.trial.excuses() {
            return;
        }
        if !self.pacing {
            // Where failures are common, a run of them may be chance.
            let excuse = if throttled { 0.0 } else { self.usual };
            self.pacing = context.calls > 1 && self.recent > (SWITCH_ON + excuse).min(SURELY_DOWN);
            (self.throttled, self.successes, self.credit) = (false, 0.0, 0.0);
        }
        self.throttled |= throttled;
        if throttled == self.throttled || self.recent > SWITCH_ON {
            let keep = if self.throttled { KEEP_THROTTLED } else { KEEP };
            self.knows_capacity = self.successes > FEW;
            self.rate = (keep * per_second(self.successes)).max(SLOWEST_RATE);
            self.cut = now;
            // First attempts put this off too: where they keep failing, no retry need probe.
            self.next = now
                + self
                    .gap()
                    .max((lasted * PROBE_SHARE).min(LONGEST_PROBE_GAP));
        }
    }
}

impl Policy for Pacer {
    fn lines_up(&self, context: &Context) -> bool {
        context.attempt.purpose == Purpose::Retry
    }

    fn gate(&mut self, context: &Context) -> Gate {
        let paced = self.pacing && self.lines_up(context) && context.calls > 1;
        if paced && self.credit < 1.0 && self.next > context.now {
            Gate::Until(self.next)
        } else {
            Gate::Open
        }
    }

    fn enter(&mut self, context: &Context) -> u32 {
        if !self.lines_up(context) {
            if context.calls == 1 {
                // All who saw the trouble are gone, perhaps long since.
                (self.pacing, self.recent, self.failing_since) = (false, 0.0, None);
            }
        } else if self.pacing {
            // A limit refuses at once, while a success may take many seconds to show.
            if self.throttled {
                self.speed_up(context);
            }
            if self.credit >= 1.0 {
                self.credit -= 1.0;
            } else {
                self.next = self.next.max(context.now - CATCH_UP).min(context.now) + self.gap();
            }
        }
        0
    }

    fn leave(&mut self, context: &Context, report: &Report, _stamp: u32) {
        let fading = 1.0 + (context.now - self.counted).max(0.0) / MEMORY;
        self.successes /= fading;
        self.all_successes /= fading;
        self.counted = context.now;
        match report.outcome {
            Outcome::Failure(kind) => {
                self.recent += (1.0 - self.recent) * RECENT_WEIGHT;
                self.failed(context, kind == Kind::Throttled);
            }
            Outcome::Success => {
                if !self.lines_up(context) {
                    self.usual += (self.recent - self.usual) * USUAL_WEIGHT;
                }
                self.recent *= 1.0 - RECENT_WEIGHT;
                self.got_through(context);
            }
            // A line of polls, or of calls that end in a 404, must drain as well as any other.
            Outcome::NoEvidence if self.lines_up(context) => self.got_through(context),
            Outcome::NoEvidence => {}
        }
    }

    fn state(&mut self, context: &Context) -> State {
        if self.pacing && context.calls > 0 {
            State::Pacing
        } else {
            State::Idle
        }
    }
}
