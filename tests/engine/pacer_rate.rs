//! How the pacer sets its rate: the rules of docs/pacer.md, seen in the times of the retries.

use respite::classify::{Kind, Verdict};
use respite::engine::Decision::{Go, Hold};
use respite::options::Scope;
use respite::random::Random;
use respite::shared::State;

use crate::support::{Host, Start, Traffic};

const BEGIN: f64 = 100_000.0;
const LATENCY: f64 = 1.0;

/// When each retry of a batch went out, counted from the batch's start. The batch's first attempts
/// fail with `kind`, and `answer` gets the number and time of each retry.
fn retries(
    batch: usize,
    kind: Kind,
    newcomers: &[f64],
    mut answer: impl FnMut(usize, f64) -> Option<Kind>,
) -> Vec<f64> {
    let (mut host, pacer) = Host::with(Scope::Pacer, "maxHold=1000000");
    let mut traffic = Traffic::default();
    for time in std::iter::repeat_n(&0.0, batch).chain(newcomers) {
        traffic.add(BEGIN + time, "maxDelay=1 maxRetries=100", &[pacer]);
    }
    let mut times = Vec::new();
    traffic.run(&mut host, |start: Start| {
        let failure = if start.attempt == 1 {
            (start.call < batch).then_some(kind)
        } else {
            times.push(start.time - BEGIN);
            answer(times.len() - 1, start.time - BEGIN)
        };
        (LATENCY, failure.map(Verdict::failure).unwrap_or_default())
    });
    times
}

/// Retries a second, as the gap after this one shows it.
fn rate_after(times: &[f64], retry: usize) -> f64 {
    1000.0 / (times[retry + 1] - times[retry])
}

#[track_caller]
fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!(
        (actual / expected - 1.0).abs() <= tolerance,
        "{actual} is not near {expected}"
    );
}

/// How many failures in a row start the pacing, after calls with these outcomes.
fn failures_to_start(history: &str, kind: Kind) -> usize {
    let (mut host, pacer) = Host::with(Scope::Pacer, "");
    host.start("", &[pacer]);
    host.play(pacer, history);
    assert_eq!(host.state(pacer), State::Idle);
    let paces = |_: &usize| {
        host.once(pacer, Verdict::failure(kind));
        host.state(pacer) == State::Pacing
    };
    (1..100).find(paces).expect("it never paces")
}

#[test]
fn it_starts_after_six_failures_in_a_row_or_up_to_twenty_where_they_are_common() {
    let settled = |pattern: &str| pattern.repeat(200) + &"+".repeat(20);
    assert_eq!(failures_to_start("", Kind::Server), 6);
    assert_eq!(failures_to_start(&settled("-+++++++++"), Kind::Server), 8);
    assert_eq!(failures_to_start(&settled("-+"), Kind::Server), 20);
    assert_eq!(failures_to_start(&settled("-+"), Kind::Throttled), 6);
}

#[test]
fn it_stops_once_failures_are_rare_and_few_calls_are_owed_a_retry() {
    for (owed, expected) in [(0, State::Idle), (1, State::Idle), (2, State::Pacing)] {
        let (mut host, pacer) = Host::with(Scope::Pacer, "");
        host.start("", &[pacer]);
        for _ in 0..owed {
            let id = host.start("", &[pacer]);
            host.fail(id);
        }
        host.play(pacer, &"-".repeat(30));
        host.play(pacer, &"+".repeat(8));
        assert_eq!(host.state(pacer), State::Pacing);
        host.play(pacer, "+");
        assert_eq!(host.state(pacer), expected, "{owed}");
    }
}

#[test]
fn a_probe_waits_half_the_time_that_the_trouble_has_lasted_up_to_eight_seconds() {
    let down = |retry, _| (retry < 15).then_some(Kind::Server);
    let times = retries(50, Kind::Server, &[], down);
    for pair in times[..16].windows(2) {
        let expected = (pair[0] / 2.0).clamp(1000.0 / 3.0, 8000.0);
        assert_near(pair[1] - pair[0] - LATENCY, expected, 1e-6);
    }
    assert!(times[15] > 40_000.0);
}

#[test]
fn recovery_begins_at_the_rate_that_empties_the_line_in_fifteen_seconds_and_speeds_up() {
    let times = retries(601, Kind::Server, &[], |_, _| None);
    assert_near(rate_after(&times, 0), 40.0, 0.05);
    assert_near(rate_after(&times, 101), 90.0, 0.01);
}

