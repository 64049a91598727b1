//! What each option accepts, where it belongs and what it defaults to.

use respite::classify::Kind;
use respite::options::Scope::*;
use respite::options::{Invalid, Name, Scope, Settings, suggestion};

use crate::support::{settings, try_settings};

fn refusal(scope: Scope, options: &str) -> Option<Invalid> {
    try_settings(scope, options).err()
}

fn names() -> impl Iterator<Item = Name> {
    (0..1000).map_while(Name::from_code)
}

/// The scope, its options of one rule, values that they accept, and values out of range.
const RANGES: &[(Scope, &str, &str, &str)] = &[
    (Retry, "maxRetries", "0 7 inf", "1.5"),
    (Retry, "baseDelay cost", "0 0.5 1e300", "inf"),
    (Retry, "factor", "1 1.5", "0.99 inf"),
    (Retry, "maxDelay retryWindow maxRetryAfter", "0 0.5 inf", ""),
    (Retry, "attemptTimeout totalTimeout", "0 0.5 inf", ""),
    (Retry, "jitter", "0 0.3 1 full none", "1.01 Full half"),
    (Breaker, "failureRate", "0.01 1", "0 1.01"),
    (Breaker, "minimumCalls probes maxKeys", "1 9", "0 1.5"),
    (Breaker, "consecutiveFailures", "1 inf", "0 1.5"),
    (Breaker, "window probeTimeout", "0.5", "0 inf"),
    (Breaker, "openFor maxOpenFor", "0 5", "inf"),
    (Breaker, "slowCall", "0.5 inf", "0"),
    (Budget, "ratio floor", "0 0.5 2", "inf"),
    (Limiter, "limit", "0.5 inf", "0"),
    (Limiter, "interval burst", "0.5", "0 inf"),
    (Limiter, "concurrency", "1 inf", "0 1.5"),
    (Limiter, "maxQueue", "0 inf", "1.5"),
    (Pacer, "maxHold", "0 5", "inf"),
    (Hedge, "delay", "0 5", "inf"),
    (Hedge, "quantile", "0.5 1", "0 95"),
];

#[test]
fn numbers_must_be_in_range() {
    for &(scope, names, accepted, refused) in RANGES {
        for name in names.split(' ') {
            let refusal = |value| refusal(scope, &format!("{name}={value}"));
            for value in accepted.split(' ') {
                assert_eq!(refusal(value), None, "{name}={value}");
            }
            for value in refused.split_whitespace().chain(["NaN", "-1", "-inf"]) {
                assert_eq!(refusal(value), Some(Invalid::OutOfRange), "{name}={value}");
            }
            for value in ["true", "<Null>", "<Object>", "<BigInt>", "[1]"] {
                assert_eq!(refusal(value), Some(Invalid::WrongType), "{name}={value}");
            }
        }
    }
}

#[test]
fn other_values_must_be_of_their_type() {
    for (name, accepted, refused) in [
        ("seed", "0 -7 9007199254740991", "seven"),
        ("backoff", "linear [0,5] <Function>", "5 [a]"),
        ("idempotent", "true false", "1"),
        ("signal", "<Signal> <Null>", "<Object>"),
        ("onRetry", "<Function>", "[<Function>] <Null>"),
        ("retryOnError", "<Function> [<Function>] []", "true [true]"),
        ("breaker", "<Breaker> false", "true <Budget>"),
        ("pacer", "<Pacer> false", "true <Limiter>"),
        ("limiter", "<Limiter> [<Limiter>] false", "[<Pacer>]"),
        ("key", "chat 7 <BigInt> <Function>", "<Object>"),
        ("idempotencyKey", "true X-Key", "1"),
        ("idempotentMethods", "[POST] []", "POST [1]"),
        ("retryStatuses", "[100,599] []", "503 [a]"),
    ] {
        let refusal = |value| refusal(Fetch, &format!("{name}={value}"));
        for value in accepted.split(' ') {
            assert_eq!(refusal(value), None, "{name}={value}");
        }
        for value in refused.split(' ') {
            assert_eq!(refusal(value), Some(Invalid::WrongType), "{name}={value}");
        }
    }
    assert_eq!(refusal(Retry, "key=<Function>"), Some(Invalid::WrongType));
}

#[test]
fn words_lists_and_their_items_must_be_in_range() {
    let options = "seed=0.5 seed=NaN seed=inf key=NaN backoff=quadratic backoff= backoff=[]
        backoff=[1,-1] backoff=[NaN] backoff=[inf] retryStatuses=[99] retryStatuses=[600]
        retryStatuses=[500.5]";
    for option in options.split_whitespace() {
        assert_eq!(
            refusal(Fetch, option),
            Some(Invalid::OutOfRange),
            "{option}"
        );
    }
}

#[test]
fn a_list_holds_at_most_a_thousand() {
    let list = |length| refusal(Retry, &format!("backoff=[{}]", "1,".repeat(length)));
    assert_eq!(list(1000), None);
    assert_eq!(list(1001), Some(Invalid::OutOfRange));
}

