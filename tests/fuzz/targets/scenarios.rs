//! Any scenario under any options is refused, or gives a report that adds up and repeats.
#![no_main]

use std::collections::BTreeMap;

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use respite::classify::Kind;
use respite::options::{Name, Scope, Settings, Value};
use respite::simulator::{Field, Policy, Report, Scenario, Simulation};

/// Small runs try more shapes in the same time.
const MOST_CALLS: u32 = 100;
const MOST_EVENTS: u32 = 2000;

const TYPES: [(&str, &str); 5] = [
    ("herd", "clients outage"),
    ("outage", "rate duration outage"),
    ("flaky", "rate duration failureRate"),
    ("rateLimit", "clients limit"),
    ("contention", "clients"),
];
const OPTIONAL: [&str; 8] = [
    "processes",
    "latency",
    "timeLimit",
    "capacity",
    "burst",
    "refusalCost",
    "outageStart",
    "interval",
];
const WORDS: [&str; 5] = ["linear", "fibonacci", "equal", "decorrelated", "none"];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    check(&mut Unstructured::new(input)).ok();
});

fn check(input: &mut Unstructured) -> Result<()> {
    let scenario = Scenario::new(fields(input)?).ok();
    let Some(scenario) = scenario.filter(|it| it.calls() <= MOST_CALLS) else {
        return Ok(());
    };
    let mut parts = Vec::new();
    for scope in [
        Scope::Breaker,
        Scope::Budget,
        Scope::Pacer,
        Scope::Limiter,
        Scope::Limiter,
    ] {
        if input.arbitrary()? {
            parts.push(settings(input, scope)?);
        }
    }
    parts.retain(|part| part.lack().is_none());
    let scope = *input.choose(&[Scope::Fetch, Scope::Retry])?;
    let policy = Policy::new(settings(input, scope)?, parts);
    let seed = input.arbitrary::<i8>()?.into();
    let run = || {
        let mut simulation = Simulation::new(&scenario, &policy, seed, 3).ok()?;
        simulation.advance(MOST_EVENTS).ok()?;
        Some(simulation.report())
    };
    let report = run();
    report.iter().for_each(check_report);
    // A NaN anywhere fails this too.
    assert_eq!(report, run());
    Ok(())
}

fn check_report(report: &Report) {
    let summary = &report.summary;
    let gave_up: u32 = report.gave_up.values().sum();
    assert_eq!(
        summary.succeeded + gave_up + summary.unfinished,
        summary.calls
    );
    assert!(summary.succeeded + summary.wasted_retries <= summary.requests);
    let attempts = report.timelines.iter().flat_map(|it| &it.attempts);
    let numbers = attempts
        .flat_map(|it| {
            [
                it.start,
                it.end - it.start,
                it.held,
                it.delay.unwrap_or(0.0),
            ]
        })
        .chain(
            summary
                .latency
                .iter()
                .flat_map(|it| [it.mean, it.p50, it.max - it.p99]),
        )
        .chain(summary.time_to_recover)
        .chain([summary.duration, summary.peak_load, report.load.interval]);
    for number in numbers {
        assert!(number.is_finite() && number >= 0.0, "{report:?}");
    }
}

/// Mostly a plausible number, and sometimes any at all.
fn number(input: &mut Unstructured) -> Result<f64> {
    let scale = *input.choose(&[1.0, 100.0, 1.0 / 128.0, 1e5, f64::INFINITY])?;
    if scale.is_finite() {
        Ok(f64::from(input.arbitrary::<u8>()?) * scale)
    } else {
        input.arbitrary()
    }
}

fn fields(input: &mut Unstructured) -> Result<BTreeMap<String, Field>> {
    let (kind, required) = *input.choose(&TYPES)?;
    let mut fields = BTreeMap::from([("type".into(), Field::Text(kind.into()))]);
    let mut names: Vec<_> = required.split(' ').collect();
    for _ in 0..input.int_in_range(0..=5)? {
        names.push(input.choose(&OPTIONAL)?);
    }
    for name in names {
        fields.insert(name.into(), Field::Number(number(input)?));
    }
    Ok(fields)
}

/// Whatever the engine's checks let through.
fn settings(input: &mut Unstructured, scope: Scope) -> Result<Settings> {
    let names = (0..).map_while(Name::from_code);
    let names: Vec<_> = names.filter(|name| name.belongs_to(scope)).collect();
    let mut settings = Settings::new(scope);
    for _ in 0..input.int_in_range(0..=7)? {
        let name = *input.choose(&names)?;
        let kind = Kind::from_code(40 - input.int_in_range(0..=40)?);
        let value = match input.int_in_range(0..=7)? {
            6 => Value::text(input.choose(&WORDS)?),
            7 => Value::boolean(input.arbitrary()?),
            _ => Value::number(number(input)?),
        };
        settings.set(name, kind, value).ok();
    }
    Ok(settings)
}
