//! One call's own limits and counts: whether a failure is retried, and after how long.

use alloc::boxed::Box;
use alloc::rc::Rc;

use super::{Decision, StopReason};
use crate::backoff;
use crate::classify::{Kind, Verdict};
use crate::options::{Choice, Name, Settings};
use crate::random::Random;
use crate::shared::{Attempt, Outcome, Purpose};

/// A server's time is stretched by up to this, so that those it told the same do not return together.
const SERVER_JITTER: f64 = 1.1;
/// An offline call looks again within this, because a browser can be wrong about being offline.
const OFFLINE_WAIT: f64 = 60_000.0;
/// Each of these retries may leave work running on the server for a whole deadline.
const DEADLINE_RETRIES: u32 = 2;

/// The retries that a call has used.
#[derive(Default)]
struct Counts {
    /// Of the shared backoff, and against the shared `maxRetries`.
    steps: u32,
    retries: u32,
    deadlines: u32,
    /// For each kind that `perKind` singles out. Most calls have none, and should not carry the room.
    by_kind: Option<Box<[u32; Kind::ALL.len()]>>,
}

impl Counts {
    fn steps(&mut self, own: Option<Kind>) -> &mut u32 {
        match own {
            Some(kind) => &mut self.by_kind.get_or_insert_default()[kind as usize],
            None => &mut self.steps,
        }
    }
}

/// What the user's judges and backoff function said.
#[derive(Clone, Copy, Debug, Default)]
pub struct Opinion {
    pub retry: Option<bool>,
    pub kind: Option<Kind>,
    pub after: Option<f64>,
    /// The answer to [`Decision::AskDelay`].
    pub delay: Option<f64>,
}

pub struct Call {
    pub settings: Rc<Settings>,
    pub started: f64,
    /// Of the latest attempt, with the judges' opinion once that is weighed.
    pub verdict: Verdict,
    pub attempt: Attempt,
    /// The pacer has held it as long as it may.
    pub(super) last_chance: bool,
    counts: Counts,
    previous_delay: f64,
}

impl Call {
    pub fn new(settings: Rc<Settings>, ticket: u64, now: f64, random: Random) -> Self {
        let attempt = Attempt {
            ticket,
            purpose: Purpose::First,
            cost: settings.number(Name::Cost),
            started: now,
            random,
        };
        Self {
            settings,
            started: now,
            verdict: Verdict::default(),
            attempt,
            last_chance: false,
            counts: Default::default(),
            previous_delay: 0.0,
        }
    }

    /// The work is alive: the backoff and the retry count start over.
    pub fn progress(&mut self) {
        self.counts = Default::default();
        self.previous_delay = 0.0;
        self.last_chance = false;
    }

    /// When a limit that counts from the start of the call runs out.
    pub(super) fn end_of(&self, limit: Name) -> f64 {
        self.started + self.settings.number(limit)
    }

    /// Lays the judges' opinion over the verdict, and says what the attempt shows of the server.
    pub fn weigh(&mut self, opinion: &Opinion) -> Outcome {
        let verdict = &mut self.verdict;
        if let Some(retry) = opinion.retry.filter(|_| !verdict.marked) {
            verdict.retry = retry;
            verdict.hazardous = false;
            if let Some(kind) = opinion.kind {
                verdict.kind = Some(kind);
                verdict.no_evidence = !kind.is_retried();
            }
            // A judge may lengthen the server's wait, and never shorten it.
            if opinion.after > verdict.after {
                verdict.after = opinion.after;
            }
        }
        match verdict.kind {
            None if !verdict.retry => Outcome::Success,
            Some(kind) if !verdict.no_evidence => Outcome::Failure(kind),
            _ => Outcome::NoEvidence,
        }
    }

    /// What follows the attempt that was last weighed, shared parts aside.
    pub fn plan(&mut self, now: f64, opinion: &Opinion) -> Decision {
        let Verdict {
            kind,
            after,
            offline,
            ..
        } = self.verdict;
        if kind.is_none() && !self.verdict.retry {
            return Decision::Go;
        }
        let own = kind.filter(|&kind| self.settings.singles_out(kind));
        let has_own_limit = own.is_some() && self.settings.has(Name::MaxRetries, own);
        let fixed = self.verdict.deadline_exceeded && opinion.retry.is_none();
        let options = self.settings.view(own);
        let step = *self.counts.steps(own);
        let used = if has_own_limit {
            step
        } else {
            self.counts.retries
        };
        let spent = f64::from(used) >= options.number(Name::MaxRetries)
            || (fixed && self.counts.deadlines >= DEADLINE_RETRIES);
        if let Some(reason) = self.obstacle(spent) {
            return Decision::Stop(reason);
        }

        let random = &mut self.attempt.random;
        let window_left = self.started + self.settings.number(Name::RetryWindow) - now;
        let mut delay = if offline {
            // Short of the window's end, so that there is still time for one more attempt.
            random.between(0.5, 1.0) * OFFLINE_WAIT.min(window_left).max(1.0)
        } else if fixed {
            options
                .number(Name::BaseDelay)
                .min(options.number(Name::MaxDelay))
        } else {
            let custom = match (options.choice(Name::Backoff), opinion.delay) {
                (Choice::Function, None) => return Decision::AskDelay(step),
                (_, custom) => custom.unwrap_or(0.0),
            };
            self.previous_delay =
                backoff::delay(options, step, self.previous_delay, custom, random);
            self.previous_delay
        };
        let time_left = self.started + self.settings.number(Name::TotalTimeout) - now;
        if let Some(after) = after.map(|after| after.min(backoff::LONGEST_DELAY)) {
            // Jitter must not be what pushes a retry past a limit.
            let longest = (after * SERVER_JITTER)
                .min(window_left.min(time_left))
                .max(after);
            delay = delay
                .max(random.aside(after, longest))
                .min(backoff::LONGEST_DELAY);
        }
        if delay > window_left {
            return Decision::Stop(StopReason::RetryWindow);
        }
        // An offline call may be woken early, so only the deadline itself ends it.
        if delay >= time_left && !offline {
            return Decision::Stop(StopReason::TotalTimeout);
        }

        // Waiting for the network uses up no retry, unless a window leaves it ever less time to wait.
        if !offline || window_left < OFFLINE_WAIT {
            *self.counts.steps(own) = step.saturating_add(1);
            self.counts.retries = self
                .counts
                .retries
                .saturating_add(u32::from(!has_own_limit));
            self.counts.deadlines += u32::from(fixed);
        }

        Decision::Wait(delay)
    }

    /// Whether a planned retry still stands, now that a slow hook has put it off until `time`.
    pub fn confirm(&self, time: f64) -> Decision {
        if time > self.end_of(Name::RetryWindow) {
            Decision::Stop(StopReason::RetryWindow)
        } else {
            Decision::Go
        }
    }

    /// Why there can be no retry, however long the wait.
    fn obstacle(&self, retries_spent: bool) -> Option<StopReason> {
        let verdict = &self.verdict;
        Some(if !verdict.retry {
            StopReason::NotRetryable
        } else if verdict.hazardous {
            StopReason::Unsafe
        } else if verdict.body_consumed {
            StopReason::BodyConsumed
        } else if retries_spent {
            StopReason::MaxRetries
        } else if verdict.after > Some(self.settings.number(Name::MaxRetryAfter)) {
            StopReason::MaxRetryAfter
        } else if self.last_chance && !self.settings.has(Name::MaxRetries, None) {
            // A user who chose a number of retries gets them, on backoff alone.
            StopReason::Pacer
        } else {
            return None;
        })
    }
}