#[test]
fn each_scope_has_exactly_its_documented_options() {
    let delays = "maxRetries baseDelay factor maxDelay backoff jitter";
    let calls = format!(
        "{delays} seed retryWindow attemptTimeout totalTimeout maxRetryAfter idempotent signal unref
         retryOnError retryOnResult perKind onRetry onSuccess onGiveUp onHold onDiscard fallback
         breaker budget limiter pacer key cost observer"
    );
    let fetch =
        format!("{calls} fetch idempotentMethods retryStatuses idempotencyKey beforeAttempt");
    let breaker = "maxKeys onChange failureRate minimumCalls window slowCall consecutiveFailures
        openFor maxOpenFor probes probeTimeout";
    let limiter = "maxKeys onChange limit interval burst concurrency maxQueue ignoreCost";
    for (scope, expected) in [
        (PerKind, delays),
        (Retry, &calls),
        (Fetch, &fetch),
        (Breaker, breaker),
        (Budget, "maxKeys onChange ratio floor window"),
        (Pacer, "maxKeys onChange maxHold"),
        (Limiter, limiter),
        (Hedge, "delay quantile ratio floor window onDiscard"),
    ] {
        let mut expected: Vec<_> = expected.split_whitespace().collect();
        let mut actual: Vec<_> = names()
            .filter(|&name| Name::parse(name.spelling(), scope) == Some(name))
            .map(|name| str::from_utf8(name.spelling()).unwrap())
            .collect();
        expected.sort_unstable();
        actual.sort_unstable();
        assert_eq!(actual, expected, "{scope:?}");
    }
}

#[test]
fn near_misses_are_unknown() {
    for option in ["maxretries=1", "maxRetrie=1", "=1", "server.seed=1"] {
        assert_eq!(refusal(Retry, option), Some(Invalid::Unknown), "{option}");
    }
}

#[test]
fn defaults_are_as_documented() {
    for (scope, defaults) in [
        (Retry, "maxRetries=5 baseDelay=1000 factor=2 maxDelay=30000"),
        (Retry, "maxRetryAfter=60000 cost=1 retryWindow=inf"),
        (Retry, "attemptTimeout=inf totalTimeout=inf"),
        (Breaker, "failureRate=0.5 minimumCalls=10 window=10000"),
        (Breaker, "openFor=5000 maxOpenFor=60000 maxKeys=10000"),
        (Breaker, "probes=1 probeTimeout=10000 slowCall=inf"),
        (Budget, "ratio=0.1 floor=10 window=10000"),
        (Limiter, "limit=inf interval=1000 maxQueue=10000"),
        (Pacer, "maxHold=60000"),
        (Hedge, "quantile=0.95 ratio=0.1 floor=10"),
    ] {
        for (spelling, value) in defaults.split(' ').filter_map(|it| it.split_once('=')) {
            let name = Name::parse(spelling.as_bytes(), scope).unwrap();
            assert_eq!(
                Ok(Settings::new(scope).number(name)),
                value.parse(),
                "{spelling}"
            );
        }
    }
}

#[test]
fn per_kind_lies_over_the_general_value_and_the_last_value_wins() {
    let options = "throttled.baseDelay=5 baseDelay=1 baseDelay=2 factor=3";
    let settings = settings(Fetch, options);
    let number = |kind, name| settings.view(kind).number(name);
    assert_eq!(number(Some(Kind::Throttled), Name::BaseDelay), 5.0);
    assert_eq!(number(Some(Kind::Throttled), Name::Factor), 3.0);
    assert_eq!(number(Some(Kind::Server), Name::BaseDelay), 2.0);
    assert_eq!(number(None, Name::BaseDelay), 2.0);
}

#[test]
fn fetch_retries_soon_and_outlasts_an_outage_of_thirty_seconds() {
    let schedule = |options, entropy| {
        let settings = settings(Fetch, options);
        let mut previous = 0.0;
        let next = |step| {
            previous = respite::backoff::scheduled(&settings, entropy, step, previous, 0.0)?;
            Some(previous)
        };
        (0..100).map_while(next).collect::<Vec<_>>()
    };
    for entropy in 0..50 {
        let waits = schedule("", entropy);
        assert!(
            waits[0] <= 150.0 && waits.iter().sum::<f64>() > 30_000.0,
            "{waits:?}"
        );
    }
    let shaped = schedule("baseDelay=10 factor=2 jitter=none maxRetries=3", 0);
    assert_eq!(shaped, [10.0, 20.0, 40.0]);
    assert_eq!(
        schedule("baseDelay=10 jitter=none maxRetries=2", 0),
        [10.0, 20.0]
    );
    assert_eq!(
        schedule("factor=3 jitter=none maxRetries=2", 0),
        [100.0, 300.0]
    );
}

#[test]
fn reset_forgets_everything() {
    let mut settings = try_settings(Retry, "maxRetries=1").unwrap();
    assert!(!settings.is_blank());
    settings.reset(Limiter);
    assert!(settings.is_blank());
    assert_eq!(settings, Settings::new(Limiter));
}

#[test]
fn burst_and_interval_need_a_limit() {
    for (options, lacks) in [
        ("burst=5", true),
        ("interval=5", true),
        ("burst=5 interval=5 limit=1", false),
        ("concurrency=1", false),
    ] {
        let lack = settings(Limiter, options).lack();
        assert_eq!(lack.is_some_and(|it| it.contains("need a limit")), lacks);
    }
}

#[test]
fn a_peers_spelling_suggests_ours() {
    assert_eq!(suggestion(b"retries"), Some(Name::MaxRetries));
    assert_eq!(suggestion(b"minTimeout"), Some(Name::BaseDelay));
    assert_eq!(suggestion(b"maxTimeout"), Some(Name::MaxDelay));
    assert_eq!(suggestion(b"halfOpenAfter"), Some(Name::OpenFor));
    assert_eq!(suggestion(b"colour"), None);
    assert_eq!(suggestion(b""), None);
}

#[test]
fn every_option_can_say_what_it_expects() {
    assert!(names().all(|name| !name.expected().is_empty()));
    assert_eq!(Name::MaxRetries.expected(), b"a whole number, 0 or more");
    assert_eq!(Name::Signal.expected(), b"an AbortSignal");
}

#[test]
fn options_that_only_the_host_acts_on_are_checked_and_not_kept() {
    let hosts = "signal=<Signal> unref=true onRetry=<Function> retryOnError=<Function> key=a";
    assert!(settings(Retry, hosts).is_blank());
}
