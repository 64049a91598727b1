//! The rate limiter: a sliding window or a token bucket, a concurrency cap, and the server's own word.

use alloc::vec::Vec;

use super::{Context, Gate, Policy, Report, State};
use crate::engine::StopReason;
use crate::options::Name;

/// Requests are spread out once this share of the server's quota is left, or this many requests.
/// Spreading a full quota would slow a short burst for nothing.
const LOW_SHARE: f64 = 0.2;
const LOW_COUNT: f64 = 10.0;

#[derive(Default)]
pub struct Limiter {
    /// For the window: when each admission stops counting, and all the cost admitted before it.
    log: Vec<(f64, f64)>,
    /// Entries of the log before this one no longer count.
    oldest: usize,
    admitted: f64,
    /// When all that was admitted has been paid for: the bucket is full, the window empty.
    rested: f64,
    paused_until: f64,
    /// What the server's headers last said is left, less what was sent since, and when it resets.
    remaining: f64,
    reset: f64,
    most_remaining: f64,
    longest_gap: f64,
    /// The earliest time at which spreading what is left allows an attempt.
    spread_until: f64,
}

fn cost(context: &Context) -> f64 {
    if context.settings.number(Name::IgnoreCost) == 0.0 {
        context.attempt.cost
    } else {
        1.0
    }
}

/// The milliseconds that a bucket takes to gain one token.
fn refill(context: &Context) -> f64 {
    context.settings.number(Name::Interval) / context.settings.number(Name::Limit)
}

impl Limiter {
    /// When the window has room for `cost`: once every admission that stands in its way has expired.
    fn window_opens(&self, limit: f64, cost: f64) -> f64 {
        let must_expire = self.admitted + cost - limit;
        let in_the_way = self
            .log
            .partition_point(|(_, before)| *before < must_expire);
        self.log
            .get(in_the_way.wrapping_sub(1))
            .map_or(0.0, |(expiry, _)| *expiry)
    }

    fn log(&mut self, now: f64, cost: f64) {
        while self
            .log
            .get(self.oldest)
            .is_some_and(|(expiry, _)| *expiry <= now)
        {
            self.oldest += 1;
        }
        // Dropping half at a time keeps the work per admission constant.
        if self.oldest * 2 > self.log.len() {
            self.log.copy_within(self.oldest.., 0);
            self.log.truncate(self.log.len() - self.oldest);
            self.oldest = 0;
        }
        self.log.push((self.rested, self.admitted));
        self.admitted += cost;
    }

    fn spread(&mut self, now: f64) {
        let low = self.remaining < LOW_COUNT.max(self.most_remaining * LOW_SHARE);
        let gap = (self.reset - now) / (self.remaining + 1.0).max(1.0);
        self.spread_until = if low {
            now + gap.min(self.longest_gap)
        } else {
            0.0
        };
    }
}

impl Policy for Limiter {
    fn lines_up(&self, _context: &Context) -> bool {
        true
    }

    fn gate(&mut self, context: &Context) -> Gate {
        let option = |name| context.settings.number(name);
        let (cost, burst) = (cost(context), option(Name::Burst));
        let (capacity, opens) = if burst < f64::INFINITY {
            (burst, self.rested - (burst - cost) * refill(context))
        } else {
            (
                option(Name::Limit),
                self.window_opens(option(Name::Limit), cost),
            )
        };
        let opens = opens.max(self.paused_until).max(self.spread_until);
        if cost > capacity {
            Gate::Refuse(StopReason::CostTooHigh, f64::INFINITY)
        } else if f64::from(context.running) >= option(Name::Concurrency) {
            Gate::Until(f64::INFINITY)
        } else if opens > context.now {
            Gate::Until(opens)
        } else {
            Gate::Open
        }
    }

    fn enter(&mut self, context: &Context) -> u32 {
        let (now, cost) = (context.now, cost(context));
        if context.settings.has(Name::Burst, None) {
            self.rested = self.rested.max(now) + cost * refill(context);
        } else if context.settings.number(Name::Limit) < f64::INFINITY {
            self.rested = now + context.settings.number(Name::Interval);
            self.log(now, cost);
        }
        self.remaining -= 1.0;
        self.spread(now);
        0
    }

    fn leave(&mut self, context: &Context, report: &Report, _stamp: u32) {
        if let Some(after) = report.after {
            self.paused_until = self.paused_until.max(context.now + after);
        }
        if let Some(quota) = report.quota {
            self.most_remaining = self.most_remaining.max(quota.remaining);
            // The server had not yet counted the attempts that are still running.
            self.remaining = quota.remaining - f64::from(context.running);
            self.reset = context.now + quota.reset;
            self.longest_gap = report.longest_pause;
            self.spread(context.now);
        }
    }

    fn state(&mut self, context: &Context) -> State {
        if self.paused_until > context.now {
            State::Paused
        } else if context.waiting > 0 {
            State::Limiting
        } else {
            State::Idle
        }
    }

    fn matters_until(&self) -> f64 {
        self.rested.max(self.paused_until)
    }
}
