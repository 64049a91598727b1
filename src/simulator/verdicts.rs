//! What the production classifier makes of each of the server's answers.

use super::server::Answer;
use crate::classify::{Evidence, Fact, Verdict};
use crate::options::Settings;

/// The latest verdict on each answer, with the `Retry-After` that it was made for.
#[derive(Default)]
pub(super) struct Verdicts([Option<(u32, Verdict)>; Answer::Timeout as usize + 1]);

impl Verdicts {
    /// `retry_after` is in seconds, and comes only with [`Answer::Throttled`].
    pub fn of(&mut self, answer: Answer, retry_after: u32, settings: &Settings) -> Verdict {
        let retry_after = if answer == Answer::Throttled {
            retry_after
        } else {
            0
        };
        match &mut self.0[answer as usize] {
            Some((seconds, verdict)) if *seconds == retry_after => *verdict,
            latest => {
                latest
                    .insert((retry_after, evidence(answer, retry_after).verdict(settings)))
                    .1
            }
        }
    }
}

fn evidence(answer: Answer, retry_after: u32) -> Evidence {
    let mut evidence = Evidence::new(0.0);
    match answer {
        Answer::Served => evidence.add(Fact::Status, 200.0, b""),
        Answer::Error => evidence.add(Fact::Status, 500.0, b""),
        Answer::Down | Answer::Overloaded => evidence.add(Fact::Status, 503.0, b""),
        Answer::Throttled => {
            evidence.add(Fact::Status, 429.0, b"");
            evidence.header(b"retry-after", retry_after.to_string().as_bytes());
        }
        Answer::Conflict => {
            evidence.add(Fact::Thrown, 0.0, b"");
            // SQL's serialization failure.
            evidence.add(Fact::Code, 0.0, b"40001");
            return evidence;
        }
        Answer::Timeout => {
            evidence.add(Fact::Thrown, 0.0, b"");
            evidence.add(Fact::Expired, 0.0, b"");
        }
    }
    evidence.add(Fact::Method, 0.0, b"GET");
    evidence
}
