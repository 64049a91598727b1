//! The rate limiter: its window, its bucket, its cap and the server's own word.

use respite::classify::Verdict;
use respite::engine::Decision::{Go, Hold, Stop};
use respite::engine::{Opinion, StopReason};
use respite::options::Scope;
use respite::shared::{Reading, State};

use crate::support::{Host, Shared, Traffic, asking, for_seeds, pick, response};

/// When calls start that arrive at these times with these costs, and take 10 ms.
fn start_times(options: &str, calls: &[(f64, f64)]) -> Vec<f64> {
    let (mut host, limiter) = Host::with(Scope::Limiter, options);
    let mut traffic = Traffic::default();
    for (time, cost) in calls {
        traffic.add(*time, &format!("cost={cost}"), &[limiter]);
    }
    traffic.run(&mut host, |_| (10.0, Verdict::default()));
    assert!(traffic.starts.iter().map(|it| it.call).eq(0..calls.len()));
    traffic.starts.iter().map(|start| start.time).collect()
}

fn at_once(options: &str, costs: &[f64]) -> Vec<f64> {
    let calls: Vec<_> = costs.iter().map(|&cost| (0.0, cost)).collect();
    start_times(options, &calls)
}

fn random_calls(random: &mut respite::random::Random) -> Vec<(f64, f64)> {
    let mut time = 0.0;
    let call = |_| {
        time += pick(random, &[0.0, 0.0, 0.0, 1.0, 130.0, 999.0, 4000.0]);
        (time, pick(random, &[0.0, 0.5, 1.0, 1.0, 3.0]))
    };
    (0..120).map(call).collect()
}

fn report(host: &mut Host, limiter: Shared, remaining: u32, seconds: u32) {
    let header = format!("ratelimit: api;r={remaining};t={seconds}");
    host.once(limiter, response(200).headers(&header).verdict());
}

#[test]
fn with_no_limits_nothing_waits() {
    assert_eq!(at_once("", &[1e9; 50]), [0.0; 50]);
}

#[test]
fn a_window_admits_its_limit_in_each_interval() {
    assert_eq!(at_once("limit=2", &[1.0; 5]), [0.0, 0.0, 1e3, 1e3, 2e3]);
    assert_eq!(
        at_once("limit=1 interval=70", &[1.0; 3]),
        [0.0, 70.0, 140.0]
    );
}

#[test]
fn the_window_slides() {
    let calls = [0.0, 900.0, 950.0, 1000.0].map(|time| (time, 1.0));
    assert_eq!(start_times("limit=2", &calls), [0.0, 900.0, 1000.0, 1900.0]);
}

#[test]
fn a_bucket_admits_its_burst_and_then_its_rate() {
    let expected = [0.0, 0.0, 0.0, 100.0, 200.0];
    assert_eq!(at_once("limit=10 burst=3", &[1.0; 5]), expected);
    let rested = [0.0, 9000.0, 9000.0, 9000.0].map(|time| (time, 1.0));
    assert_eq!(
        start_times("limit=10 burst=2", &rested)[2..],
        [9000.0, 9100.0]
    );
}

#[test]
fn a_cheap_call_does_not_pass_a_costly_one() {
    assert_eq!(at_once("limit=5", &[3.0, 3.0, 1.0]), [0.0, 1e3, 1e3]);
    assert_eq!(
        at_once("limit=10 burst=5", &[3.0, 5.0, 1.0]),
        [0.0, 300.0, 400.0]
    );
    assert_eq!(
        at_once("limit=2 ignoreCost=true", &[9.0; 3]),
        [0.0, 0.0, 1e3]
    );
}

#[test]
fn a_cost_that_could_never_fit_is_refused() {
    for options in ["limit=5", "limit=100 burst=5"] {
        let (mut host, limiter) = Host::with(Scope::Limiter, options);
        assert_eq!(
            host.knock("cost=5.5", &[limiter]),
            Stop(StopReason::CostTooHigh)
        );
        assert_eq!(host.knock("cost=5", &[limiter]), Go);
    }
}

/// The model tries every earlier start, so it shows both that the limit holds in every window and
/// that no call waits longer than it must.
#[test]
fn a_window_starts_each_call_at_the_first_moment_that_keeps_the_rate() {
    for_seeds(20, |random| {
        let limit = pick(random, &[3.0, 4.5, 10.0]);
        let calls = random_calls(random);
        let times = start_times(&format!("limit={limit}"), &calls);
        for (index, &(arrival, _)) in calls.iter().enumerate() {
            let mut earliest = arrival;
            let mut cost = calls[index].1;
            for earlier in (0..index).rev() {
                cost += calls[earlier].1;
                earliest = earliest.max(times[earlier] + if cost > limit { 1e3 } else { 0.0 });
            }
            assert_eq!(times[index], earliest, "call {index}");
        }
    });
}

