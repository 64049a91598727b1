//! What a server says about when to return, and about how much quota is left.

use alloc::vec::Vec;

use super::date;
use crate::text::{after, matches, number, take, take_number, take_until};

/// The headers that say anything to us. A host may leave out the rest.
pub const HEADERS: &[u8] = b"retry|ratelimit|rate-limit|^date$|^age$";

/// A real response names a handful of quotas.
const MOST_QUOTAS: usize = 16;

#[derive(Clone, Copy, Debug)]
enum Moment {
    /// Milliseconds from receipt.
    In(f64),
    /// Milliseconds since 1970, by the server's clock.
    At(f64),
}

/// Where a wait was stated; a later source outranks an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// A vendor's rule for when nothing is stated.
    Implied,
    Body,
    RetryAfter,
    Milliseconds,
}

#[derive(Clone, Copy, Debug)]
struct Counter {
    /// Pairs the header that says what remains with the one that says when it resets.
    family: u32,
    remaining: Option<f64>,
    reset: Option<Moment>,
}

/// The requests left, and the milliseconds until there are more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quota {
    pub remaining: f64,
    pub reset: f64,
}

#[derive(Debug)]
pub struct Timing {
    /// Our wall clock, and then the response's `Date` if it is readable.
    clock: f64,
    asked: Option<(Source, Moment)>,
    counters: Vec<Counter>,
    cached: bool,
    /// The server said outright whether to retry.
    pub should_retry: Option<bool>,
}

impl Timing {
    pub const fn new(wall_clock: f64) -> Self {
        Self {
            clock: wall_clock,
            asked: None,
            counters: Vec::new(),
            cached: false,
            should_retry: None,
        }
    }

    pub fn header(&mut self, name: &[u8], value: &[u8]) {
        let value = value.trim_ascii();
        let is = |patterns: &[u8]| matches(name, patterns);
        if is(b"^date$") {
            self.clock = date::parse(value, self.clock).unwrap_or(self.clock);
        } else if is(b"^age$") {
            self.cached = number(value) > Some(0.0);
        } else if is(b"-should-retry$") {
            self.should_retry =
                matches(value, b"^true$|^false$").then(|| matches(value, b"^true$"));
        } else if is(b"^retry-after$") {
            let seconds = longest(value).map(|seconds| Moment::In(seconds * 1000.0));
            self.offer(
                Source::RetryAfter,
                seconds.or_else(|| date::parse(value, self.clock).map(Moment::At)),
            );
        } else if is(b"retry-after-ms$|^x-amz-retry-after$|^grpc-retry-pushback-ms$") {
            let wait = longest(value);
            // gRFC A6: pushback that is negative or unreadable means "do not retry".
            if wait.is_none() && is(b"^grpc") {
                self.should_retry = Some(false);
            }
            self.offer(Source::Milliseconds, wait.map(Moment::In));
        } else if is(b"^ratelimit$") {
            self.structured(value);
        } else if is(b"ratelimit-|rate-limit-") {
            self.counter(name, value);
        }
    }

    /// A wait stated outside the headers.
    pub fn ask(&mut self, source: Source, seconds: f64) {
        let valid = (0.0..1e20).contains(&seconds);
        self.offer(source, valid.then_some(Moment::In(seconds * 1000.0)));
    }

    /// Telegram and Discord put `retry_after` in a JSON body.
    pub fn body(&mut self, body: &[u8]) {
        let Some(mut rest) = after(body, b"\"retry_after\"") else {
            return;
        };
        while let [b' ' | b':' | b'"' | b'\t' | b'\r' | b'\n', tail @ ..] = rest {
            rest = tail;
        }
        self.ask(Source::Body, take_number(&mut rest).unwrap_or(f64::NAN));
    }

    /// The wait that the server asked for. A reset counts only when nothing remains.
    pub fn wait(&self) -> Option<f64> {
        let spent = self
            .quota()
            .filter(|quota| quota.remaining == 0.0)
            .map(|quota| quota.reset);
        match self.asked {
            Some((source, moment)) if source > Source::Implied || spent.is_none() => {
                Some(self.until(moment))
            }
            _ => spent,
        }
    }

