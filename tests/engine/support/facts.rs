//! The facts of an attempt, told in the order in which the driver reads them.

use respite::classify::{Evidence, Fact, Kind, Verdict};
use respite::options::Scope;

use super::settings;

/// Tuesday, 3 March 2026, 07:05:00 UTC.
pub const NOW: f64 = 1_772_521_500_000.0;

pub struct Seen(Evidence);

pub fn response(status: u32) -> Seen {
    Seen(Evidence::new(NOW)).number(Fact::Status, status.into())
}

pub fn thrown() -> Seen {
    Seen(Evidence::new(NOW)).flag(Fact::Thrown)
}

impl Seen {
    pub fn restarted(mut self) -> Self {
        self.0.restart(NOW);
        self
    }

    pub fn flag(self, fact: Fact) -> Self {
        self.number(fact, 0.0)
    }

    pub fn number(mut self, fact: Fact, number: f64) -> Self {
        self.0.add(fact, number, b"");
        self
    }

    pub fn text(mut self, fact: Fact, text: &str) -> Self {
        self.0.add(fact, 0.0, text.as_bytes());
        self
    }

    /// One error of a chain of causes. An empty code is none.
    pub fn error(mut self, name: &str, message: &str, code: &str) -> Self {
        self = self.text(Fact::Message, message);
        if !code.is_empty() {
            self = self.text(Fact::Code, code);
        }
        self.text(Fact::Name, name)
    }

    /// One `name: value` a line.
    pub fn headers(mut self, lines: &str) -> Self {
        for line in lines.lines() {
            let (name, value) = line.split_once(':').unwrap();
            self.0.header(name.trim().as_bytes(), value.as_bytes());
        }
        self
    }

    pub fn verdict_with(&self, options: &str) -> Verdict {
        self.0.verdict(&settings(Scope::Fetch, options))
    }

    pub fn verdict(&self) -> Verdict {
        self.verdict_with("")
    }

    pub fn kind(&self) -> Option<Kind> {
        self.verdict().kind
    }

    pub fn after(&self) -> Option<f64> {
        self.verdict().after
    }
}
