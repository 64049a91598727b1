//! What servers say about when to return.

use respite::classify::Fact;
use respite::classify::timing::{HEADERS, Quota};
use respite::text::{LONGEST, matches};

use crate::support::{response, thrown};

/// The wait that a 429 with these headers asks for.
#[track_caller]
fn assert_wait(headers: &str, expected: impl Into<Option<f64>>) {
    let wait = response(429).headers(headers).after();
    assert_eq!(wait, expected.into(), "{headers}");
    for (name, _) in headers.lines().filter_map(|line| line.split_once(':')) {
        let is_read = matches(name.trim().as_bytes(), HEADERS);
        assert!(is_read, "a host would leave out {name}");
    }
}

fn quota(headers: &str) -> Option<(f64, f64)> {
    let quota = response(200).headers(headers).verdict().quota;
    quota.map(|Quota { remaining, reset }| (remaining, reset))
}

#[test]
fn retry_after_is_seconds() {
    assert_wait("retry-after: 120", 120_000.0);
    assert_wait("Retry-After: \t 007 ", 7000.0);
    assert_wait("retry-after: 0", 0.0);
    assert_wait("retry-after: 2.0", 2000.0);
    assert_wait("retry-after: 0.25", 250.0);
    assert_wait("retry-after: 2592000", 2_592_000_000.0);
}

#[test]
fn a_repeated_retry_after_gives_the_longest() {
    assert_wait("retry-after: 5, 10", 10_000.0);
    assert_wait("retry-after: 10,5,7", 10_000.0);
}

#[test]
fn garbage_asks_for_nothing() {
    for value in [
        "", " ", "-3", "+3", "soon", "NaN", "Infinity", "1e3", "0x10", "1.2.3", ".", "5 10", "5, x",
    ] {
        assert_wait(&format!("retry-after:{value}"), None);
    }
}

#[test]
fn endless_digits_stay_finite() {
    let after = |value: String| {
        let headers = format!("retry-after: {value}");
        response(429).headers(&headers).after().unwrap()
    };
    assert!((1e15..f64::MAX).contains(&after("9".repeat(400))));
    assert!((after(format!("1.{}", "3".repeat(400))) - 4000.0 / 3.0).abs() < 1e-3);
    assert_eq!(after(format!("0.{}1", "0".repeat(400))), 0.0);
}

#[test]
fn a_date_is_measured_against_our_clock() {
    assert_wait("retry-after: Tue, 03 Mar 2026 07:05:09 GMT", 9000.0);
    assert_wait("retry-after: Tuesday, 03-Mar-26 07:05:09 GMT", 9000.0);
    assert_wait("retry-after: Tue Mar  3 07:05:09 2026", 9000.0);
    assert_wait("retry-after: Tue, 03 Mar 2026 07:00:00 GMT", 0.0);
}

#[test]
fn a_readable_date_header_replaces_our_clock() {
    let date = "date: Tue, 03 Mar 2026 09:00:00 GMT";
    let retry = "retry-after: Tue, 03 Mar 2026 09:00:04 GMT";
    assert_wait(&format!("{date}\n{retry}"), 4000.0);
    assert_wait(&format!("{retry}\n{date}"), 4000.0);
    assert_wait("date: now\nretry-after: 03 Mar 2026 07:05:09 GMT", 9000.0);
}

#[test]
fn millisecond_headers_outrank_retry_after() {
    for name in ["retry-after-ms", "x-ms-retry-after-ms", "x-amz-retry-after"] {
        assert_wait(&format!("{name}: 1500.5\nretry-after: 2"), 1500.5);
        assert_wait(&format!("retry-after: 2\n{name}: 1500"), 1500.0);
        assert_wait(&format!("{name}: soon\nretry-after: 2"), 2000.0);
    }
    assert_wait("retry-after-ms: 10\nx-ms-retry-after-ms: 20", 10.0);
}

#[test]
fn a_reset_counts_only_when_nothing_remains() {
    assert_wait("ratelimit-remaining: 0\nratelimit-reset: 9", 9000.0);
    assert_wait("ratelimit-reset: 9\nratelimit-remaining: 0", 9000.0);
    assert_wait("ratelimit-remaining: 1\nratelimit-reset: 9", None);
    assert_wait("ratelimit-remaining: 0\nratelimit-limit: 9", None);
    assert_wait("ratelimit-reset: 9", None);
}

#[test]
fn retry_after_outranks_a_reset() {
    assert_wait("ratelimit: \"api\";r=0;t=9\nretry-after: 2", 2000.0);
}

#[test]
fn a_reset_is_read_in_each_vendors_unit() {
    for (reset, wait) in [
        ("30", 30_000.0),
        ("1772521530", 30_000.0),
        ("1772521530.5", 30_500.0),
        ("1772521530000", 30_000.0),
        ("1772521400", 0.0),
        ("Tue, 03 Mar 2026 07:05:30 GMT", 30_000.0),
        ("2026-03-03T07:05:30Z", 30_000.0),
        ("1s", 1000.0),
        ("20ms", 20.0),
        ("1.5s", 1500.0),
        ("6m0s", 360_000.0),
        ("2h3m4s", 7_384_000.0),
    ] {
        for prefix in ["X-RateLimit", "x-rate-limit"] {
            let headers = format!("{prefix}-remaining: 0\n{prefix}-reset: {reset}");
            assert_wait(&headers, wait);
        }
    }
    for reset in ["", "-1", "6m0", "3d", "s"] {
        let headers = format!("x-ratelimit-remaining: 0\nx-ratelimit-reset: {reset}");
        assert_wait(&headers, None);
    }
}

