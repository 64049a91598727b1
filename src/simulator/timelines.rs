//! A sample of calls, attempt by attempt.

use serde::Serialize;

use super::report::spelling;
use super::server::Answer;
use crate::engine::StopReason;

const MOST_ATTEMPTS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TimelineAttempt {
    pub start: f64,
    pub end: f64,
    pub answer: Answer,
    pub held: f64,
    pub delay: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Timeline {
    pub call: u32,
    pub start: f64,
    pub end: Option<f64>,
    pub stop_reason: Option<&'static str>,
    pub attempts: Vec<TimelineAttempt>,
}

impl Timeline {
    pub(super) fn new(call: u32, start: f64) -> Self {
        Self {
            call,
            start,
            end: None,
            stop_reason: None,
            attempts: Vec::new(),
        }
    }

    pub(super) fn attempt(&mut self, start: f64, end: f64, answer: Answer, delay: Option<f64>) {
        if self.attempts.len() < MOST_ATTEMPTS {
            let last = self.attempts.last();
            let ready = last.map_or(self.start, |last| last.end + last.delay.unwrap_or(0.0));
            self.attempts.push(TimelineAttempt {
                start,
                end,
                answer,
                held: start - ready,
                delay,
            });
        }
    }

    pub(super) fn finish(&mut self, now: f64, reason: Option<StopReason>) {
        self.end = Some(now);
        self.stop_reason = reason.map(spelling);
    }
}
