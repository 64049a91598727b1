//! Whether a route's failures depend on what we send. Some may not: a flaky server fails at any rate,
//! and others may be using up a shared limit. Slowing down for those would only lose calls.
//!
//! The answer comes from a trial. When a line has been draining too slowly for a while, failures stop
//! counting against the rate, unless they become more frequent. If that happens before much more gets
//! through, the load was the cause, and every failure counts again.

/// The time before a first trial. It doubles after each that fails.
const PATIENCE: f64 = 2000.0;
const MOST_ADDED: f64 = 14_000.0;
/// A trial is proven once the rate of successes has grown by this factor.
const CONVINCING: f64 = 3.0;
/// A cumulative sum tells when failures have become more frequent: they may exceed the earlier share by
/// `SLACK`, on average, until `MOST_EXCESS` has piled up.
const SLACK: f64 = 0.12;
const MOST_EXCESS: f64 = 4.0;
/// Where failures are common, so are runs of them, and more may pile up.
const EXCESS_PER_SHARE: f64 = 20.0;
/// Leaves room for an outage to show.
const MOST_SHARE: f64 = 0.72;

#[derive(Default)]
pub struct Trial {
    running: bool,
    /// The rate of successes that would prove it; 0 once that was reached.
    goal: f64,
    /// When the line became too slow.
    since: Option<f64>,
    added_patience: f64,
    /// Of the time outside trials.
    attempts: f64,
    failures: f64,
    excess: f64,
}

impl Trial {
    /// Counts a success. Whether a trial begins with it.
    pub fn begins(&mut self, goodput: f64, too_slow: bool, now: f64) -> bool {
        self.count(false);
        if self.running {
            if goodput > self.goal {
                self.goal = 0.0;
            }
            return false;
        }
        if !too_slow {
            self.since = None;
        }
        self.running = now - *self.since.get_or_insert(now) > PATIENCE + self.added_patience;
        self.goal = goodput * CONVINCING;
        self.running
    }

    /// Counts a failure. Whether it should leave the rate alone.
    pub fn excuses(&mut self) -> bool {
        // Those before the first success were an outage's.
        if self.since.is_none() || !self.count(true) {
            return self.running;
        }
        self.excess = 0.0;
        if self.goal > 0.0 {
            (self.running, self.since) = (false, None);
            self.added_patience = (2.0 * self.added_patience + PATIENCE).min(MOST_ADDED);
        }
        false
    }

    /// Whether failures are now more frequent than before the trial.
    fn count(&mut self, failed: bool) -> bool {
        if !self.running {
            self.attempts += 1.0;
            self.failures += f64::from(failed);
            return false;
        }
        let share = (self.failures / self.attempts).min(MOST_SHARE);
        self.excess = (self.excess + f64::from(failed) - share - SLACK).max(0.0);
        self.excess > MOST_EXCESS + EXCESS_PER_SHARE * share
    }
}
