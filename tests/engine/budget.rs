//! The retry budget.

use respite::classify::{Kind, Verdict};
use respite::engine::Decision::{Go, Stop, Wait};
use respite::engine::{Opinion, StopReason};
use respite::options::Scope;
use respite::shared::{Reading, State};

use crate::support::{Host, Shared};

/// How many retries one more call gets, if it always fails.
fn retries_granted(host: &mut Host, budget: Shared) -> usize {
    let id = host.start("maxRetries=1000", &[budget]);
    let mut granted = 0;
    loop {
        match host.fail(id) {
            Wait(_) => assert_eq!(host.admit(id), Go),
            end => {
                assert_eq!(end, Stop(StopReason::Budget));
                host.end(id);
                return granted;
            }
        }
        granted += 1;
    }
}

#[test]
fn retries_are_a_tenth_of_calls_plus_a_floor() {
    for (calls, retries) in [(1, 10), (9, 10), (10, 11), (200, 30)] {
        let (mut host, budget) = Host::with(Scope::Budget, "");
        host.play(budget, &"+".repeat(calls - 1));
        assert_eq!(retries_granted(&mut host, budget), retries, "{calls}");
    }
}

#[test]
fn a_drained_budget_refills_with_time_alone() {
    let (mut host, budget) = Host::with(Scope::Budget, "ratio=0 floor=3");
    for _ in 0..30 {
        assert_eq!(retries_granted(&mut host, budget), 3);
        for _ in 0..19 {
            host.now += 500.0;
            assert_eq!(host.state(budget), State::Exhausted);
        }
        host.now += 500.0;
        assert_eq!(host.state(budget), State::Available);
    }
}

#[test]
fn retries_expire_one_window_after_each_was_made() {
    let (mut host, budget) = Host::with(Scope::Budget, "ratio=0 floor=3 window=1000");
    host.play(budget, "-");
    host.now = 600.0;
    host.play(budget, "--");
    host.now = 1000.0;
    assert_eq!(retries_granted(&mut host, budget), 1);
    host.now = 1600.0;
    assert_eq!(retries_granted(&mut host, budget), 2);
}

#[test]
fn a_drained_budget_lets_first_attempts_through_and_they_refill_it() {
    let (mut host, budget) = Host::with(Scope::Budget, "ratio=0.25 floor=0");
    let granted = [(); 8].map(|()| retries_granted(&mut host, budget));
    assert_eq!(granted, [0, 0, 0, 1, 0, 0, 0, 1]);
    assert_eq!(host.read(budget, Reading::Refused), 8.0);
    assert_eq!(host.read(budget, Reading::Admitted), 10.0);
}

#[test]
fn a_call_that_stops_anyway_spends_nothing() {
    let (mut host, budget) = Host::with(Scope::Budget, "ratio=0 floor=1");
    let id = host.start("maxRetries=0", &[budget]);
    host.fail(id);
    host.once(budget, Verdict::failure(Kind::Rejected));
    let breaker = host.share(Scope::Breaker, "consecutiveFailures=1");
    let id = host.start("", &[breaker, budget]);
    assert_eq!(host.fail(id), Stop(StopReason::CircuitOpen));
    assert_eq!(retries_granted(&mut host, budget), 1);
}

#[test]
fn polling_is_free() {
    let (mut host, budget) = Host::with(Scope::Budget, "ratio=0 floor=0");
    let id = host.start("jitter=none", &[budget]);
    let again = Opinion {
        retry: Some(true),
        ..Opinion::default()
    };
    assert_eq!(host.judge(id, Verdict::default(), again), Wait(1000.0));
}

#[test]
fn each_key_has_its_own() {
    let (mut host, budget) = Host::with(Scope::Budget, "");
    assert_eq!(retries_granted(&mut host, budget.key("a")), 10);
    assert_eq!(retries_granted(&mut host, budget.key("b")), 10);
}