#[test]
fn a_failure_sets_the_rate_from_the_successes_and_it_then_grows_ever_faster() {
    for (kind, kept) in [(Kind::Server, 0.5), (Kind::Throttled, 0.82)] {
        let times = retries(1500, kind, &[], |retry, _| (retry == 200).then_some(kind));
        let recent = times[..200].iter().map(|time| (time - times[200]) / 400.0);
        let goodput = recent.map(f64::exp).sum::<f64>() / 0.4;
        let rate = rate_after(&times, 202);
        assert_near(rate, kept * goodput, 0.02);

        for retry in [210, 400] {
            let step = rate_after(&times, retry + 1) - rate_after(&times, retry);
            assert_near(
                step,
                0.06 * (1.0 + (times[retry] - times[200]) / 700.0),
                0.03,
            );
        }
    }
}

#[test]
fn once_throttled_it_does_not_slow_for_a_failure_of_another_kind() {
    let one_fails = |retry, _| (retry == 200).then_some(Kind::Server);
    let times = retries(1500, Kind::Throttled, &[], one_fails);
    assert!(rate_after(&times, 202) > rate_after(&times, 198));
}

#[test]
fn successful_first_attempts_pay_for_retries_unless_the_route_is_throttled() {
    // A hundred in 20 ms, in which the rate alone lets one or two retries go.
    let newcomers: Vec<_> = (0..100).map(|call| 100.0 + f64::from(call) / 5.0).collect();
    let early = |kind| {
        let times = retries(200, kind, &newcomers, |_, _| None);
        times.iter().filter(|&&time| time < 122.0).count()
    };
    let (paid, unpaid) = (early(Kind::Server), early(Kind::Throttled));
    assert!((45..=70).contains(&paid), "{paid}");
    assert!(unpaid <= 1, "{unpaid}");
}

#[test]
fn failures_that_load_does_not_cause_stop_holding_the_line_back() {
    for (kind, share) in [(Kind::Server, 0.1), (Kind::Throttled, 0.3)] {
        let mut random = Random::new(1, 0);
        let flaky = |_, _| (random.between(0.0, 1.0) < share).then_some(kind);
        let times = retries(2000, kind, &[], flaky);
        assert!(times[times.len() - 1] < 30_000.0, "{:?}", times.last());
    }
}

/// A server that has room for one retry in each `gap`, and for a few at once.
fn with_capacity(gap: f64, kind: Kind) -> impl FnMut(usize, f64) -> Option<Kind> {
    let mut full_until = 0.0_f64;
    move |_, time| {
        if full_until > time + 3.0 * gap {
            return Some(kind);
        }
        full_until = full_until.max(time) + gap;
        None
    }
}

#[test]
fn a_line_that_capacity_holds_back_uses_most_of_it_and_wastes_little_on_trials() {
    for kind in [Kind::Server, Kind::Throttled] {
        let times = retries(2000, kind, &[], with_capacity(50.0, kind));
        let (wasted, took) = (times.len() - 2000, times[times.len() - 1]);
        assert!(wasted < 200 && took < 130_000.0, "{wasted} in {took}");
    }
}

#[test]
fn a_proven_trial_outlasts_a_run_of_failures() {
    let mut random = Random::new(1, 0);
    let flaky = |retry, _| {
        let fails = random.between(0.0, 1.0) < 0.1 || (1000..1012).contains(&retry);
        fails.then_some(Kind::Server)
    };
    let times = retries(4000, Kind::Server, &[], flaky);
    let next_thousand = times[2000] - times[1000];
    assert!(next_thousand < 5000.0, "{next_thousand}");
}

#[test]
fn an_outage_is_met_with_probes_whatever_went_before() {
    for (kind, share) in [(Kind::Throttled, 0.0), (Kind::Server, 0.3)] {
        let mut random = Random::new(1, 0);
        let mut outage = 0.0..0.0;
        let server = |retry, time| {
            if retry == 1000 {
                outage = time..time + 18_000.0;
            }
            let fails = random.between(0.0, 1.0) < share || outage.contains(&time);
            fails.then_some(Kind::Server)
        };
        let times = retries(3000, kind, &[], server);
        let wasted = times.iter().filter(|time| outage.contains(time)).count();
        assert!((6..=32).contains(&wasted), "{wasted}");
    }
}

#[test]
fn a_late_retry_catches_up_by_five_milliseconds_at_most() {
    for (late, made_up) in [(3.0, 3.0), (100.0, 5.0)] {
        let (mut host, pacer) = Host::with(Scope::Pacer, "");
        host.now = BEGIN;
        let calls = host.fail_together::<9>(pacer);
        let gap = 1000.0 / 3.0;
        host.now += gap + late;
        assert_eq!(host.admit(calls[0]), Go);
        assert_eq!(host.admit(calls[1]), Hold(host.now - made_up + gap));
    }
}
