//! Background jobs: a queue's bounds, the labels of failures, and a call that outlives its process.
//!
//! A durable job keeps one [`Mark`] for each retry that it has used. A new call that is taken through
//! the same marks has the same counts, backoff and random sequence, so nothing of the engine's own
//! layout is stored.

use crate::classify::{Kind, Verdict};
use crate::codes;
use crate::engine::Call;
use crate::options::Name;

codes! {
    /// The numbers that govern a queue. Those from `DedupeFor` on may be 0.
    QueueSetting {
        Concurrency,
        MaxSize,
        MaxFailures,
        /// How long a job is put off when a shared part refuses it and names no time.
        Postponement,
        DedupeFor,
        MaxIds,
    }
}

impl QueueSetting {
    pub fn default(self) -> u32 {
        match self {
            Self::Concurrency => 10,
            Self::Postponement => 1000,
            Self::DedupeFor => 24 * 60 * 60 * 1000,
            Self::MaxSize | Self::MaxFailures | Self::MaxIds => 100_000,
        }
    }

    pub fn least(self) -> u32 {
        u32::from(self < Self::DedupeFor)
    }
}

/// The label of a job whose last attempt met this status; empty if there is none.
pub fn label(status: u32) -> &'static str {
    match status {
        409 => "idempotent_violation",
        422 => "state_machine_violation",
        503 => "external_unavailable",
        _ => "",
    }
}

/// What a failure counts as: the code of its [`Kind`], [`POLL`] or [`DEADLINE`]. Marks are stored
/// with jobs, so their numbers can never change.
pub type Mark = u32;
/// A judge asked for another attempt after one that did not fail.
pub const POLL: Mark = 24;
/// gRPC's DEADLINE_EXCEEDED, which has limits of its own unless a judge has spoken.
pub const DEADLINE: Mark = 25;

/// The mark of a failure that was settled as `kind`, given the built-in rule's view of it.
pub fn mark(verdict: &Verdict, kind: Option<Kind>, judged: bool) -> Mark {
    if verdict.deadline_exceeded && !judged {
        DEADLINE
    } else {
        kind.map_or(POLL, |kind| kind as Mark)
    }
}

/// Makes the call's verdict that of a failure to retry. The answer is how long the server's `after`
/// pauses the whole queue, as it would a limiter.
pub fn suppose(call: &mut Call, mark: Mark, after: Option<f64>) -> f64 {
    let deadline_exceeded = mark == DEADLINE;
    let kind = if deadline_exceeded {
        Some(Kind::Timeout)
    } else {
        Kind::from_code(mark)
    };
    call.verdict = Verdict {
        kind,
        retry: true,
        deadline_exceeded,
        after,
        ..Verdict::default()
    };
    after
        .filter(|_| kind.is_some_and(Kind::is_retried))
        .map_or(0.0, |after| {
            after.min(call.settings.number(Name::MaxRetryAfter))
        })
}

/// The number that a seed is mixed with. Job "1" is an instance's first call, "2" its second, and
/// any other id folds into some number in the same way.
pub fn stream(id: &[u8]) -> u32 {
    let digit = |byte: &u8| u32::from(byte.wrapping_sub(b'0'));
    id.iter()
        .fold(0u32, |number, byte| {
            number.wrapping_mul(10).wrapping_add(digit(byte))
        })
        .wrapping_sub(1)
}
