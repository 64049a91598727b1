//! Waiting in line: order, wake-ups, aborts and several parts at once.

use respite::classify::Verdict;
use respite::engine::Decision::{Go, Hold, Stop};
use respite::engine::StopReason;
use respite::options::Scope;
use respite::shared::{Reading, State};

use crate::support::{Host, Shared, Traffic, for_seeds};

fn one_at_a_time(options: &str) -> (Host, Shared) {
    Host::with(Scope::Limiter, &format!("concurrency=1 {options}"))
}

#[test]
fn only_the_head_is_woken_and_nobody_passes_it() {
    let (mut host, limiter) = one_at_a_time("");
    let running = host.start("", &[limiter]);
    let [head, second] = [(); 2].map(|()| host.queue("", &[limiter]));
    assert_eq!(
        (host.woken(), host.state(limiter)),
        (vec![], State::Limiting)
    );
    host.succeed(running);
    assert_eq!(host.woken(), [head]);
    assert!(matches!(host.admit(second), Hold(_)));
    host.queue("", &[limiter]);
    assert_eq!(host.admit(head), Go);
    let readings = [Reading::Held, Reading::Waiting, Reading::Admitted];
    assert_eq!(readings.map(|it| host.read(limiter, it)), [3.0, 2.0, 2.0]);
}

#[test]
fn an_aborted_waiter_frees_its_place_at_once() {
    let (mut host, limiter) = Host::with(Scope::Limiter, "limit=1 maxQueue=3");
    host.play(limiter, "+");
    let [head, second, third] = [(); 3].map(|()| host.queue("", &[limiter]));
    assert_eq!(host.knock("", &[limiter]), Stop(StopReason::QueueFull));
    host.end(second);
    assert_eq!(host.woken(), []);
    host.queue("", &[limiter]);
    host.end(head);
    assert_eq!(host.woken(), [third]);
    assert_eq!(host.admit(third), Hold(1000.0));
}

#[test]
fn a_full_queue_refuses_only_new_calls() {
    let (mut host, limiter) = one_at_a_time("maxQueue=1");
    let retrying = host.start("", &[limiter]);
    host.fail(retrying);
    host.start("", &[limiter]);
    let waiting = host.queue("", &[limiter]);
    assert_eq!(host.knock("", &[limiter]), Stop(StopReason::QueueFull));
    assert!(matches!(host.admit(retrying), Hold(_)));
    assert!(matches!(host.admit(waiting), Hold(_)));
    assert_eq!(host.read(limiter, Reading::Refused), 1.0);
}

#[test]
fn a_call_that_has_waited_in_one_line_is_not_refused_by_the_next() {
    let (mut host, first) = one_at_a_time("");
    let second = host.share(Scope::Limiter, "concurrency=1 maxQueue=0");
    let blocker = host.start("", &[first]);
    host.start("", &[second]);
    let id = host.queue("", &[first, second]);
    host.succeed(blocker);
    assert!(matches!(host.admit(id), Hold(_)));
}

#[test]
fn a_retry_goes_ahead_of_calls_that_came_later() {
    let (mut host, limiter) = Host::with(Scope::Limiter, "limit=1");
    let retrying = host.start("", &[limiter]);
    let later = host.queue("", &[limiter]);
    host.fail(retrying);
    assert_eq!(host.admit(retrying), Hold(1000.0));
    host.now = 1000.0;
    assert!(matches!(host.admit(later), Hold(_)));
    assert_eq!(host.admit(retrying), Go);
}

#[test]
fn the_order_of_arrival_survives_any_joins_and_aborts() {
    for_seeds(30, |random| {
        let (mut host, limiter) = one_at_a_time("");
        let mut running = host.start("", &[limiter]);
        let mut calls: Vec<_> = (0..60).map(|_| host.begin("", &[limiter])).collect();
        let mut joining = calls.clone();
        while !joining.is_empty() {
            host.admit(joining.remove(random.between(0.0, joining.len() as f64) as usize));
        }
        for _ in 0..20 {
            host.end(calls.remove(random.between(0.0, calls.len() as f64) as usize));
        }
        for next in calls {
            host.woken();
            host.succeed(running);
            assert_eq!((host.woken(), host.admit(next)), (vec![next], Go));
            running = next;
        }
        assert_eq!(host.read(limiter, Reading::Waiting), 0.0);
    });
}

/// A line that cost its length for each step would take hours here.
#[test]
fn a_hundred_thousand_waiters_join_and_leave() {
    let (mut host, limiter) = one_at_a_time("maxQueue=inf");
    host.start("", &[limiter]);
    let calls: Vec<_> = (0..100_000).map(|_| host.queue("", &[limiter])).collect();
    assert_eq!(host.read(limiter, Reading::Waiting), 100_000.0);
    for index in 0..calls.len() {
        host.end(calls[index * 7919 % calls.len()]);
    }
    assert_eq!(host.read(limiter, Reading::Waiting), 0.0);
}

