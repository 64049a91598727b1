//! What the pacer promises, whatever its tuning. How well it does is the outcome benchmark's subject.

use respite::classify::{Kind, Verdict};
use respite::engine::Decision::{Go, Stop};
use respite::engine::StopReason;
use respite::options::Scope;
use respite::shared::{Reading, State};

use crate::support::{Host, Start, Traffic, asking, response};

const FOREVER: f64 = f64::INFINITY;

/// Calls arrive 10 ms apart.
fn run(pacer: &str, options: &str, calls: u32, server: impl Fn(Start) -> Verdict) -> Traffic {
    let (mut host, pacer) = Host::with(Scope::Pacer, pacer);
    let mut traffic = Traffic::default();
    for call in 0..calls {
        traffic.add(arrival(call as usize), options, &[pacer]);
    }
    traffic.run(&mut host, |start| (5.0, server(start)));
    assert_eq!(host.read(pacer, Reading::Waiting), 0.0);
    traffic
}

fn arrival(call: usize) -> f64 {
    100_000.0 + call as f64 * 10.0
}

fn down_for(duration: f64) -> impl Fn(Start) -> Verdict {
    move |start| fails_if(start.time < arrival(0) + duration)
}

fn fails_if(fails: bool) -> Verdict {
    if fails {
        Verdict::failure(Kind::Unavailable)
    } else {
        Verdict::default()
    }
}

fn held(traffic: &Traffic, call: usize) -> f64 {
    let own = traffic.starts.iter().filter(|start| start.call == call);
    own.map(|start| start.held).sum()
}

#[test]
fn a_first_attempt_is_never_delayed() {
    let traffic = run("", "baseDelay=100", 300, down_for(10_000.0));
    assert!(traffic.starts.iter().any(|start| start.held > 0.0));
    assert!(
        traffic
            .starts
            .iter()
            .all(|it| it.attempt > 1 || it.held == 0.0)
    );
}

#[test]
fn isolated_failures_are_not_paced() {
    let server = |start: Start| fails_if(start.call % 10 == 9 && start.attempt == 1);
    let traffic = run("", "baseDelay=100", 300, server);
    assert!(traffic.starts.iter().all(|start| start.held == 0.0));
}

#[test]
fn a_lone_call_is_never_slowed() {
    for verdict in [fails_if(true), asking(10.0)] {
        let traffic = run("", "maxRetries=30 maxDelay=10", 1, |_| verdict);
        assert_eq!((traffic.starts.len(), held(&traffic, 0)), (31, 0.0));
    }
}

#[test]
fn lost_transactions_are_not_paced() {
    let conflict = Verdict {
        no_evidence: true,
        ..fails_if(true)
    };
    let traffic = run("", "baseDelay=100", 50, |_| conflict);
    assert!(traffic.starts.iter().all(|start| start.held == 0.0));
}

#[test]
fn an_outage_that_the_backoff_alone_would_not_outlast_is_survived_with_few_retries() {
    let traffic = run("", "baseDelay=100", 300, down_for(15_000.0));
    let succeeded = traffic.ends.iter().filter(|&&end| end == Go).count();
    assert!(succeeded >= 295, "{succeeded}");
    assert!(traffic.starts.len() < 700, "{}", traffic.starts.len());
}

#[test]
fn a_call_is_held_no_longer_than_max_hold_in_all_and_gets_a_last_attempt() {
    for (pacer, longest) in [("", 60_000.0), ("maxHold=4000", 4000.0)] {
        let traffic = run(pacer, "baseDelay=100", 200, down_for(FOREVER));
        assert!((0..200).all(|call| held(&traffic, call) <= longest));
        let retried = traffic.starts.iter().filter(|start| start.attempt == 2);
        assert_eq!(retried.count(), 200);
        assert!(traffic.ends.contains(&Stop(StopReason::Pacer)));
    }
}

#[test]
fn last_attempts_are_spread_out() {
    let traffic = run("", "baseDelay=100", 200, down_for(FOREVER));
    let late: Vec<_> = traffic.starts.iter().filter(|it| it.held > 1e4).collect();
    assert!(late.len() > 150);
    assert!(late.windows(50).all(|it| it[49].time - it[0].time > 1200.0));
}

#[test]
fn a_held_call_gets_an_attempt_within_its_own_limits() {
    for (limits, latest) in [
        ("retryWindow=5000", 5000.0),
        ("totalTimeout=5000", 5000.0),
        ("totalTimeout=5000 attemptTimeout=2000", 3000.0),
    ] {
        let traffic = run(
            "",
            &format!("baseDelay=100 {limits}"),
            100,
            down_for(FOREVER),
        );
        let second = || traffic.starts.iter().filter(|start| start.attempt == 2);
        assert_eq!(second().count(), 100, "{limits}");
        assert!(
            second().all(|it| it.time - arrival(it.call) <= latest),
            "{limits}"
        );
        assert!(second().any(|it| it.held > latest / 2.0), "{limits}");
    }
}

#[test]
fn a_chosen_number_of_retries_is_kept() {
    let traffic = run("", "baseDelay=100 maxRetries=4", 100, down_for(FOREVER));
    assert_eq!(traffic.ends, [Stop(StopReason::MaxRetries); 100]);
    assert!((0..100).all(|call| held(&traffic, call) <= 60_000.0));
}

#[test]
fn it_shows_when_it_is_pacing_and_comes_to_rest() {
    let (mut host, pacer) = Host::with(Scope::Pacer, "");
    let calls = host.fail_together::<30>(pacer);
    assert_eq!(host.state(pacer), State::Pacing);
    assert_eq!(host.state(pacer.key("healthy")), State::Idle);
    for id in calls {
        host.end(id);
    }
    assert_eq!(host.state(pacer), State::Idle);
    for _ in 0..100 {
        host.now += 100.0;
        host.play(pacer, "+");
    }
    assert_eq!(host.state(pacer), State::Idle);
}

#[test]
fn the_end_of_a_calls_time_is_left_for_its_last_attempt() {
    let traffic = run("", "baseDelay=0 totalTimeout=10000", 200, down_for(FOREVER));
    let holds = traffic.starts.iter().map(|start| start.held);
    let longest = holds.fold(0.0, f64::max);
    assert!((7900.0..=8075.0).contains(&longest), "{longest}");
}

#[test]
fn a_line_of_retries_that_end_in_404_drains_as_one_of_successes_does() {
    let last_start = |answer: Verdict| {
        let server = |start: Start| {
            if start.attempt == 1 {
                fails_if(true)
            } else {
                answer
            }
        };
        run("", "baseDelay=5000 jitter=none", 300, server)
            .starts
            .last()
            .unwrap()
            .time
    };
    let (found, missing) = (
        last_start(Verdict::default()),
        last_start(response(404).verdict()),
    );
    assert!(missing <= found + 100.0, "{missing} against {found}");
}

#[test]
fn a_first_attempt_that_shows_nothing_pays_for_no_retry() {
    let (mut host, pacer) = Host::with(Scope::Pacer, "");
    let calls = host.fail_together::<9>(pacer);
    for _ in 0..9 {
        host.knock("", &[pacer]);
    }
    assert_ne!(host.admit(calls[0]), Go);
}

#[test]
fn the_last_call_that_is_left_is_not_held() {
    let (mut host, pacer) = Host::with(Scope::Pacer, "");
    let [last, others @ ..] = [(); 9].map(|()| host.start("", &[pacer]));
    host.fail(last);
    for id in others {
        host.fail(id);
        host.end(id);
    }
    assert_eq!((host.state(pacer), host.admit(last)), (State::Pacing, Go));
}
