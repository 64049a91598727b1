//! Picks the best of a grid of policies that have all been run on one scenario.

use std::collections::BTreeMap;

use serde::Serialize;

use super::fields::{Field, Fields, Invalid};
use super::report::Summary;

/// What a policy must achieve.
#[derive(Clone, Debug)]
pub struct Goals {
    success_rate: f64,
    p99: f64,
    wasted_retries: f64,
    peak_load: f64,
}

impl Goals {
    pub fn new(fields: BTreeMap<String, Field>) -> Result<Self, Invalid> {
        let mut fields = Fields::new("goals", fields);
        let success_rate = fields.number("successRate", 0.0..=1.0, Some(0.999))?;
        let mut most = |name| fields.number(name, 0.0..=f64::INFINITY, Some(f64::INFINITY));
        let goals = Self {
            success_rate,
            p99: most("p99")?,
            wasted_retries: most("wastedRetries")?,
            peak_load: most("peakLoad")?,
        };
        fields.finish().map(|()| goals)
    }

    /// How far a result falls short: first in calls lost, then in its excess over the other goals.
    fn shortfall(&self, summary: &Summary) -> (f64, f64) {
        let excess = |value: f64, most: f64| {
            if value > most {
                value / most.max(1.0)
            } else {
                0.0
            }
        };
        (
            (self.success_rate - summary.success_rate).max(0.0),
            excess(p99(summary), self.p99)
                + excess(waste(summary), self.wasted_retries)
                + excess(summary.peak_load, self.peak_load),
        )
    }
}

fn p99(summary: &Summary) -> f64 {
    summary
        .latency
        .as_ref()
        .map_or(f64::INFINITY, |latency| latency.p99)
}

fn waste(summary: &Summary) -> f64 {
    f64::from(summary.wasted_retries)
}

/// Every combination of some values for each option. The last option changes fastest.
pub(super) struct Grid {
    pub sizes: Vec<usize>,
}

/// Candidates are named by their place in the grid.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Ranking {
    pub meets_goals: Vec<bool>,
    pub recommended: usize,
    pub best: Vec<usize>,
    pub sensitivity: Vec<Sensitivity>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Sensitivity {
    pub candidates: Vec<usize>,
    pub spread: Spread,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Spread {
    pub success_rate: f64,
    pub wasted_retries: f64,
    pub p99: f64,
}

impl Grid {
    /// How far apart candidates are that differ by one step in this option.
    pub fn stride(&self, option: usize) -> usize {
        self.sizes[option + 1..].iter().product()
    }

    /// `summaries` has one entry for each candidate.
    pub fn rank(&self, summaries: &[Summary], goals: &Goals) -> Ranking {
        let shortfalls: Vec<_> = summaries
            .iter()
            .map(|summary| goals.shortfall(summary))
            .collect();
        let least = shortfalls
            .iter()
            .copied()
            .reduce(|a, b| if b < a { b } else { a });
        // Among equal results the later comes first: it has more retries or more time to spare.
        let mut best: Vec<_> = (0..summaries.len())
            .rev()
            .filter(|&index| Some(shortfalls[index]) == least)
            .collect();
        best.sort_by(|&a, &b| {
            let (a, b) = (&summaries[a], &summaries[b]);
            p99(a)
                .total_cmp(&p99(b))
                .then(a.wasted_retries.cmp(&b.wasted_retries))
        });
        best.dedup_by(|slower, kept| waste(&summaries[*slower]) >= waste(&summaries[*kept]));

        // The product has no unit to choose: halving the waste is worth doubling the wait.
        let cost = |index: usize| p99(&summaries[index]) * (waste(&summaries[index]) + 1.0);
        let recommended = best
            .iter()
            .copied()
            .min_by(|&a, &b| cost(a).total_cmp(&cost(b)));
        let recommended = recommended.unwrap_or_default();
        Ranking {
            meets_goals: shortfalls
                .iter()
                .map(|&shortfall| shortfall == (0.0, 0.0))
                .collect(),
            recommended,
            best,
            sensitivity: (0..self.sizes.len())
                .map(|option| self.vary(option, recommended, summaries))
                .collect(),
        }
    }

    fn vary(&self, option: usize, around: usize, summaries: &[Summary]) -> Sensitivity {
        let size = self.sizes[option];
        let stride = self.stride(option);
        let first = around - around / stride % size * stride;
        let candidates: Vec<_> = (0..size).map(|step| first + step * stride).collect();
        let spread = |read: fn(&Summary) -> f64| {
            let values = candidates.iter().map(|&index| read(&summaries[index]));
            let values = values.filter(|value| value.is_finite());
            let highest = values.clone().fold(0.0, f64::max);
            highest - values.fold(highest, f64::min)
        };
        let spread = Spread {
            success_rate: spread(|summary| summary.success_rate),
            wasted_retries: spread(waste),
            p99: spread(p99),
        };
        Sensitivity { candidates, spread }
    }
}
