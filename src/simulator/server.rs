//! The model server. Its rules are those of bench/outcomes/servers.js, which a test holds it to.

use serde::Serialize;

/// What became of one request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Answer {
    Served,
    Down,
    Overloaded,
    Error,
    Throttled,
    Conflict,
    /// The client stopped waiting first.
    Timeout,
}

/// Decides which requests a running server takes.
#[derive(Clone, Debug)]
pub(super) enum Gate {
    Open,
    /// Refusals cost tokens too, so that overload can sustain itself.
    Bucket {
        capacity: f64,
        burst: f64,
        refusal_cost: f64,
        tokens: f64,
        filled_at: f64,
    },
    /// A counter that resets every `interval`, as API gateways keep.
    Window {
        limit: u32,
        interval: f64,
        used: u32,
        end: f64,
    },
    /// One row under optimistic concurrency control.
    Row {
        version: u32,
    },
}

impl Gate {
    /// `note` goes both ways: in, the version that the client read; out, `Retry-After` in seconds.
    pub fn answer(&mut self, now: f64, note: &mut u32) -> Answer {
        match self {
            Self::Open => Answer::Served,
            Self::Bucket {
                capacity,
                burst,
                refusal_cost,
                tokens,
                filled_at,
            } => {
                *tokens = burst.min(*tokens + (now - *filled_at) * *capacity / 1000.0);
                *filled_at = now;
                if *tokens >= 1.0 {
                    *tokens -= 1.0;
                    return Answer::Served;
                }
                *tokens = (*tokens - *refusal_cost).max(-*burst);
                Answer::Overloaded
            }
            Self::Window {
                limit,
                interval,
                used,
                end,
            } => {
                if now >= *end {
                    *end = ((now / *interval).floor() + 1.0) * *interval;
                    *used = 0;
                }
                if used < limit {
                    *used += 1;
                    return Answer::Served;
                }
                *note = ((*end - now) / 1000.0).ceil() as u32;
                Answer::Throttled
            }
            Self::Row { version } if version == note => {
                *version += 1;
                Answer::Served
            }
            Self::Row { .. } => Answer::Conflict,
        }
    }
}