#[test]
fn every_waiter_has_a_timer_of_its_own_and_those_far_back_look_seldom() {
    let (mut host, limiter) = one_at_a_time("");
    host.now = 500.0;
    host.start("", &[limiter]);
    let calls: Vec<_> = (0..=800).map(|_| host.queue("", &[limiter])).collect();
    assert_eq!(host.admit(calls[0]), Hold(1500.0));
    assert!(matches!(host.admit(calls[800]), Hold(50_000.0..=200_000.0)));
}

#[test]
fn a_head_that_has_stopped_asking_is_passed_over_and_may_return() {
    let (mut host, limiter) = Host::with(Scope::Limiter, "limit=1 interval=5000");
    host.play(limiter, "+");
    let [silent, second, third] = [(); 3].map(|()| host.queue("", &[limiter]));
    host.now = 6000.0;
    host.admit(second);
    assert_eq!(host.woken(), []);
    host.now = 6100.0;
    host.admit(second);
    assert_eq!((host.woken(), host.admit(second)), (vec![second], Go));
    assert_eq!(host.admit(silent), Hold(11_100.0));
    host.now = 11_100.0;
    host.admit(third);
    assert_eq!(host.admit(silent), Go);
}

#[test]
fn the_retry_window_ends_a_retrys_wait_and_not_a_first_attempts() {
    let (mut host, limiter) = Host::with(Scope::Limiter, "limit=2");
    host.now = 100.0;
    let [punctual, late] = [(); 2].map(|()| host.start("retryWindow=500 baseDelay=0", &[limiter]));
    for id in [punctual, late] {
        host.fail(id);
        assert_eq!(host.admit(id), Hold(600.0));
    }
    let fresh = host.queue("retryWindow=500", &[limiter]);
    for (id, time) in [(punctual, 600.0), (late, 1100.0)] {
        host.now = time;
        assert_eq!(host.admit(id), Stop(StopReason::RetryWindow));
        host.end(id);
    }
    assert_eq!(host.admit(fresh), Go);
}

#[test]
fn an_attempt_takes_from_all_of_its_parts_or_from_none() {
    let (mut host, ample) = Host::with(Scope::Limiter, "limit=1");
    let busy = host.share(Scope::Limiter, "concurrency=1");
    host.start("", &[busy]);
    host.queue("", &[ample, busy]);
    assert_eq!(host.knock("", &[ample]), Go);
}

#[test]
fn a_call_that_falls_back_to_an_earlier_line_blocks_no_later_one() {
    let (mut host, chat) = Host::with(Scope::Limiter, "limit=1");
    let overall = host.share(Scope::Limiter, "concurrency=1");
    let running = host.start("", &[overall]);
    let id = host.queue("", &[chat, overall]);
    host.play(chat, "+");
    host.succeed(running);
    assert_eq!(host.admit(id), Hold(1000.0));
    assert_eq!(host.knock("", &[overall]), Go);
}

#[test]
fn a_circuit_that_opens_refuses_those_in_line() {
    let (mut host, limiter) = one_at_a_time("");
    let breaker = host.share(Scope::Breaker, "consecutiveFailures=1");
    let running = host.start("", &[breaker, limiter]);
    let waiting = host.queue("", &[breaker, limiter]);
    host.fail(running);
    assert_eq!(host.admit(waiting), Stop(StopReason::CircuitOpen));
}

#[test]
fn limiters_in_opposite_orders_do_not_deadlock() {
    let (mut host, left) = one_at_a_time("");
    let right = host.share(Scope::Limiter, "concurrency=1");
    let mut traffic = Traffic::default();
    for _ in 0..20 {
        traffic.add(0.0, "", &[left, right]);
        traffic.add(0.0, "", &[right, left]);
    }
    traffic.run(&mut host, |_| (10.0, Verdict::default()));
    assert_eq!((traffic.ends, host.now), (vec![Go; 40], 400.0));
}

#[test]
fn a_broadcast_keeps_both_the_chats_rate_and_the_overall_one() {
    let (mut host, chats) = Host::with(Scope::Limiter, "limit=1");
    let overall = host.share(Scope::Limiter, "limit=30");
    let mut traffic = Traffic::default();
    for message in 0..300 {
        traffic.add(0.0, "", &[chats.key(message / 3), overall]);
    }
    traffic.run(&mut host, |_| (10.0, Verdict::default()));
    let starts = &traffic.starts;
    assert!(starts.windows(31).all(|it| it[30].time - it[0].time >= 1e3));
    for chat in 0..100 {
        let own: Vec<_> = starts.iter().filter(|it| it.call / 3 == chat).collect();
        assert!(own.windows(2).all(|it| it[1].time - it[0].time >= 1e3));
        assert!(own.iter().map(|it| it.call % 3).eq(0..3), "{own:?}");
    }
    assert!(host.now < 12_000.0, "{}", host.now);
}

#[test]
fn a_retry_whose_turn_comes_as_its_window_ends_may_go() {
    let (mut host, limiter) = Host::with(Scope::Limiter, "limit=1");
    let id = host.start("retryWindow=1000 baseDelay=0", &[limiter]);
    host.fail(id);
    assert_eq!(host.admit(id), Hold(1000.0));
    host.now = 1000.0;
    assert_eq!(host.admit(id), Go);
}
