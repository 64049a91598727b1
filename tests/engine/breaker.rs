//! The circuit breaker.

use respite::classify::{Kind, Verdict};
use respite::engine::Decision::{Go, Stop, Wait};
use respite::engine::StopReason::CircuitOpen;
use respite::engine::{Decision, Opinion};
use respite::options::Scope;
use respite::shared::State::{Closed, HalfOpen, Open};
use respite::shared::{Reading, STATES, State};

use crate::support::{Host, Shared, assert_spread, response};

const REFUSED: Decision = Stop(CircuitOpen);

fn state_after(options: &str, outcomes: &str) -> State {
    let (mut host, breaker) = Host::with(Scope::Breaker, options);
    host.play(breaker, outcomes);
    host.state(breaker)
}

fn half_open(options: &str) -> (Host, Shared) {
    let options = format!("consecutiveFailures=1 {options}");
    let (mut host, breaker) = Host::with(Scope::Breaker, &options);
    host.play(breaker, "-");
    host.now = 6000.0;
    assert_eq!(host.state(breaker), HalfOpen);
    (host, breaker)
}

/// How much longer the circuit stays open, as a refused call is told.
fn time_left(host: &mut Host, breaker: Shared) -> Option<f64> {
    let id = host.begin("", &[breaker]);
    assert_eq!(host.admit(id), REFUSED);
    let after = host.engine.call(id).verdict.after;
    host.end(id);
    after
}

#[test]
fn states_are_spelled_as_their_variants() {
    let spelled = format!("[{}]", STATES.replace('-', "").replace('|', ", "));
    assert!(spelled.eq_ignore_ascii_case(&format!("{:?}", State::ALL)));
}

#[test]
fn it_opens_at_half_of_at_least_ten_attempts() {
    assert_eq!(state_after("", ""), Closed);
    assert_eq!(state_after("", "---------"), Closed);
    assert_eq!(state_after("", "----------"), Open);
    assert_eq!(state_after("", "+-+-+-+-+-"), Open);
    assert_eq!(state_after("", "++-+-+-+-+-"), Closed);
    assert_eq!(state_after("failureRate=0.25 minimumCalls=4", "+++-"), Open);
}

#[test]
fn consecutive_failures_open_it_and_a_success_restarts_the_count() {
    assert_eq!(state_after("consecutiveFailures=3", "--+--"), Closed);
    assert_eq!(state_after("consecutiveFailures=3", "--+---"), Open);
}

#[test]
fn failures_count_for_the_length_of_the_window() {
    for (gap, state) in [(8999.0, Open), (10_000.0, Closed), (1e12, Closed)] {
        for start in [0.0, 123_456.0] {
            let (mut host, breaker) = Host::with(Scope::Breaker, "");
            host.now = start;
            host.play(breaker, "---------");
            host.now += gap;
            host.play(breaker, "-");
            assert_eq!(host.state(breaker), state, "{gap}");
        }
    }
}

#[test]
fn a_slow_success_counts_as_a_failure() {
    for (took, state) in [(199.0, Closed), (200.0, Open)] {
        let (mut host, breaker) = Host::with(Scope::Breaker, "slowCall=200 minimumCalls=1");
        host.now = 5000.0;
        let id = host.start("", &[breaker]);
        host.now += took;
        host.succeed(id);
        assert_eq!(host.state(breaker), state);
    }
}

#[test]
fn aborts_rejections_and_polling_move_nothing() {
    let (mut host, breaker) = Host::with(Scope::Breaker, "consecutiveFailures=2");
    host.play(breaker, "-");
    host.knock("", &[breaker]);
    host.once(breaker, response(404).verdict());
    for verdict in [response(200).verdict(), response(401).verdict()] {
        let id = host.start("", &[breaker]);
        let again = Opinion {
            retry: Some(true),
            ..Opinion::default()
        };
        host.judge(id, verdict, again);
    }
    assert_eq!(host.state(breaker), Closed);
    host.play(breaker, "-");
    assert_eq!(host.state(breaker), Open);
}

#[test]
fn a_judges_kind_decides_whether_an_attempt_is_evidence() {
    for (status, kind, state) in [(200, Kind::Server, Open), (500, Kind::Rejected, Closed)] {
        let (mut host, breaker) = Host::with(Scope::Breaker, "consecutiveFailures=1");
        let id = host.start("", &[breaker]);
        let opinion = Opinion {
            retry: Some(true),
            kind: Some(kind),
            ..Opinion::default()
        };
        host.judge(id, response(status).verdict(), opinion);
        assert_eq!(host.state(breaker), state);
    }
}

#[test]
fn it_stays_open_for_a_jittered_time_and_says_how_long() {
    let (mut host, breaker) = Host::with(Scope::Breaker, "consecutiveFailures=1");
    host.now = 777.0;
    let spans = (0..300).map(|key| {
        host.play(breaker.key(key), "-");
        time_left(&mut host, breaker.key(key)).unwrap()
    });
    assert_spread(spans, 5000.0, 6000.0);
}

#[test]
fn each_failed_probe_doubles_the_time_until_one_succeeds() {
    let (mut host, breaker) = half_open("");
    for span in [10_000.0, 20_000.0, 40_000.0]
        .into_iter()
        .chain([60_000.0; 1100])
    {
        host.play(breaker, "-");
        let left = time_left(&mut host, breaker).unwrap();
        assert!((span..=span * 1.2).contains(&left), "{left}");
        host.now += left - 1.0;
        assert_eq!(host.state(breaker), Open);
        host.now += 2.0;
    }
    host.play(breaker, "+-");
    assert!(time_left(&mut host, breaker).unwrap() <= 6000.0);
}

