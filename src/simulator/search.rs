//! The policies that `tune` tries: every combination of some values for four options.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;

use super::fields::{Field, Fields, Invalid};
use super::policy::Policy;
use super::ranking::{Goals, Grid, Ranking};
use super::report::Summary;
use super::scenario::Scenario;
use crate::backoff::JITTERS;
use crate::options::{self, Name, Settings, Type, Value};

/// In all the runs of one search: a few minutes of work.
const MOST_CALLS: u32 = 50_000_000;
pub(super) const MOST_CANDIDATES: u32 = 10_000;

const OPTIONS: [(&str, Name); 4] = [
    ("baseDelay", Name::BaseDelay),
    ("maxDelay", Name::MaxDelay),
    ("maxRetries", Name::MaxRetries),
    ("jitter", Name::Jitter),
];

fn usual_values(name: Name) -> Vec<Field> {
    let numbers: &[f64] = match name {
        Name::BaseDelay => &[10.0, 50.0, 250.0, 1000.0],
        Name::MaxDelay => &[1000.0, 4000.0, 15_000.0, 60_000.0],
        Name::MaxRetries => &[3.0, 6.0, 12.0, 24.0],
        _ => {
            return JITTERS
                .split('|')
                .map(|jitter| Field::Text(jitter.into()))
                .collect();
        }
    };
    numbers.iter().copied().map(Field::Number).collect()
}

pub struct Search {
    base: Policy,
    /// For each of [`OPTIONS`].
    values: Vec<Vec<Field>>,
    grid: Grid,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Tuning {
    /// In the order of the ranking's sensitivities.
    pub options: [&'static str; OPTIONS.len()],
    pub policies: Vec<BTreeMap<&'static str, Field>>,
    pub summaries: Vec<Summary>,
    pub ranking: Ranking,
}

impl Search {
    /// `given` has a list of values for any of the options; `base` is the rest of the policy.
    pub fn new(
        given: BTreeMap<String, Field>,
        base: Policy,
        scenario: &Scenario,
    ) -> Result<Self, Invalid> {
        let mut fields = Fields::new("search", given);
        let mut values = Vec::new();
        for (spelling, name) in OPTIONS {
            let list = match fields.take(spelling) {
                None => usual_values(name),
                Some(Field::List(list)) if !list.is_empty() => list,
                _ => {
                    return Err(Invalid::Type(format!(
                        "search.{spelling} must be a list of values"
                    )));
                }
            };
            for value in &list {
                set(&mut Settings::new(base.settings.scope), name, value).map_err(|invalid| {
                    let expected = String::from_utf8_lossy(name.expected());
                    let message = format!("each of search.{spelling} must be {expected}");
                    match invalid {
                        options::Invalid::OutOfRange => Invalid::Range(message),
                        _ => Invalid::Type(message),
                    }
                })?;
            }
            values.push(list);
        }
        fields.finish()?;

        let sizes: Vec<_> = values.iter().map(Vec::len).collect();
        let most = (MOST_CALLS / scenario.calls).min(MOST_CANDIDATES);
        if sizes.iter().map(|&size| size as f64).product::<f64>() > f64::from(most) {
            return Err(Invalid::Range(format!(
                "search makes too many policies; {} calls allow at most {most}",
                scenario.calls
            )));
        }
        Ok(Self {
            base,
            values,
            grid: Grid { sizes },
        })
    }

    pub fn candidates(&self) -> usize {
        self.grid.sizes.iter().product()
    }

    pub fn policy(&self, candidate: usize) -> Policy {
        let mut policy = self.base.clone();
        for (_, name, value) in self.choices(candidate) {
            set(Rc::make_mut(&mut policy.settings), name, value).expect("checked in `new`");
        }
        policy
    }

    /// `summaries` has one entry for each candidate.
    pub fn conclude(&self, summaries: Vec<Summary>, goals: &Goals) -> Tuning {
        let describe = |candidate| {
            self.choices(candidate)
                .map(|(spelling, _, value)| (spelling, value.clone()))
                .collect()
        };
        Tuning {
            options: OPTIONS.map(|(spelling, _)| spelling),
            policies: (0..self.candidates()).map(describe).collect(),
            ranking: self.grid.rank(&summaries, goals),
            summaries,
        }
    }

    fn choices(&self, candidate: usize) -> impl Iterator<Item = (&'static str, Name, &Field)> {
        self.values.iter().enumerate().map(move |(option, values)| {
            let (spelling, name) = OPTIONS[option];
            (
                spelling,
                name,
                &values[candidate / self.grid.stride(option) % values.len()],
            )
        })
    }
}

fn set(settings: &mut Settings, name: Name, field: &Field) -> Result<(), options::Invalid> {
    let value = match field {
        Field::Number(number) => Value::number(*number),
        Field::Text(text) => Value::text(text),
        _ => Value::of(Type::Other),
    };
    settings.set(name, None, value)
}
