//! Reads a JavaScript object's fields one by one, so that every complaint names its field.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Field {
    Number(f64),
    Text(String),
    List(Vec<Field>),
    Other,
}

/// Why an input was refused: JavaScript's `TypeError` or `RangeError`, with its message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invalid {
    Type(String),
    Range(String),
}

pub(super) struct Fields {
    owner: &'static str,
    unread: BTreeMap<String, Field>,
    known: Vec<&'static str>,
}

impl Fields {
    pub fn new(owner: &'static str, unread: BTreeMap<String, Field>) -> Self {
        Self {
            owner,
            unread,
            known: Vec::new(),
        }
    }

    pub fn take(&mut self, name: &'static str) -> Option<Field> {
        self.known.push(name);
        self.unread.remove(name)
    }

    /// The field is required unless it has a default.
    pub fn number(
        &mut self,
        name: &'static str,
        range: RangeInclusive<f64>,
        default: Option<f64>,
    ) -> Result<f64, Invalid> {
        let owner = self.owner;
        match (self.take(name), default) {
            (None, Some(default)) => Ok(default),
            (Some(Field::Number(value)), _) if range.contains(&value) => Ok(value),
            (Some(Field::Number(_)), _) => Err(Invalid::Range(match range.into_inner() {
                (least, f64::INFINITY) => format!("{owner}.{name} must be at least {least}"),
                (least, most) => format!("{owner}.{name} must be from {least} to {most}"),
            })),
            _ => Err(Invalid::Type(format!("{owner}.{name} must be a number"))),
        }
    }

    pub fn whole(
        &mut self,
        name: &'static str,
        range: RangeInclusive<u32>,
        default: Option<u32>,
    ) -> Result<u32, Invalid> {
        let range = f64::from(*range.start())..=f64::from(*range.end());
        let value = self.number(name, range, default.map(f64::from))?;
        if value.fract() != 0.0 {
            return Err(Invalid::Range(format!(
                "{}.{name} must be a whole number",
                self.owner
            )));
        }
        Ok(value as u32)
    }

    /// Refuses any field that was not asked for.
    pub fn finish(self) -> Result<(), Invalid> {
        match self.unread.keys().next() {
            None => Ok(()),
            Some(name) => Err(Invalid::Type(format!(
                "{}.{name} is unknown; the fields are {}",
                self.owner,
                self.known.join(", ")
            ))),
        }
    }
}