#[test]
fn an_open_for_above_the_cap_is_kept() {
    let (mut host, breaker) = Host::with(Scope::Breaker, "consecutiveFailures=1 openFor=1e6");
    host.play(breaker, "-");
    assert!(time_left(&mut host, breaker).unwrap() >= 1e6);
}

#[test]
fn probes_are_limited_and_all_must_succeed() {
    let (mut host, breaker) = half_open("probes=2");
    let probes = [(); 2].map(|()| host.start("", &[breaker]));
    assert_eq!(time_left(&mut host, breaker), None);
    host.succeed(probes[0]);
    assert_eq!(host.knock("", &[breaker]), REFUSED);
    host.succeed(probes[1]);
    assert_eq!(host.state(breaker), Closed);
}

#[test]
fn a_hung_probe_gives_up_its_place() {
    let (mut host, breaker) = half_open("");
    let hung = host.start("", &[breaker]);
    host.now += 9999.0;
    assert_eq!(host.knock("", &[breaker]), REFUSED);
    host.now += 1.0;
    let next = host.start("", &[breaker]);
    host.end(hung);
    assert_eq!(host.knock("", &[breaker]), REFUSED);
    host.succeed(next);
    assert_eq!(host.state(breaker), Closed);
}

#[test]
fn an_aborted_or_rejected_probe_gives_up_its_place_at_once() {
    let (mut host, breaker) = half_open("");
    assert_eq!(host.knock("", &[breaker]), Go);
    host.once(breaker, response(404).verdict());
    assert_eq!(host.state(breaker), HalfOpen);
    assert_eq!(host.knock("", &[breaker]), Go);
}

#[test]
fn a_result_from_an_earlier_state_moves_nothing() {
    let (mut host, breaker) = Host::with(Scope::Breaker, "consecutiveFailures=1");
    let old = [(); 3].map(|()| host.start("", &[breaker]));
    host.play(breaker, "-");
    host.now = 6000.0;
    assert_eq!(host.state(breaker), HalfOpen);
    host.succeed(old[0]);
    host.fail(old[1]);
    assert_eq!(host.state(breaker), HalfOpen);
    host.play(breaker, "+");
    host.fail(old[2]);
    assert_eq!(host.state(breaker), Closed);
}

#[test]
fn closing_forgets_the_failures() {
    let (mut host, breaker) = Host::with(Scope::Breaker, "openFor=0");
    host.play(breaker, "----------+---------");
    assert_eq!(host.state(breaker), Closed);
}

#[test]
fn a_retry_waits_only_if_the_circuit_will_have_reopened() {
    for (delay, decision) in [(4999, REFUSED), (6000, Wait(6000.0))] {
        let (mut host, breaker) = Host::with(Scope::Breaker, "consecutiveFailures=1");
        host.now = 100_000.0;
        let id = host.start(&format!("jitter=none baseDelay={delay}"), &[breaker]);
        assert_eq!(host.answer(id, Verdict::failure(Kind::Network)), decision);
        let told = host.engine.call(id).verdict.after;
        assert_eq!(matches!(told, Some(5000.0..=6000.0)), decision == REFUSED);
    }
}

#[test]
fn opened_by_hand_it_stays_open_until_reset() {
    let (mut host, breaker) = Host::with(Scope::Breaker, "");
    host.force(breaker, true);
    host.now = 1e12;
    assert_eq!(time_left(&mut host, breaker), None);
    assert_eq!(host.knock("", &[breaker.key("other")]), Go);
    host.force(breaker, false);
    assert_eq!(host.knock("", &[breaker]), Go);
    assert_eq!(host.read(breaker, Reading::Refused), 1.0);
    assert_eq!(host.read(breaker, Reading::Admitted), 1.0);
}

#[test]
fn opening_all_keys_covers_those_to_come() {
    let (mut host, breaker) = Host::with(Scope::Breaker, "");
    host.play(breaker, "+");
    for (open, decision, newcomer) in [(true, REFUSED, "a"), (false, Go, "b")] {
        host.part(breaker).force(None, open, 0.0);
        assert_eq!(host.knock("", &[breaker]), decision);
        assert_eq!(host.knock("", &[breaker.key(newcomer)]), decision);
    }
}

#[test]
fn each_change_is_announced_once() {
    let (mut host, breaker) = Host::with(Scope::Breaker, "consecutiveFailures=1");
    let id = host.start("", &[breaker]);
    assert_eq!(host.engine.change(id, 0, 0.0), None);
    host.fail(id);
    assert_eq!(host.engine.change(id, 0, 0.0), Some(Open));
    assert_eq!(host.engine.change(id, 0, 0.0), None);
    assert_eq!(host.engine.change(id, 0, 6000.0), Some(HalfOpen));
    assert_eq!(host.engine.change(id, 1, 6000.0), None);
}

#[test]
fn a_retry_with_no_wait_is_not_refused_while_a_probe_may_still_answer() {
    let (mut host, breaker) = Host::with(Scope::Breaker, "consecutiveFailures=1 openFor=0");
    let id = host.start("baseDelay=0", &[breaker]);
    host.play(breaker, "-");
    host.start("", &[breaker]);
    assert_eq!(host.fail(id), Wait(0.0));
}
