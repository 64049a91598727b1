//! The five scenarios, each reduced to a crowd of calls and a server.

use std::collections::BTreeMap;
use std::ops::Range;

use super::fields::{Field, Fields, Invalid};
use super::server::Gate;

/// Keeps a run within a few hundred megabytes.
pub const MOST_CALLS: u32 = 1_000_000;
/// The work of contention grows with the square of the crowd.
const MOST_CONTENDERS: u32 = 5_000;
const DAY: f64 = 86_400_000.0;

/// A scenario that has passed its checks. Times are milliseconds.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub(super) calls: u32,
    /// Calls begin at random times before this.
    pub(super) arrivals_end: f64,
    pub(super) processes: u32,
    pub(super) latency: f64,
    pub(super) time_limit: f64,
    pub(super) outage: Option<Range<f64>>,
    pub(super) failure_rate: f64,
    pub(super) gate: Gate,
}

impl Scenario {
    /// Takes the fields of `Scenario` in js/simulate/types.ts.
    pub fn new(fields: BTreeMap<String, Field>) -> Result<Self, Invalid> {
        let mut fields = Fields::new("scenario", fields);
        let kind = match fields.take("type") {
            Some(Field::Text(kind)) => kind,
            _ => String::new(),
        };
        let mut outage = None;
        let mut failure_rate = 0.0;
        let ((calls, arrivals_end), gate) = match kind.as_str() {
            "herd" => {
                outage = Some(0.0..fields.number("outage", 0.0..=DAY, None)?);
                (crowd(&mut fields, MOST_CALLS)?, bucket(&mut fields)?)
            }
            "outage" => {
                let start = fields.number("outageStart", 0.0..=DAY, Some(5000.0))?;
                outage = Some(start..start + fields.number("outage", 0.0..=DAY, None)?);
                (steady(&mut fields)?, bucket(&mut fields)?)
            }
            "flaky" => {
                failure_rate = fields.number("failureRate", 0.0..=1.0, None)?;
                (steady(&mut fields)?, bucket(&mut fields)?)
            }
            "rateLimit" => (crowd(&mut fields, MOST_CALLS)?, window(&mut fields)?),
            "contention" => (
                crowd(&mut fields, MOST_CONTENDERS)?,
                Gate::Row { version: 0 },
            ),
            _ => {
                return Err(Invalid::Type(
                    "scenario.type must be herd, outage, flaky, rateLimit or contention".into(),
                ));
            }
        };
        let separate = matches!(kind.as_str(), "herd" | "contention");
        let processes = if separate { calls } else { 1 };
        let busy_until = outage
            .as_ref()
            .map_or(0.0, |outage| outage.end)
            .max(arrivals_end);
        let time_limit = (busy_until + 600_000.0).min(DAY);
        let scenario = Self {
            calls,
            arrivals_end,
            processes: fields
                .whole("processes", 1..=MOST_CALLS, Some(processes))?
                .min(calls),
            latency: fields.number("latency", 1.0..=DAY, Some(20.0))?,
            time_limit: fields.number(
                "timeLimit",
                arrivals_end.max(1.0)..=DAY,
                Some(time_limit),
            )?,
            outage,
            failure_rate,
            gate,
        };
        fields.finish().map(|()| scenario)
    }

    pub fn calls(&self) -> u32 {
        self.calls
    }
}

fn crowd(fields: &mut Fields, most: u32) -> Result<(u32, f64), Invalid> {
    Ok((fields.whole("clients", 1..=most, None)?, 0.0))
}

fn steady(fields: &mut Fields) -> Result<(u32, f64), Invalid> {
    let rate = fields.number("rate", 0.0..=f64::INFINITY, None)?;
    let duration = fields.number("duration", 1.0..=DAY, None)?;
    let calls = (rate * duration / 1000.0).round();
    if !(1.0..=f64::from(MOST_CALLS)).contains(&calls) {
        return Err(Invalid::Range(format!(
            "scenario.rate and scenario.duration must make from 1 to {MOST_CALLS} calls"
        )));
    }
    Ok((calls as u32, duration))
}

fn bucket(fields: &mut Fields) -> Result<Gate, Invalid> {
    let capacity = fields.number("capacity", 0.001..=f64::INFINITY, Some(f64::INFINITY))?;
    let burst = fields.number(
        "burst",
        1.0..=f64::INFINITY,
        Some((capacity / 4.0).max(1.0)),
    )?;
    let refusal_cost = fields.number("refusalCost", 0.0..=1.0, Some(0.2))?;
    Ok(if capacity.is_finite() {
        Gate::Bucket {
            capacity,
            burst,
            refusal_cost,
            tokens: burst,
            filled_at: 0.0,
        }
    } else {
        Gate::Open
    })
}

fn window(fields: &mut Fields) -> Result<Gate, Invalid> {
    Ok(Gate::Window {
        limit: fields.whole("limit", 1..=u32::MAX, None)?,
        interval: fields.number("interval", 1.0..=DAY, Some(1000.0))?,
        used: 0,
        end: 0.0,
    })
}
