//! What an option accepts, and how to say so.

use crate::backoff::{JITTERS, SHAPES};
use crate::{codes, text};

codes! {
    /// The type of a value, as the host sees it.
    Type {
        Number,
        Text,
        True,
        False,
        Function,
        List,
        Null,
        BigInt,
        Signal,
        Object,
        Breaker,
        Budget,
        Pacer,
        Limiter,
        Other,
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Value<'a> {
    pub given: Type,
    /// The number itself, or the length of a list.
    pub number: f64,
    pub text: &'a [u8],
}

impl<'a> Value<'a> {
    pub const fn of(given: Type) -> Self {
        Self {
            given,
            number: 0.0,
            text: &[],
        }
    }

    pub const fn number(number: f64) -> Self {
        Self {
            number,
            ..Self::of(Type::Number)
        }
    }

    pub const fn text(text: &'a str) -> Self {
        Self {
            text: text.as_bytes(),
            ..Self::of(Type::Text)
        }
    }

    pub const fn boolean(value: bool) -> Self {
        Self::of(if value { Type::True } else { Type::False })
    }

    pub const fn list(length: usize) -> Self {
        Self {
            number: length as f64,
            ..Self::of(Type::List)
        }
    }
}

codes! {
    /// Why an option was refused.
    Invalid {
        Unknown,
        WrongType,
        OutOfRange,
    }
}

/// Lookups pass over a list's items, so their number is bounded.
const LONGEST_LIST: f64 = 1000.0;

#[derive(Clone, Copy)]
enum Range {
    FromZero,
    FiniteFromZero,
    AboveZero,
    FiniteAboveZero,
    FiniteFromOne,
    UpToOne,
    Share,
    Count,
    PositiveCount,
    Whole,
    Status,
    Any,
}

impl Range {
    fn holds(self, number: f64) -> bool {
        let whole = number == number as i64 as f64;
        let count = whole || number == f64::INFINITY;
        let finite = number < f64::INFINITY;
        match self {
            Self::FromZero => number >= 0.0,
            Self::FiniteFromZero => number >= 0.0 && finite,
            Self::AboveZero => number > 0.0,
            Self::FiniteAboveZero => number > 0.0 && finite,
            Self::FiniteFromOne => number >= 1.0 && finite,
            Self::UpToOne => (0.0..=1.0).contains(&number),
            Self::Share => number > 0.0 && number <= 1.0,
            Self::Count => number >= 0.0 && count,
            Self::PositiveCount => number >= 1.0 && count,
            Self::Whole => whole,
            Self::Status => (100.0..600.0).contains(&number) && whole,
            Self::Any => !number.is_nan(),
        }
    }
}

macro_rules! rules {
    ($($rule:ident: [$($given:ident)*] [$($item:ident)*] $range:ident $expected:literal,)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Rule { $($rule,)* }

        const TYPES: &[u16] = &[$(0 $(| 1 << Type::$given as u16)*,)*];
        const ITEM_TYPES: &[u16] = &[$(0 $(| 1 << Type::$item as u16)*,)*];
        const RANGES: &[Range] = &[$(Range::$range,)*];
        const EXPECTED: &str = concat!($($expected, "|",)*);
    };
}

// The types of the value, the types of its items, the range of its numbers, and all that in words.
rules! {
    Limit: [Number] [] FromZero "a number, 0 or more",
    Amount: [Number] [] FiniteFromZero "a finite number, 0 or more",
    Size: [Number] [] AboveZero "a number above 0",
    Span: [Number] [] FiniteAboveZero "a finite number above 0",
    Factor: [Number] [] FiniteFromOne "a finite number, 1 or more",
    Share: [Number] [] Share "a number above 0, up to 1",
    Count: [Number] [] Count "a whole number, 0 or more",
    PositiveCount: [Number] [] PositiveCount "a whole number, 1 or more",
    Seed: [Number] [] Whole "a whole number",
    Backoff: [Text List Function] [Number] FiniteFromZero
        "exponential, linear, constant, fibonacci, a function or a list of 1 to 1000 delays",
    Jitter: [Text Number] [] UpToOne "full, equal, decorrelated, none or a number from 0 to 1",
    Statuses: [List] [Number] Status "a list of up to 1000 statuses",
    Methods: [List] [Text] Any "a list of up to 1000 strings",
    Boolean: [True False] [] Any "a boolean",
    Header: [True False Text] [] Any "a boolean or a string",
    Function: [Function] [] Any "a function",
    Functions: [Function List] [Function] Any "a function or a list of them",
    Object: [Object] [] Any "an object",
    Signal: [Signal Null] [] Any "an AbortSignal",
    Key: [Text Number BigInt] [] Any "a string or a number",
    FetchKey: [Text Number BigInt Function] [] Any "a string, a number or a function",
    Breaker: [Breaker False] [] Any "a circuitBreaker()",
    Budget: [Budget False] [] Any "a retryBudget()",
    Pacer: [Pacer False] [] Any "a pacer() or false",
    Limiters: [Limiter List False] [Limiter] Any "a rateLimiter() or a list of them",
}

impl Rule {
    /// What the rule accepts, to follow "must be".
    pub fn expected(self) -> &'static [u8] {
        text::word(EXPECTED.as_bytes(), self as usize)
    }

    /// The number that stands for an accepted value.
    pub fn check(self, value: Value, item: bool) -> Result<f64, Invalid> {
        let types = if item { ITEM_TYPES } else { TYPES };
        if types[self as usize] & 1 << value.given as u16 == 0 {
            return Err(Invalid::WrongType);
        }
        let Value { number, text, .. } = value;
        let word = |words: &str| text::position(words.as_bytes(), text).map(|index| index as f64);
        match (value.given, self) {
            (Type::Number, _) => RANGES[self as usize].holds(number).then_some(number),
            (Type::List, Self::Backoff) if number == 0.0 => None,
            (Type::List, _) => (number <= LONGEST_LIST).then_some(number),
            (Type::Text, Self::Backoff) => word(SHAPES),
            (Type::Text, Self::Jitter) => word(JITTERS),
            (Type::Text, _) => Some(text::token(text)),
            (given, _) => Some(f64::from(u8::from(given == Type::True))),
        }
        .ok_or(Invalid::OutOfRange)
    }
}
