//! No duplicate side effects: when a repeat could apply a request twice.

use respite::classify::Fact;

use crate::support::{Seen, response, thrown};

fn post(seen: Seen) -> Seen {
    seen.text(Fact::Method, "POST")
}

fn is_repeated(seen: Seen, options: &str) -> bool {
    let verdict = seen.verdict_with(options);
    verdict.retry && !verdict.hazardous
}

/// Whether a POST that failed with these causes is repeated, where redirects are off.
fn is_repeated_after(causes: &[(&str, &str)]) -> bool {
    let mut seen = thrown().error("TypeError", "fetch failed", "");
    for (message, code) in causes {
        seen = seen.error("Error", message, code);
    }
    is_repeated(post(seen).flag(Fact::RedirectsOff), "")
}

#[test]
fn only_idempotent_methods_are_repeated_in_any_letter_case() {
    let repeated = |method: &str| is_repeated(response(503).text(Fact::Method, method), "");
    for method in ["GET", "HEAD", "OPTIONS", "TRACE", "PUT", "DELETE", "QUERY"] {
        assert!(
            repeated(method) && repeated(&method.to_lowercase()),
            "{method}"
        );
    }
    for method in ["POST", "post", "PATCH", "patch", "CONNECT", "GETS", ""] {
        assert!(!repeated(method), "{method}");
    }
}

#[test]
fn the_outermost_method_counts() {
    assert!(!is_repeated(
        post(response(503)).text(Fact::Method, "GET"),
        ""
    ));
}

#[test]
fn an_unsafe_request_is_repeated_on_408_425_and_429_alone() {
    let repeated =
        |status: &u32| is_repeated(post(response(*status)).headers("retry-after: 1"), "");
    assert_eq!(
        (100..600).filter(repeated).collect::<Vec<_>>(),
        [408, 425, 429]
    );
}

#[test]
fn an_explicit_header_lets_an_unsafe_request_repeat() {
    assert!(is_repeated(
        post(response(500)).headers("x-should-retry: true"),
        ""
    ));
}

#[test]
fn after_a_redirect_no_answer_shows_that_nothing_happened() {
    let redirected = |status| post(response(status)).flag(Fact::Redirected);
    assert!(!is_repeated(redirected(429), ""));
    assert!(!is_repeated(
        redirected(500).headers("x-should-retry: true"),
        ""
    ));
}

#[test]
fn a_key_or_a_declaration_makes_a_request_safe() {
    assert!(is_repeated(post(response(503)).flag(Fact::Keyed), ""));
    assert!(is_repeated(post(response(503)), "idempotent=true"));
}

#[test]
fn work_is_repeatable_unless_declared_otherwise() {
    assert!(is_repeated(thrown(), ""));
    assert!(!is_repeated(thrown(), "idempotent=false"));
    let get = response(503).text(Fact::Method, "GET");
    assert!(!is_repeated(get, "idempotent=false"));
    assert!(is_repeated(response(429), "idempotent=false"));
}

#[test]
fn idempotent_methods_replace_the_list() {
    let repeated = |method| {
        let seen = response(503).text(Fact::Method, method);
        is_repeated(seen, "idempotentMethods=[post,GET]")
    };
    assert!(repeated("POST") && repeated("get"));
    for method in ["PUT", "PATCH", "DELETE", "STOP", "T"] {
        assert!(!repeated(method), "{method}");
    }
}

#[test]
fn a_request_that_provably_never_left_is_repeated() {
    for cause in [
        ("", "ECONNREFUSED"),
        ("", "ENOTFOUND"),
        ("", "EAI_AGAIN"),
        ("", "UND_ERR_CONNECT_TIMEOUT"),
        ("disconnected before secure TLS connection", "ECONNRESET"),
    ] {
        assert!(is_repeated_after(&[cause]), "{cause:?}");
    }
}

#[test]
fn a_refusal_proves_nothing_where_redirects_are_followed() {
    assert!(!is_repeated(
        post(thrown().error("Error", "", "ECONNREFUSED")),
        ""
    ));
}

#[test]
fn a_request_that_may_have_left_is_not_repeated() {
    for cause in [
        ("read ECONNRESET", "ECONNRESET"),
        ("other side closed", "UND_ERR_SOCKET"),
        ("", "UND_ERR_HEADERS_TIMEOUT"),
        ("read ETIMEDOUT", "ETIMEDOUT"),
        ("", "ConnectionRefused"),
        ("client error (Connect): Connection refused", ""),
        ("Network connection lost.", ""),
    ] {
        assert!(!is_repeated_after(&[cause]), "{cause:?}");
    }
}

#[test]
fn every_address_that_was_tried_must_show_that_nothing_left() {
    let refused = ("connect ECONNREFUSED 127.0.0.1:1", "ECONNREFUSED");
    let slow = ("connect ETIMEDOUT ::1:1", "ETIMEDOUT");
    let reset = ("read ECONNRESET", "ECONNRESET");
    assert!(is_repeated_after(&[("", "ECONNREFUSED"), refused, slow]));
    assert!(!is_repeated_after(&[refused, reset]));
    assert!(!is_repeated_after(&[reset, refused]));
}

#[test]
fn a_consumed_body_is_reported() {
    assert!(
        response(503)
            .flag(Fact::BodyConsumed)
            .verdict()
            .body_consumed
    );
    assert!(!response(503).verdict().body_consumed);
}
