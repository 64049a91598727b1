//! The errors of runtimes and client libraries, as they were seen to throw them.

use respite::classify::Kind::*;
use respite::classify::{Fact, Kind};

use crate::support::{Seen, thrown};

/// `fetch` in Node and Deno throws one `TypeError`, whatever the cause.
fn fetch_failed(message: &str, code: &str) -> Seen {
    let wrapper = thrown().error("TypeError", "fetch failed", "");
    wrapper.error("Error", message, code)
}

#[track_caller]
fn assert_codes(kind: Kind, codes: &str) {
    for code in codes.split_whitespace() {
        assert_eq!(
            thrown().error("Error", "", code).kind(),
            Some(kind),
            "{code}"
        );
    }
}

#[track_caller]
fn assert_messages(kind: Kind, name: &str, messages: &[&str]) {
    for message in messages {
        let seen = thrown().error(name, message, "");
        assert_eq!(seen.kind(), Some(kind), "{message}");
    }
}

#[test]
fn system_and_client_codes_for_a_lost_connection_are_network() {
    assert_codes(
        Network,
        "ECONNREFUSED ECONNRESET EPIPE ENOTFOUND EAI_AGAIN ENETUNREACH EHOSTUNREACH UND_ERR_SOCKET
         ERR_NETWORK ConnectionRefused FailedToOpenSocket UNKNOWN_CERTIFICATE_VERIFICATION_ERROR",
    );
}

#[test]
fn every_runtimes_network_type_error_is_network() {
    assert_messages(
        Network,
        "TypeError",
        &[
            "fetch failed",
            "terminated",
            "Failed to fetch",
            "Failed to fetch (example.com)",
            "network error",
            "NetworkError when attempting to fetch resource.",
            "Load failed",
            "Load failed (example.com)",
            "The Internet connection appears to be offline.",
            "error sending request for url (http://localhost/): client error (Connect)",
            "error reading a body from connection",
        ],
    );
}

#[test]
fn lost_connections_with_no_code_are_network() {
    assert_messages(
        Network,
        "Error",
        &[
            "Network connection lost.",
            "Network connection failed: TLS handshake failed: tls handshake eof",
            "Connection terminated unexpectedly",
            "Connection is closed.",
        ],
    );
}

#[test]
fn timeouts_are_told_from_other_network_failures() {
    let codes = "ETIMEDOUT ECONNABORTED UND_ERR_CONNECT_TIMEOUT UND_ERR_HEADERS_TIMEOUT";
    assert_codes(Timeout, codes);
    assert_eq!(
        fetch_failed("", "UND_ERR_BODY_TIMEOUT").kind(),
        Some(Timeout)
    );
    assert_messages(Timeout, "TimeoutError", &["The operation timed out."]);
    assert_messages(Timeout, "Error", &["Request timed out."]);
}

#[test]
fn a_bad_certificate_is_permanent_and_a_cut_handshake_is_not() {
    for (message, code, kind) in [
        ("", "CERT_HAS_EXPIRED", Permanent),
        ("", "DEPTH_ZERO_SELF_SIGNED_CERT", Permanent),
        ("", "ERR_TLS_CERT_ALTNAME_INVALID", Permanent),
        ("", "UNABLE_TO_VERIFY_LEAF_SIGNATURE", Permanent),
        ("(Connect): certificate expired", "", Permanent),
        ("(Connect): UnknownIssuer", "", Permanent),
        ("certificate not valid for name \"a\"", "", Permanent),
        ("(Connect): tls handshake eof", "", Network),
        ("before secure TLS connection", "ECONNRESET", Network),
    ] {
        let seen = fetch_failed(message, code);
        assert_eq!(seen.kind(), Some(kind), "{message}{code}");
    }
}

#[test]
fn a_bad_url_or_a_redirect_loop_is_permanent() {
    assert_codes(Permanent, "ERR_INVALID_URL TooManyRedirects");
    let messages = [
        "Failed to parse URL from x",
        "Invalid URL: 'x'",
        "Maximum number of redirects (20) reached",
        "Too many redirects.",
    ];
    assert_messages(Permanent, "Error", &messages);
    let looped = fetch_failed("redirect count exceeded", "");
    assert_eq!(looped.kind(), Some(Permanent));
}

#[test]
fn programming_errors_are_permanent() {
    assert_messages(Permanent, "TypeError", &["x is not a function"]);
    assert_messages(Permanent, "TypeError", &["worker was terminated"]);
    assert_messages(Permanent, "ReferenceError", &["x is not defined"]);
}

#[test]
fn all_else_is_unknown_and_retried() {
    assert_messages(Unknown, "Error", &["", "boom", "terminated$"]);
    assert_messages(Unknown, "SyntaxError", &["Unexpected end of JSON input"]);
    assert_codes(Unknown, "ENOENT 422 XECONNRESET EPIPEX");
    let verdict = thrown().verdict();
    assert!(verdict.retry && !verdict.no_evidence && !verdict.hazardous);
}

#[test]
fn an_abort_is_cancelled_unless_our_timeout_caused_it() {
    let aborted = || thrown().error("AbortError", "This operation was aborted", "");
    assert_eq!(aborted().kind(), Some(Cancelled));
    assert!(aborted().verdict().no_evidence);
    assert_eq!(aborted().flag(Fact::Expired).kind(), Some(Timeout));
    assert_codes(Cancelled, "ERR_CANCELED ABORT_ERR");
}

#[test]
fn a_mark_outranks_everything() {
    let seen = fetch_failed("", "ECONNRESET").flag(Fact::Marked);
    let verdict = seen.headers("x-should-retry: true").verdict();
    assert!(verdict.marked && !verdict.retry);
    assert_eq!(verdict.kind, Some(Permanent));
    assert!(!thrown().error("TypeError", "", "").verdict().marked);
}

#[test]
fn aws_throttling_counts_whatever_the_status() {
    for name in [
        "ThrottlingException",
        "SlowDown",
        "TooManyRequestsException",
        "RequestLimitExceeded",
        "ProvisionedThroughputExceededException",
    ] {
        let seen = thrown().error(name, "", "").number(Fact::Status, 400.0);
        assert_eq!(seen.kind(), Some(Throttled), "{name}");
    }
}

#[test]
fn a_clients_retryable_mark_outranks_only_a_status_that_is_not_retried() {
    let kind = |status| {
        thrown()
            .flag(Fact::Retryable)
            .number(Fact::Status, status)
            .kind()
    };
    assert_eq!(kind(400.0), Some(Unavailable));
    assert_eq!(kind(429.0), Some(Throttled));
}

#[test]
fn a_lost_transaction_is_retried_and_is_no_evidence() {
    for code in ["40001", "40P01"] {
        let verdict = thrown().error("error", "", code).verdict();
        assert!(verdict.retry && verdict.no_evidence, "{code}");
    }
}

#[test]
fn a_refused_statement_is_rejected() {
    assert_codes(Rejected, "22012 23505 28P01 42601 42P01");
}

#[test]
fn being_offline_explains_network_failures_alone() {
    let offline = fetch_failed("", "").flag(Fact::Offline).verdict();
    assert!(offline.offline && offline.no_evidence && offline.retry);
    assert!(!fetch_failed("", "").verdict().offline);
    assert!(!thrown().flag(Fact::Offline).verdict().offline);
}
