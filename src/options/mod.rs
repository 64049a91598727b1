//! Users' options, checked and kept.
//!
//! One table ([`table`]) says what every option accepts and defaults to. A host describes each value
//! it was given and knows none of the rules. [`Settings`] keeps only what was given, since a call
//! with inline options has settings of its own.

mod fetch;
mod rule;
mod table;

use alloc::vec::Vec;

use crate::classify::Kind;
use crate::random::Random;
use crate::{codes, text};
pub use rule::{Invalid, Type, Value};
pub use table::Name;

codes! {
    /// What a set of options is for.
    Scope {
        Retry,
        Fetch,
        /// One entry of `perKind`.
        PerKind,
        Breaker,
        Budget,
        Pacer,
        Limiter,
        Hedge,
    }
}

/// One given value, or one item of the list before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub number: f64,
    name: Name,
    kind: Option<Kind>,
    given: Type,
    item: bool,
}

/// The value of an option that takes more than one form.
pub enum Choice<'a> {
    /// An index into the option's words.
    Word(usize),
    Number(f64),
    List(&'a [Entry]),
    Function,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub scope: Scope,
    /// A bit for each name among the entries, so that looking up a default needs no search.
    given: u64,
    entries: Vec<Entry>,
}

impl Settings {
    pub const fn new(scope: Scope) -> Self {
        Self {
            scope,
            given: 0,
            entries: Vec::new(),
        }
    }

    /// Starts over, keeping the memory.
    pub fn reset(&mut self, scope: Scope) {
        self.scope = scope;
        self.given = 0;
        self.entries.clear();
    }

    /// Sets an option, for one `kind` of failure or for all. A list is set as [`Value::list`], and
    /// then each of its items with [`Self::push`].
    pub fn set(&mut self, name: Name, kind: Option<Kind>, value: Value) -> Result<(), Invalid> {
        self.add(name, kind, value, false)
    }

    /// Adds an item to the list that was just set.
    pub fn push(&mut self, name: Name, kind: Option<Kind>, value: Value) -> Result<(), Invalid> {
        self.add(name, kind, value, true)
    }

    fn add(
        &mut self,
        name: Name,
        kind: Option<Kind>,
        value: Value,
        item: bool,
    ) -> Result<(), Invalid> {
        if !name.belongs_to(if kind.is_some() {
            Scope::PerKind
        } else {
            self.scope
        }) {
            return Err(Invalid::Unknown);
        }
        let number = name.rule().check(value, item)?;
        if name.is_for_engine() {
            self.given |= 1 << name as u8;
            self.entries.push(Entry {
                number,
                name,
                kind,
                given: value.given,
                item,
            });
        }
        Ok(())
    }

    /// What these options need and do not have, now that all are set.
    pub fn lack(&self) -> Option<&'static str> {
        let has = |name| self.has(name, None);
        (!has(Name::Limit) && (has(Name::Burst) || has(Name::Interval)))
            .then_some("burst and interval need a limit")
    }

    /// The options as they apply to one kind of failure, or to all.
    pub fn view(&self, kind: Option<Kind>) -> View<'_> {
        View {
            settings: self,
            kind,
        }
    }

    pub fn number(&self, name: Name) -> f64 {
        if self.mentions(name) || (self.scope == Scope::Fetch && name.belongs_to(Scope::PerKind)) {
            self.view(None).number(name)
        } else {
            name.default()
        }
    }

    /// The randomness of one call. A `seed` is mixed with `stream`, the call's number in its
    /// instance; without one, `entropy` serves.
    pub fn random(&self, entropy: u64, stream: u64) -> Random {
        let seed = self.number(Name::Seed);
        if seed < f64::INFINITY {
            Random::new(seed as i64 as u64, stream)
        } else {
            Random::new(entropy, 0)
        }
    }

    /// Whether the user gave this option, for exactly this kind.
    pub fn has(&self, name: Name, kind: Option<Kind>) -> bool {
        self.mentions(name) && find(&self.entries, name, kind).is_some()
    }

    pub fn is_blank(&self) -> bool {
        self.given == 0
    }

    fn mentions(&self, name: Name) -> bool {
        self.given & 1 << name as u8 != 0
    }

    /// Whether `perKind` says anything about this kind.
    pub fn singles_out(&self, kind: Kind) -> bool {
        self.entries.iter().any(|entry| entry.kind == Some(kind))
    }

    /// Whether a list option holds `number`; nothing if the list was not given.
    pub fn lists(&self, name: Name, number: f64) -> Option<bool> {
        find(&self.entries, name, None)
            .map(|(_, items)| items.iter().any(|item| item.number == number))
    }
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    settings: &'a Settings,
    kind: Option<Kind>,
}

impl<'a> View<'a> {
    pub fn number(self, name: Name) -> f64 {
        self.find(name)
            .map_or(name.default(), |(entry, _)| entry.number)
    }

    pub fn choice(self, name: Name) -> Choice<'a> {
        let Some((entry, items)) = self.find(name) else {
            return Choice::Word(0);
        };
        match entry.given {
            Type::Text => Choice::Word(entry.number as usize),
            Type::List => Choice::List(items),
            Type::Function => Choice::Function,
            _ => Choice::Number(entry.number),
        }
    }

    fn find(self, name: Name) -> Option<(&'a Entry, &'a [Entry])> {
        let Settings { scope, entries, .. } = self.settings;
        // A user who shapes the backoff gets that shape, not a default list that would ignore it.
        let shaped = |name| {
            find(entries, name, self.kind)
                .or(find(entries, name, None))
                .is_some()
        };
        let replaced =
            || name == Name::Backoff && (shaped(Name::BaseDelay) || shaped(Name::Factor));
        let defaults = if *scope == Scope::Fetch && !replaced() {
            fetch::DEFAULTS
        } else {
            &[]
        };
        find(entries, name, self.kind)
            .or_else(|| find(entries, name, None))
            .or_else(|| find(defaults, name, None))
    }
}

/// The last value given for an option, with its items if it is a list.
fn find(entries: &[Entry], name: Name, kind: Option<Kind>) -> Option<(&Entry, &[Entry])> {
    let at = entries
        .iter()
        .rposition(|entry| entry.name == name && entry.kind == kind && !entry.item)?;
    let (entry, rest) = entries.get(at..)?.split_first()?;
    Some((
        entry,
        rest.get(..rest.iter().take_while(|next| next.item).count())?,
    ))
}

/// Our name for an option that another retry library spells this way.
pub fn suggestion(spelling: &[u8]) -> Option<Name> {
    table::PEER_MEANINGS
        .get(text::position(table::PEER_SPELLINGS.as_bytes(), spelling)?)
        .copied()
}