    /// The quota with least left; of those that are equal, the last to reset.
    pub fn quota(&self) -> Option<Quota> {
        let mut tightest: Option<Quota> = None;
        for counter in &self.counters {
            if let (Some(remaining), Some(reset), false) =
                (counter.remaining, counter.reset, self.cached)
            {
                let reset = self.until(reset);
                if tightest.is_none_or(|other| (remaining, other.reset) < (other.remaining, reset))
                {
                    tightest = Some(Quota { remaining, reset });
                }
            }
        }
        tightest
    }

    fn until(&self, moment: Moment) -> f64 {
        match moment {
            Moment::In(wait) => wait,
            Moment::At(time) => (time - self.clock).max(0.0),
        }
    }

    fn offer(&mut self, source: Source, moment: Option<Moment>) {
        if let Some(moment) = moment
            && self.asked.is_none_or(|(known, _)| source > known)
        {
            self.asked = Some((source, moment));
        }
    }

    /// `limit=60, remaining=0, reset=9` (draft 07) or `"api";r=0;t=9, "day";r=7;t=80` (08 on).
    fn structured(&mut self, mut value: &[u8]) {
        let mut family = 0;
        while !value.is_empty() {
            let mut item = take_until(&mut value, b',');
            family += u32::from(matches(item, b";"));
            while !item.is_empty() {
                let mut parameter = take_until(&mut item, b';');
                let name = take_until(&mut parameter, b'=').trim_ascii();
                if matches(name, b"^r$|^remaining$") {
                    self.record(family, number(parameter), None);
                } else if matches(name, b"^t$|^reset$") {
                    self.record(family, None, reset(parameter, self.clock));
                }
            }
        }
    }

    /// `x-ratelimit-remaining-tokens` pairs with `x-ratelimit-reset-tokens`: their names are the
    /// same but for one word.
    fn counter(&mut self, name: &[u8], value: &[u8]) {
        let sum = |text: &[u8]| text.iter().map(|&byte| u32::from(byte | 0x20)).sum::<u32>();
        for word in [b"remaining".as_slice(), b"reset-after", b"reset"] {
            if matches(name, word) {
                let family = sum(name) - sum(word);
                return if word == b"remaining" {
                    self.record(family, number(value), None)
                } else {
                    self.record(family, None, reset(value, self.clock))
                };
            }
        }
    }

    fn record(&mut self, family: u32, remaining: Option<f64>, reset: Option<Moment>) {
        if let Some(counter) = self
            .counters
            .iter_mut()
            .find(|counter| counter.family == family)
        {
            counter.remaining = counter.remaining.or(remaining);
            // Discord sends both forms, and the relative one depends on no clock.
            if !matches!(counter.reset, Some(Moment::In(_))) {
                counter.reset = reset.or(counter.reset);
            }
        } else if self.counters.len() < MOST_QUOTAS {
            self.counters.push(Counter {
                family,
                remaining,
                reset,
            });
        }
    }
}

/// A repeated header arrives as `5, 10`. Only the longest wait honours all of them.
fn longest(mut list: &[u8]) -> Option<f64> {
    let mut longest = number(take_until(&mut list, b','))?;
    while !list.is_empty() {
        longest = longest.max(number(take_until(&mut list, b','))?);
    }
    Some(longest)
}

/// Vendors write a reset as seconds, a Unix time in either unit, a duration or a date.
fn reset(value: &[u8], now: f64) -> Option<Moment> {
    match number(value) {
        Some(milliseconds) if milliseconds >= 1e12 => Some(Moment::At(milliseconds)),
        Some(seconds) if seconds >= 1e9 => Some(Moment::At(seconds * 1000.0)),
        Some(seconds) => Some(Moment::In(seconds * 1000.0)),
        None => duration(value)
            .map(Moment::In)
            .or_else(|| date::parse(value, now).map(Moment::At)),
    }
}

/// Go's form, as in `6m0s` and `20ms`.
fn duration(mut text: &[u8]) -> Option<f64> {
    let mut total = 0.0;
    loop {
        let amount = take_number(&mut text)?;
        total += amount
            * if take(&mut text, b'h') {
                3_600_000.0
            } else if take(&mut text, b'm') {
                if take(&mut text, b's') { 1.0 } else { 60_000.0 }
            } else {
                take(&mut text, b's').then_some(1000.0)?
            };
        if text.is_empty() {
            return Some(total);
        }
    }
}