#[test]
fn a_bucket_starts_each_call_as_soon_as_it_has_the_tokens() {
    for_seeds(20, |random| {
        let burst = pick(random, &[3.0, 8.0]);
        let calls = random_calls(random);
        let times = start_times(&format!("limit=4 burst={burst}"), &calls);
        let (mut tokens, mut last) = (burst, 0.0);
        for (&(arrival, cost), time) in calls.iter().zip(times) {
            let earliest = arrival.max(last + (cost - tokens).max(0.0) * 250.0);
            assert!((time - earliest).abs() < 1e-6, "{time} is not {earliest}");
            tokens = burst.min(tokens + (time - last) / 250.0) - cost;
            last = time;
        }
    });
}

#[test]
fn concurrency_caps_running_attempts() {
    assert_eq!(
        at_once("concurrency=2", &[1.0; 5]),
        [0.0, 0.0, 10.0, 10.0, 20.0]
    );
}

#[test]
fn a_permit_comes_back_once_however_the_attempt_ends() {
    let (mut host, limiter) = Host::with(Scope::Limiter, "concurrency=1");
    let backing_off = host.start("", &[limiter]);
    host.fail(backing_off);
    let aborted = host.start("", &[limiter]);
    host.end(backing_off);
    assert_eq!(host.read(limiter, Reading::Running), 1.0);
    host.end(aborted);
    host.play(limiter, "+-");
    assert_eq!(host.read(limiter, Reading::Running), 0.0);
}

#[test]
fn a_limiter_that_is_listed_twice_limits_once() {
    let (mut host, limiter) = Host::with(Scope::Limiter, "limit=2");
    let id = host.begin("", &[]);
    let joined = [(); 2].map(|()| {
        let lane = host.lane(limiter);
        host.engine.join(id, lane)
    });
    assert_eq!((joined, host.admit(id)), ([true, false], Go));
    let alone = host.begin("", &[]);
    assert_eq!([id, alone].map(|it| host.engine.seats(it)), [1, 0]);
    assert_eq!(host.knock("", &[limiter]), Go);
}

#[test]
fn retry_after_pauses_every_limiter_of_the_call() {
    let (mut host, chat) = Host::with(Scope::Limiter, "");
    let overall = host.share(Scope::Limiter, "");
    host.now = 100.0;
    let [first, second] = [(); 2].map(|()| host.start("", &[chat, overall]));
    host.answer(first, asking(5000.0));
    host.answer(second, asking(1000.0));
    assert_eq!(host.knock("", &[chat]), Hold(5100.0));
    assert_eq!(host.knock("", &[overall]), Hold(5100.0));
    assert_eq!(host.knock("", &[chat.key("other")]), Go);
    assert_eq!(host.state(chat), State::Paused);
    host.now = 5100.0;
    assert_eq!(host.state(chat), State::Idle);
}

#[test]
fn one_wild_header_pauses_no_longer_than_max_retry_after() {
    let (mut host, limiter) = Host::with(Scope::Limiter, "");
    host.once(limiter, asking(1e12));
    assert_eq!(host.knock("", &[limiter]), Hold(60_000.0));
    report(&mut host, limiter.key("quota"), 0, 900_000);
    assert_eq!(host.knock("", &[limiter.key("quota")]), Hold(60_000.0));
}

#[test]
fn a_polling_interval_pauses_nobody_else() {
    let (mut host, limiter) = Host::with(Scope::Limiter, "");
    let id = host.start("", &[limiter]);
    let later = Opinion {
        retry: Some(true),
        after: Some(5000.0),
        ..Opinion::default()
    };
    host.judge(id, Verdict::default(), later);
    assert_eq!(host.knock("", &[limiter]), Go);
}

#[test]
fn an_ample_quota_slows_nothing() {
    let (mut host, limiter) = Host::with(Scope::Limiter, "");
    report(&mut host, limiter, 1000, 60);
    host.play(limiter, &"+".repeat(801));
    assert!(matches!(host.knock("", &[limiter]), Hold(_)));
}

#[test]
fn a_low_quota_is_spread_until_its_reset_and_never_overdrawn() {
    let (mut host, limiter) = Host::with(Scope::Limiter, "");
    host.now = 1000.0;
    report(&mut host, limiter, 3, 8);
    for time in [3000.0, 5000.0, 7000.0, 9000.0] {
        assert_eq!(host.knock("", &[limiter]), Hold(time));
        host.now = time;
        host.play(limiter, "+");
    }
    host.play(limiter, "++++");
}

#[test]
fn running_attempts_count_against_the_quota() {
    let (mut host, limiter) = Host::with(Scope::Limiter, "");
    for _ in 0..5 {
        host.start("", &[limiter]);
    }
    report(&mut host, limiter, 3, 8);
    assert_eq!(host.knock("", &[limiter]), Hold(8000.0));
}
