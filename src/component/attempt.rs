//! Tells the classifier the facts of a host's attempt.

use super::{finite, wit};
use crate::classify::{Evidence, Fact, Kind, Verdict, body, status};
use crate::options::Settings;

pub fn verdict(attempt: &wit::Attempt, settings: &Settings) -> Result<Verdict, String> {
    let mut evidence = Evidence::new(finite("wall-clock", attempt.wall_clock)?);
    if let Some(request) = &attempt.request {
        evidence.add(Fact::Method, 0.0, request.method.as_bytes());
        flag(&mut evidence, Fact::Keyed, request.idempotency_key);
        flag(&mut evidence, Fact::OwnKey, request.idempotency_key);
        flag(
            &mut evidence,
            Fact::RedirectsOff,
            !request.follows_redirects,
        );
        flag(&mut evidence, Fact::BodyConsumed, request.body_consumed);
    }
    let outcome = &attempt.outcome;
    let returned = matches!(outcome, wit::Outcome::Success | wit::Outcome::Response(_));
    flag(&mut evidence, Fact::Thrown, !returned);
    match outcome {
        wit::Outcome::Success => {}
        wit::Outcome::Response(response) => read_response(&mut evidence, response)?,
        wit::Outcome::Failure(failure) => {
            evidence.add(Fact::Message, 0.0, failure.message.as_bytes());
            evidence.add(Fact::Code, 0.0, failure.code.as_bytes());
        }
        wit::Outcome::TimedOut => flag(&mut evidence, Fact::Expired, true),
        wit::Outcome::Permanent => flag(&mut evidence, Fact::Marked, true),
    }
    Ok(evidence.verdict(settings))
}

fn flag(evidence: &mut Evidence, fact: Fact, holds: bool) {
    if holds {
        evidence.add(fact, 0.0, &[]);
    }
}

fn read_response(evidence: &mut Evidence, response: &wit::Response) -> Result<(), String> {
    // The classifier would pass over such a number, and take the attempt for a success.
    if !(100..1000).contains(&response.status) {
        return Err("respite: status must be from 100 to 999".into());
    }
    evidence.add(Fact::Status, response.status.into(), &[]);
    flag(evidence, Fact::Redirected, response.redirected);
    for (name, value) in &response.headers {
        evidence.header(name.as_bytes(), value.as_bytes());
    }
    if status::body_matters(response.status.into()) {
        let length = response.body.len().min(body::PEEK_BYTES as usize);
        evidence.add(Fact::Body, 0.0, &response.body[..length]);
    }
    Ok(())
}

pub fn classification(verdict: Verdict) -> wit::Classification {
    wit::Classification {
        retry: verdict.retry && !verdict.hazardous,
        kind: verdict.kind.map(|kind| match kind {
            Kind::Network => wit::Kind::Network,
            Kind::Timeout => wit::Kind::Timeout,
            Kind::Throttled => wit::Kind::Throttled,
            Kind::Unavailable => wit::Kind::Unavailable,
            Kind::Server => wit::Kind::Server,
            Kind::Unknown => wit::Kind::Unknown,
            Kind::Rejected => wit::Kind::Rejected,
            Kind::Permanent => wit::Kind::Permanent,
            Kind::Cancelled => wit::Kind::Cancelled,
        }),
        after: verdict.after,
    }
}
