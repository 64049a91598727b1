//! HTTP statuses and gRPC codes.

use respite::classify::Kind::*;
use respite::classify::{Fact, KINDS, Kind, body, status};

use crate::support::{Seen, response, thrown};

fn retried(verdict: impl Fn(u32) -> bool) -> Vec<u32> {
    (100..1000).filter(|&status| verdict(status)).collect()
}

fn grpc(code: u32) -> Seen {
    thrown().number(Fact::GrpcCode, code.into())
}

#[test]
fn kinds_are_spelled_as_documented_and_six_are_retried() {
    let spelled = |kinds: &[Kind]| format!("{kinds:?}").to_lowercase();
    assert_eq!(
        spelled(Kind::ALL),
        format!("[{}]", KINDS.replace('|', ", "))
    );
    let mut kinds = Kind::ALL.to_vec();
    kinds.retain(|kind| !kind.is_retried());
    assert_eq!(kinds, [Rejected, Permanent, Cancelled]);
    assert_eq!(Kind::from_code(2), Some(Throttled));
    assert_eq!(Kind::from_code(9), None);
}

#[test]
fn exactly_the_documented_statuses_are_retried() {
    let expected = [
        408, 425, 429, 500, 502, 503, 504, 520, 521, 522, 523, 524, 529,
    ];
    assert_eq!(retried(|it| response(it).verdict().retry), expected);
}

#[test]
fn a_stated_time_adds_403_and_413_alone() {
    let added = retried(|status| {
        let told = response(status).headers("retry-after: 1").verdict();
        told.retry && !response(status).verdict().retry
    });
    assert_eq!(added, [403, 413]);
    let told = response(403).headers("retry-after: 1");
    assert_eq!(told.kind(), Some(Throttled));
}

#[test]
fn each_status_has_its_kind() {
    for (kind, statuses) in [
        (None, &[101, 200, 204, 304, 399][..]),
        (Some(Timeout), &[408, 504, 522, 524]),
        (Some(Throttled), &[429]),
        (Some(Unavailable), &[425, 503, 521, 523, 529]),
        (Some(Server), &[500, 502, 520]),
        (Some(Rejected), &[400, 401, 404, 409, 501, 505, 511, 525]),
    ] {
        for &status in statuses {
            let verdict = response(status).verdict();
            assert_eq!((verdict.kind, verdict.status), (kind, status));
        }
    }
}

#[test]
fn a_409_is_retried_under_our_own_key_and_is_no_evidence() {
    let verdict = response(409).flag(Fact::OwnKey).verdict();
    assert!(verdict.retry && verdict.no_evidence);
    assert_eq!(verdict.kind, Some(Unavailable));
    assert!(!response(409).flag(Fact::Keyed).verdict().retry);
    assert!(!response(422).flag(Fact::OwnKey).verdict().retry);
}

#[test]
fn retry_statuses_replace_the_list() {
    let verdict = |seen: Seen| seen.verdict_with("retryStatuses=[202,404,429]");
    assert_eq!(retried(|it| verdict(response(it)).retry), [202, 404, 429]);
    assert_eq!(verdict(response(429)).kind, Some(Throttled));
    assert_eq!(verdict(response(503)).kind, Some(Unavailable));
    assert!(verdict(response(202)).no_evidence);
    assert!(verdict(thrown().text(Fact::Code, "ECONNRESET")).retry);
    assert!(!verdict(response(429).text(Fact::Body, "insufficient_quota")).retry);
}

#[test]
fn a_should_retry_header_overrides_a_failing_status() {
    for name in ["x-should-retry", "Stripe-Should-Retry"] {
        let retry = |status, value| {
            let headers = format!("{name}: {value}");
            response(status).headers(&headers).verdict().retry
        };
        assert!(retry(400, "true"));
        assert!(!retry(503, "false"));
        assert!(!retry(200, "true"));
        assert!(retry(503, "maybe") && !retry(400, "maybe"));
    }
}