#[test]
fn discords_relative_reset_outranks_its_absolute_one() {
    let (relative, absolute) = (
        "x-ratelimit-reset-after: 1.5",
        "x-ratelimit-reset: 1772521599",
    );
    for (first, second) in [(relative, absolute), (absolute, relative)] {
        let headers = format!("x-ratelimit-remaining: 0\n{first}\n{second}");
        assert_wait(&headers, 1500.0);
    }
}

#[test]
fn each_quota_pairs_with_its_own_reset() {
    let openai = |requests: u32, tokens: u32| {
        format!(
            "x-ratelimit-remaining-requests: {requests}
             x-ratelimit-remaining-tokens: {tokens}
             x-ratelimit-reset-requests: 1s
             X-RateLimit-Reset-Tokens: 6m0s"
        )
    };
    assert_wait(&openai(0, 5), 1000.0);
    assert_wait(&openai(5, 0), 360_000.0);
    assert_wait(&openai(0, 0), 360_000.0);
    assert_wait(
        "anthropic-ratelimit-input-tokens-remaining: 900
         anthropic-ratelimit-input-tokens-reset: 2026-03-03T07:06:00Z
         anthropic-ratelimit-requests-remaining: 0
         anthropic-ratelimit-requests-reset: 2026-03-03T07:05:07Z",
        7000.0,
    );
}

#[test]
fn each_draft_of_the_ratelimit_header_is_read() {
    assert_wait("ratelimit: limit=60, remaining=0, reset=9", 9000.0);
    assert_wait(r#"ratelimit: "api";r=0;t=9"#, 9000.0);
    assert_wait(r#"ratelimit: "day";r=7;t=80, "api"; r=0; t=9"#, 9000.0);
    assert_wait(r#"ratelimit: "day";r=0;t=80, "api";r=0;t=9"#, 80_000.0);
    assert_wait(r#"ratelimit: "api";r=0, "day";r=7;t=80"#, None);
    assert_wait(r#"ratelimit: "api";r=none;t=9"#, None);
    assert_wait(r#"ratelimit-policy: "api";q=0;w=30"#, None);
}

#[test]
fn a_success_reports_its_tightest_quota_and_asks_for_no_wait() {
    let headers = r#"ratelimit: "day";r=70;t=800, "api";r=3;t=9, "hour";r=9;t=60"#;
    assert_eq!(quota(headers), Some((3.0, 9000.0)));
    assert_eq!(response(200).headers("retry-after: 5").after(), None);
}

#[test]
fn the_quota_of_a_cached_response_is_ignored() {
    assert_eq!(quota("age: 3\nratelimit: a;r=0;t=9"), None);
    assert_eq!(quota("age: 0\nratelimit: a;r=0;t=9"), Some((0.0, 9000.0)));
}

#[test]
fn only_the_first_sixteen_quotas_are_kept() {
    let behind = |others| {
        quota(&format!(
            "ratelimit: {}a;r=0;t=1",
            "b;r=5;t=2,".repeat(others)
        ))
    };
    assert_eq!(behind(15), Some((0.0, 1000.0)));
    assert_eq!(behind(16), Some((5.0, 2000.0)));
}

#[test]
fn a_body_may_state_the_wait() {
    for (body, wait) in [
        (r#"{"ok":false,"parameters":{"retry_after":7}}"#, Some(7e3)),
        ("{ \"retry_after\" :\r\n\t0.5 }", Some(500.0)),
        (r#"{"retry_after":"3"}"#, Some(3000.0)),
        (r#"{"retry_after":-3}"#, None),
        (r#"{"retry_after":null,"code":5}"#, None),
        (r#"{"retry_after":"#, None),
        ("<h1>Too Many Requests</h1>", None),
    ] {
        assert_eq!(response(429).text(Fact::Body, body).after(), wait, "{body}");
    }
    let both = response(429).text(Fact::Body, r#"{"retry_after":7}"#);
    assert_eq!(both.headers("retry-after: 8").after(), Some(8000.0));
}

#[test]
fn a_parsed_retry_after_must_be_a_time() {
    let after = |seconds| thrown().number(Fact::RetryAfter, seconds).after();
    assert_eq!(after(7.0), Some(7000.0));
    for seconds in [-1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(after(seconds), None);
    }
}

#[test]
fn githubs_secondary_limit_waits_a_minute_unless_told_otherwise() {
    let message = "You have exceeded a secondary rate limit.";
    for fact in [Fact::Body, Fact::Message] {
        let after = |headers| response(403).text(fact, message).headers(headers).after();
        assert_eq!(after(""), Some(60_000.0));
        assert_eq!(after("retry-after: 5"), Some(5000.0));
        let spent = "x-ratelimit-remaining: 0\nx-ratelimit-reset: 1772521509";
        assert_eq!(after(spent), Some(9000.0));
    }
}

#[test]
fn only_a_bounded_prefix_of_a_text_is_read() {
    let tail = r#""retry_after":7"#;
    let after = |length: usize| {
        let body = " ".repeat(length - tail.len()) + tail;
        response(429).text(Fact::Body, &body).after()
    };
    assert_eq!(after(LONGEST), Some(7000.0));
    assert_eq!(after(LONGEST + 1), None);
    assert_wait(&format!("retry-after:{}5", " ".repeat(1 << 20)), None);
}
