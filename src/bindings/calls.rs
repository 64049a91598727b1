//! The steps of a call; see [`crate::engine`].

use wasm_bindgen::prelude::wasm_bindgen;

use super::{Host, host, known};
use crate::classify::{Fact, Kind, body, status, timing};
use crate::engine::{Decision, Opinion, liveness};
use crate::{codes, text};

codes! {
    /// A decision. `Detail::Answer` is its number: a wait, a retry's index or a stop reason.
    Step {
        Go,
        Wait,
        AskDelay,
        Stop,
    }
}

codes! {
    /// What can be read of a call's latest verdict. What is absent is -1.
    Detail {
        Answer,
        Kind,
        Status,
        After,
        /// Whether the built-in rule would retry, safety included.
        Retry,
        Offline,
    }
}

codes! {
    /// Bounds on what a host reads and keeps, and on waiting for a sign of life.
    Bound {
        PeekBytes,
        PeekTime,
        KeptBytes,
        Errors,
        History,
        Heartbeat,
        Silence,
        LongSilence,
    }
}

codes! {
    /// What a response's status says by itself.
    Glance {
        Fine,
        Failure,
        ReadBody,
    }
}

impl Host {
    fn step(&mut self, decision: Decision, now: f64) -> u32 {
        let (step, answer) = match decision {
            Decision::Go => (Step::Go, 0.0),
            Decision::Hold(until) => (Step::Wait, until - now),
            Decision::Wait(delay) => (Step::Wait, delay),
            Decision::AskDelay(retry) => (Step::AskDelay, retry.into()),
            Decision::Stop(reason) => (Step::Stop, f64::from(reason as u8)),
        };
        self.answer = answer;
        step as u32
    }
}

#[wasm_bindgen]
pub fn begin(ticket: u32, now: f64, entropy: f64, stream: u32) -> u32 {
    let host = host();
    let settings = host.settings(ticket).clone();
    host.engine
        .begin(settings, now, entropy.to_bits(), stream.into())
}

#[wasm_bindgen]
pub fn admit(call: u32, now: f64) -> u32 {
    let host = host();
    let decision = host.engine.admit(call, now);
    host.step(decision, now)
}

#[wasm_bindgen]
pub fn glance(status: u32) -> u32 {
    let glance = if status::body_matters(status) {
        Glance::ReadBody
    } else if status::is_failure(status) {
        Glance::Failure
    } else {
        Glance::Fine
    };
    glance as u32
}

#[wasm_bindgen]
pub fn bound(bound: u32) -> u32 {
    match known(Bound::from_code(bound)) {
        Bound::PeekBytes => body::PEEK_BYTES,
        Bound::PeekTime => body::PEEK_TIME,
        Bound::KeptBytes => body::KEPT_BYTES,
        Bound::Errors => crate::classify::MOST_ERRORS,
        Bound::History => crate::engine::HISTORY_LENGTH,
        Bound::Heartbeat => liveness::HEARTBEAT,
        Bound::Silence => liveness::SILENCE,
        Bound::LongSilence => liveness::LONG_SILENCE,
    }
}

/// Starts on the facts of an attempt.
#[wasm_bindgen]
pub fn examine(wall_clock: f64) {
    host().evidence.restart(wall_clock);
}

/// Takes a fact, whose text is in the input. After a header's name, false says to skip its value.
#[wasm_bindgen]
pub fn fact(fact: u32, number: f64) -> bool {
    let host = host();
    let fact = known(Fact::from_code(fact));
    host.evidence.add(fact, number, &host.input);
    let wanted = fact == Fact::HeaderName && text::matches(&host.input, timing::HEADERS);
    host.input.clear();
    wanted
}

#[wasm_bindgen]
pub fn observe(call: u32) {
    let Host {
        engine, evidence, ..
    } = host();
    let verdict = evidence.verdict(&engine.call(call).settings);
    engine.observe(call, verdict);
}

/// A judge's `retry` is 0 or 1. An argument that is absent is -1 or NaN.
#[wasm_bindgen]
pub fn decide(call: u32, now: f64, retry: i32, kind: u32, after: f64, delay: f64) -> u32 {
    let host = host();
    let time = |time: f64| (time >= 0.0).then_some(time);
    let retry = (retry >= 0).then_some(retry > 0);
    let opinion = Opinion {
        retry,
        kind: Kind::from_code(kind),
        after: time(after),
        delay: time(delay),
    };
    let decision = host.engine.decide(call, now, opinion);
    host.step(decision, now)
}

#[wasm_bindgen]
pub fn detail(call: u32, detail: u32) -> f64 {
    let host = host();
    let verdict = &host.engine.call(call).verdict;
    match known(Detail::from_code(detail)) {
        Detail::Answer => host.answer,
        Detail::Kind => verdict.kind.map_or(-1, |kind| kind as i32).into(),
        Detail::Status => if verdict.status == 0 {
            -1
        } else {
            verdict.status as i32
        }
        .into(),
        Detail::After => verdict.after.unwrap_or(-1.0),
        Detail::Retry => u8::from(verdict.retry && !verdict.hazardous).into(),
        Detail::Offline => u8::from(verdict.offline).into(),
    }
}

#[wasm_bindgen]
pub fn progress(call: u32) {
    host().engine.call(call).progress();
}

#[wasm_bindgen]
pub fn patience(call: u32) -> f64 {
    host().engine.patience(call)
}

#[wasm_bindgen]
pub fn withdraw(call: u32, now: f64) -> bool {
    host().engine.withdraw(call, now)
}

#[wasm_bindgen]
pub fn confirm(call: u32, retry_time: f64) -> u32 {
    let host = host();
    let decision = host.engine.call(call).confirm(retry_time);
    host.step(decision, retry_time)
}

#[wasm_bindgen]
pub fn adopt(call: u32, stamp: u32) {
    host().engine.adopt(call, stamp);
}

#[wasm_bindgen]
pub fn succeed(call: u32, now: f64) {
    host().engine.succeed(call, now);
}

#[wasm_bindgen]
pub fn end(call: u32, now: f64) {
    host().engine.end(call, now);
}
