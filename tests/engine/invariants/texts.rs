//! Any headers, bodies and error texts give a sane verdict.

use respite::classify::{Evidence, Fact, date};
use respite::options::{Scope, Settings};
use respite::shared::Part;

/// The headers that each have a grammar of their own.
const HEADERS: [&str; 12] = [
    "retry-after",
    "retry-after-ms",
    "grpc-retry-pushback-ms",
    "date",
    "age",
    "ratelimit",
    "x-ratelimit-remaining",
    "x-ratelimit-reset",
    "x-ratelimit-reset-after",
    "x-ratelimit-remaining-tokens",
    "x-ratelimit-reset-tokens",
    "x-should-retry",
];
const CLOCKS: [f64; 4] = [1.7e12, 0.0, -8.64e15, 8.64e15];

/// The first byte picks our clock. Each line after it is a fact or a header: its first byte says
/// which, and the rest is its text or number.
pub fn check(input: &[u8]) {
    let Some((&clock, input)) = input.split_first() else {
        return;
    };
    let clock = CLOCKS[usize::from(clock) % CLOCKS.len()];
    let mut evidence = Evidence::new(clock);
    let mut pacer = Part::new(Settings::new(Scope::Pacer).into());
    for line in input.split(|&byte| byte == b'\n') {
        let Some((&choice, text)) = line.split_first() else {
            continue;
        };
        let choice = usize::from(choice) % (HEADERS.len() + Fact::ALL.len());
        match HEADERS.get(choice) {
            Some(name) => evidence.header(name.as_bytes(), text),
            None => {
                let number = str::from_utf8(text).ok().and_then(|it| it.parse().ok());
                evidence.add(
                    Fact::ALL[choice - HEADERS.len()],
                    number.unwrap_or(429.0),
                    text,
                );
            }
        }
        check_date(text, clock);
        pacer.request_key(0, text);
    }

    let verdict = evidence.verdict(&Settings::new(Scope::Fetch));
    let quota = verdict.quota.iter().flat_map(|it| [it.remaining, it.reset]);
    for number in quota.chain(verdict.after) {
        assert!(number.is_finite() && number >= 0.0, "{verdict:?}");
    }
    assert!(!verdict.retry || verdict.kind.is_some_and(|kind| kind.is_retried()));
    assert!(!(verdict.retry && verdict.marked));
}

/// Ours is the more tolerant parser, so it must read whatever httpdate reads.
fn check_date(text: &[u8], clock: f64) {
    assert!(date::parse(text, clock).is_none_or(f64::is_finite));
    let Some(time) = str::from_utf8(text)
        .ok()
        .and_then(|text| httpdate::parse_http_date(text).ok())
    else {
        return;
    };
    let expected = time.duration_since(std::time::UNIX_EPOCH).unwrap();
    // httpdate reads two-digit years as 1970 to 2069, which is the RFC's rule in 2019.
    let in_2019 = 1.56e12;
    assert_eq!(
        date::parse(text, in_2019),
        Some(expected.as_millis() as f64)
    );
}
