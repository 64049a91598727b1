//! Where the defaults of `createFetch` differ from those of the table.

use super::{Entry, Name, Type};

/// No one factor suits: a lone failure wants a retry at once, clients that failed together want to
/// be spread over seconds soon after, and the tail must see the end of a long outage promptly.
pub const DEFAULTS: &[Entry] = &[
    entry(Name::MaxRetries, Type::Number, 10.0),
    entry(Name::Jitter, Type::Number, 0.6),
    // For a user who replaces the list with a shape or a factor.
    entry(Name::BaseDelay, Type::Number, 100.0),
    entry(Name::Backoff, Type::List, 7.0),
    delay(20.0),
    delay(300.0),
    delay(1500.0),
    delay(3000.0),
    delay(5000.0),
    delay(8000.0),
    delay(12_000.0),
];

const fn entry(name: Name, given: Type, number: f64) -> Entry {
    Entry {
        number,
        name,
        kind: None,
        given,
        item: false,
    }
}

const fn delay(number: f64) -> Entry {
    Entry {
        item: true,
        ..entry(Name::Backoff, Type::Number, number)
    }
}
