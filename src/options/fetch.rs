//! Where the defaults of `createFetch` differ from those of the table.

use super::{Entry, Name, Type};

pub const DEFAULTS: &[Entry] = &[
    entry(Name::MaxRetries, Type::Number, 10.0),
    entry(Name::BaseDelay, Type::Number, 100.0),
    entry(Name::Factor, Type::Number, 3.0),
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
