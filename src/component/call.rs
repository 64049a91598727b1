//! The `call` resource: the engine's per-call machine, with no shared part.

use std::cell::RefCell;
use std::rc::Rc;

use super::{attempt, finite, wit};
use crate::engine::{self, Decision, Opinion, StopReason};
use crate::options::{Name, Settings};
use crate::random::Random;

/// Nothing, once the call has ended.
pub struct Call(RefCell<Option<engine::Call>>);

const ENDED: &str = "respite: the call has ended";

impl Call {
    pub fn new(settings: Rc<Settings>, now: f64, random: Random) -> Self {
        Self(Some(engine::Call::new(settings, 0, now, random)).into())
    }
}

impl wit::GuestCall for Call {
    fn time_limit(&self, now: f64) -> Result<Option<f64>, String> {
        let state = self.0.borrow();
        let call = state.as_ref().ok_or(ENDED)?;
        let left = call.started + call.settings.number(Name::TotalTimeout) - finite("now", now)?;
        let limit = left.min(call.settings.number(Name::AttemptTimeout));
        Ok((limit < f64::INFINITY).then_some(limit.max(0.0)))
    }

    fn decide(&self, now: f64, attempt: wit::Attempt) -> Result<wit::Decision, String> {
        let now = finite("now", now)?;
        let mut state = self.0.borrow_mut();
        let call = state.as_mut().ok_or(ENDED)?;
        call.verdict = attempt::verdict(&attempt, &call.settings)?;
        let last = match call.plan(now, &Opinion::default()) {
            Decision::Wait(delay) => return Ok(wit::Decision::Wait(delay)),
            Decision::Go => wit::Decision::Done,
            Decision::Stop(reason) => wit::Decision::Stop(stop_reason(reason)),
            _ => unreachable!("only shared parts and backoff functions give other decisions"),
        };
        *state = None;
        Ok(last)
    }
}

fn stop_reason(reason: StopReason) -> wit::StopReason {
    match reason {
        StopReason::NotRetryable => wit::StopReason::NotRetryable,
        StopReason::Unsafe => wit::StopReason::Unsafe,
        StopReason::BodyConsumed => wit::StopReason::BodyConsumed,
        StopReason::MaxRetries => wit::StopReason::MaxRetries,
        StopReason::RetryWindow => wit::StopReason::RetryWindow,
        StopReason::TotalTimeout => wit::StopReason::TotalTimeout,
        StopReason::MaxRetryAfter => wit::StopReason::MaxRetryAfter,
        _ => unreachable!("only shared parts and the JavaScript driver give other reasons"),
    }
}
