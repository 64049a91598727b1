//! The simulator through its Rust API. The Node tests beside this file cover the built package.

use std::collections::BTreeMap;

use respite::options::{Name, Scope, Settings, Value};
use respite::random::Random;
use respite::simulator::{Answer, Field, Policy, Report, Scenario, Simulation};

fn scenario(kind: &str, numbers: &[(&str, f64)]) -> Scenario {
    let mut fields: BTreeMap<_, _> = numbers
        .iter()
        .map(|&(name, number)| (name.to_owned(), Field::Number(number)))
        .collect();
    fields.insert("type".into(), Field::Text(kind.into()));
    Scenario::new(fields).unwrap()
}

fn settings(scope: Scope, numbers: &[(Name, f64)]) -> Settings {
    let mut settings = Settings::new(scope);
    for &(name, number) in numbers {
        settings.set(name, None, Value::number(number)).unwrap();
    }
    settings
}

fn run(scenario: &Scenario, policy: &Policy, seed: i64, slice: u32) -> Report {
    let mut simulation = Simulation::new(scenario, policy, seed, 1000).unwrap();
    while !simulation.advance(slice).unwrap() {}
    simulation.report()
}

/// A small scenario and a policy, each with a random choice of features.
fn draw(seed: u64) -> (Scenario, Settings, Vec<Settings>) {
    let mut random = Random::new(seed, 0);
    let mut whole = |low: f64, high: f64| random.between(low, high + 1.0).floor();
    let clients = ("clients", whole(1.0, 60.0));
    let (rate, duration) = (("rate", whole(1.0, 20.0)), ("duration", 3000.0));
    let (outage, capacity) = (
        ("outage", whole(0.0, 20_000.0)),
        ("capacity", whole(1.0, 50.0)),
    );
    let (kind, mut fields) = match seed % 5 {
        0 => ("herd", vec![clients, outage, capacity]),
        1 => (
            "outage",
            vec![rate, duration, outage, ("outageStart", 500.0), capacity],
        ),
        2 => (
            "flaky",
            vec![rate, duration, ("failureRate", whole(0.0, 10.0) / 10.0)],
        ),
        3 => ("rateLimit", vec![clients, ("limit", whole(1.0, 10.0))]),
        _ => ("contention", vec![clients]),
    };
    fields.extend([
        ("processes", whole(1.0, 4.0).powi(3)),
        ("timeLimit", whole(3000.0, 90_000.0)),
    ]);
    let mut options = vec![
        (Name::MaxRetries, whole(0.0, 30.0)),
        (Name::BaseDelay, whole(0.0, 500.0)),
        (Name::AttemptTimeout, whole(0.0, 60.0)),
        (Name::TotalTimeout, whole(0.0, 30_000.0)),
        (Name::RetryWindow, whole(0.0, 30_000.0)),
    ];
    let limits = [
        (Name::Limit, whole(1.0, 20.0)),
        (Name::Concurrency, 3.0),
        (Name::MaxQueue, 30.0),
    ];
    let mut parts = vec![
        settings(Scope::Breaker, &[]),
        settings(Scope::Budget, &[]),
        settings(Scope::Pacer, &[]),
        settings(Scope::Limiter, &limits),
    ];
    options.retain(|_| whole(0.0, 2.0) == 0.0);
    parts.retain(|_| whole(0.0, 1.0) == 0.0);
    (
        scenario(kind, &fields),
        settings(Scope::Fetch, &options),
        parts,
    )
}