#[test]
fn a_spent_quota_is_permanent_wherever_it_is_named() {
    for code in [
        "insufficient_quota",
        "credit_balance_exhausted",
        "organization_usage_limit_exceeded",
        "organization_spend_limit_exceeded",
        "project_spend_limit_exceeded",
        "enforced_spend_limit_reached",
    ] {
        for fact in [Fact::Body, Fact::Code, Fact::Name, Fact::Message] {
            let seen = response(429).headers("x-should-retry: true");
            let verdict = seen.text(fact, code).verdict();
            assert_eq!((verdict.kind, verdict.retry), (Some(Permanent), false));
        }
    }
}

#[test]
fn bodies_are_read_for_403_and_429_within_the_documented_bounds() {
    assert_eq!(retried(status::body_matters), [403, 429]);
    assert_eq!((body::PEEK_BYTES, body::PEEK_TIME), (8192, 500));
    assert_eq!(body::KEPT_BYTES, 4 * 1024 * 1024);
}

#[test]
fn a_thrown_status_is_judged_like_a_returned_one() {
    let kind = |status| thrown().number(Fact::Status, status).kind();
    assert_eq!(kind(503.0), Some(Unavailable));
    assert_eq!(kind(404.0), Some(Rejected));
    assert_eq!(kind(300.0), Some(Rejected));
    assert_eq!(kind(200.0), Some(Unknown));
}

#[test]
fn the_outermost_real_status_counts() {
    let mut seen = thrown();
    for status in [1.0, f64::NAN, 1000.0, 503.0, 404.0] {
        seen = seen.number(Fact::Status, status);
    }
    assert_eq!(seen.verdict().status, 503);
}

#[test]
fn of_grpc_codes_only_unavailable_is_safe_to_retry() {
    for code in 1..=16 {
        let expected = match code {
            1 => Cancelled,
            4 => Timeout,
            14 => Unavailable,
            _ => Rejected,
        };
        let verdict = grpc(code).verdict();
        assert_eq!(verdict.kind, Some(expected), "{code}");
        assert_eq!(verdict.retry && !verdict.hazardous, code == 14, "{code}");
        assert_eq!(verdict.deadline_exceeded, code == 4, "{code}");
    }
    assert_eq!(grpc(0).kind(), Some(Unknown));
    assert_eq!(grpc(20).kind(), Some(Unknown));
    let wrapped = grpc(14).number(Fact::GrpcCode, 3.0);
    assert_eq!(wrapped.kind(), Some(Unavailable));
}

#[test]
fn deadline_exceeded_needs_a_declaration() {
    assert!(!grpc(4).verdict_with("idempotent=true").hazardous);
}

#[test]
fn grpc_pushback_is_obeyed() {
    let pushed = |code, value: &str| {
        let headers = format!("grpc-retry-pushback-ms: {value}");
        grpc(code).headers(&headers).verdict()
    };
    let verdict = pushed(8, "250");
    assert_eq!(
        (verdict.kind, verdict.after),
        (Some(Throttled), Some(250.0))
    );
    assert!(pushed(14, "0").retry);
    assert!(!pushed(14, "-1").retry);
    assert!(!pushed(14, "later").retry);
    assert!(!pushed(3, "250").retry);
    let other_vendor = response(503).headers("retry-after-ms: -1");
    assert!(other_vendor.verdict().retry);
}

#[test]
fn nothing_of_one_attempt_shows_in_the_next() {
    let earlier = grpc(4)
        .number(Fact::Status, 429.0)
        .flag(Fact::Marked)
        .text(Fact::Method, "POST")
        .headers("retry-after: 9");
    let next = earlier.restarted().number(Fact::Status, 500.0);
    assert_eq!(next.verdict(), response(500).verdict());
}

#[test]
fn a_429_is_permanent_only_if_its_body_says_that_the_quota_is_spent() {
    let kind = |body| response(429).text(Fact::Body, body).kind();
    assert_eq!(kind(r#"{"code":"insufficient_quota"}"#), Some(Permanent));
    assert_eq!(kind(r#"{"code":"rate_limit_exceeded"}"#), Some(Throttled));
}