#[test]
fn every_call_is_accounted_for_and_the_timelines_bear_out_the_totals() {
    for seed in 0..500 {
        let (scenario, options, parts) = draw(seed);
        let policy = Policy::new(options, parts);
        let Report {
            summary,
            gave_up,
            timelines,
            load,
            ..
        } = run(&scenario, &policy, 1, u32::MAX);
        let gave_up: u32 = gave_up.values().sum();
        assert_eq!(
            summary.succeeded + gave_up + summary.unfinished,
            summary.calls,
            "{seed}"
        );
        assert_eq!(timelines.len() as u32, summary.calls, "{seed}");
        let unfinished = timelines
            .iter()
            .filter(|timeline| timeline.end.is_none())
            .count();
        assert_eq!(unfinished as u32, summary.unfinished, "{seed}");

        let attempts = || timelines.iter().flat_map(|timeline| &timeline.attempts);
        let served = attempts()
            .filter(|attempt| attempt.answer == Answer::Served)
            .count();
        assert_eq!(served as u32, summary.succeeded, "{seed}");
        assert!(
            attempts().all(|attempt| attempt.held >= 0.0 && attempt.start <= attempt.end),
            "{seed}"
        );
        assert!(
            attempts().all(|attempt| attempt.end <= summary.duration),
            "{seed}"
        );
        if summary.unfinished == 0 {
            assert_eq!(attempts().count() as u32, summary.requests, "{seed}");
        }
        let arrived: u32 = [load.served, load.refused, load.failed]
            .iter()
            .flatten()
            .sum();
        assert!(arrived <= summary.requests, "{seed}");
    }
}

#[test]
fn calls_that_share_nothing_fare_as_they_do_with_a_budget_that_never_runs_out() {
    let endless = settings(Scope::Budget, &[(Name::Floor, 1e12)]);
    for (kind, fields) in [
        (
            "herd",
            &[("clients", 50.0), ("outage", 5000.0), ("capacity", 10.0)][..],
        ),
        (
            "rateLimit",
            &[("clients", 50.0), ("limit", 5.0), ("processes", 50.0)],
        ),
        ("contention", &[("clients", 50.0)]),
    ] {
        for seed in 0..50 {
            let report = |parts| {
                run(
                    &scenario(kind, fields),
                    &Policy::new(draw(seed).1, parts),
                    1,
                    u32::MAX,
                )
            };
            assert_eq!(
                report(vec![]),
                report(vec![endless.clone()]),
                "{kind} {seed}"
            );
        }
    }
}

#[test]
fn how_a_run_is_sliced_changes_nothing() {
    for seed in 0..50 {
        let (scenario, options, parts) = draw(seed);
        let policy = Policy::new(options, parts);
        assert_eq!(
            run(&scenario, &policy, 7, 1),
            run(&scenario, &policy, 7, u32::MAX),
            "{seed}"
        );
    }
}

#[test]
fn the_server_sees_requests_in_order_however_long_the_waits() {
    // Were any request handled early or late, some second would serve more or fewer than its one.
    let scenario = scenario(
        "rateLimit",
        &[("clients", 200.0), ("limit", 1.0), ("timeLimit", 8e7)],
    );
    let options = [
        (Name::MaxRetries, f64::INFINITY),
        (Name::MaxDelay, 200_000.0),
    ];
    let report = run(
        &scenario,
        &Policy::new(settings(Scope::Retry, &options), vec![]),
        1,
        u32::MAX,
    );
    let mut by_second = BTreeMap::<u64, Vec<_>>::new();
    for attempt in report
        .timelines
        .iter()
        .flat_map(|timeline| &timeline.attempts)
    {
        let arrival = (attempt.start + attempt.end) / 2.0;
        by_second
            .entry((arrival / 1000.0) as u64)
            .or_default()
            .push((arrival, attempt.answer));
    }
    assert_eq!(report.summary.succeeded, 200);
    for requests in by_second.values_mut() {
        requests.sort_by(|a, b| a.0.total_cmp(&b.0));
        assert_eq!(requests[0].1, Answer::Served);
        assert!(
            requests[1..]
                .iter()
                .all(|request| request.1 == Answer::Throttled)
        );
    }
}

#[test]
fn a_call_that_never_reaches_the_server_does_not_hold_up_the_run() {
    let scenario = scenario("herd", &[("clients", 1.0), ("outage", 0.0)]);
    let options = [
        (Name::MaxRetries, f64::INFINITY),
        (Name::BaseDelay, 0.0),
        (Name::AttemptTimeout, 1.0),
    ];
    let policy = Policy::new(settings(Scope::Retry, &options), vec![]);
    let mut simulation = Simulation::new(&scenario, &policy, 1, 0).unwrap();
    assert_eq!(simulation.advance(10), Ok(false));
    assert_eq!(simulation.report().summary.requests, 10);
}
