//! One call on its own: when it retries, how long it waits and why it stops.

use respite::backoff::LONGEST_DELAY;
use respite::classify::Kind::{self, *};
use respite::classify::Verdict;
use respite::engine::Decision::{self, AskDelay, Go, Stop, Wait};
use respite::engine::StopReason::{self, *};
use respite::engine::{Opinion, STOP_REASONS};

use crate::support::{Host, asking, assert_spread};

fn failure(kind: Kind) -> Verdict {
    Verdict::failure(kind)
}

fn offline() -> Verdict {
    Verdict {
        offline: true,
        no_evidence: true,
        ..failure(Network)
    }
}

fn deadline_exceeded() -> Verdict {
    Verdict {
        deadline_exceeded: true,
        ..failure(Timeout)
    }
}

fn ruling(retry: bool) -> Opinion {
    Opinion {
        retry: Some(retry),
        ..Opinion::default()
    }
}

/// What follows each of these attempts, which take no time. The call begins at 50 s.
fn judged(options: &str, verdicts: &[Verdict], opinion: Opinion) -> Vec<Decision> {
    let mut host = Host::default();
    host.now = 50_000.0;
    let id = host.begin(&format!("jitter=none {options}"), &[]);
    let attempt = |&verdict| {
        assert_eq!(host.admit(id), Go);
        let decision = host.judge(id, verdict, opinion);
        if let Wait(delay) = decision {
            host.now += delay;
        }
        decision
    };
    verdicts.iter().map(attempt).collect()
}

fn decisions(options: &str, verdicts: &[Verdict]) -> Vec<Decision> {
    judged(options, verdicts, Opinion::default())
}

fn first(options: &str, verdict: Verdict) -> Decision {
    decisions(options, &[verdict])[0]
}

/// The first waits of many calls.
fn waits(options: &str, verdict: Verdict) -> Vec<f64> {
    let mut host = Host::default();
    let wait = |_| {
        let id = host.start(options, &[]);
        match host.answer(id, verdict) {
            Wait(delay) => delay,
            other => panic!("{other:?}"),
        }
    };
    (0..500).map(wait).collect()
}

#[test]
fn stop_reasons_are_spelled_as_their_variants() {
    let spelled = format!("[{}]", STOP_REASONS.replace('|', ", "));
    assert!(spelled.eq_ignore_ascii_case(&format!("{:?}", StopReason::ALL)));
}

#[test]
fn a_success_ends_the_call() {
    let verdicts = [failure(Server), Verdict::default()];
    assert_eq!(decisions("", &verdicts), [Wait(1000.0), Go]);
    assert_eq!(first("maxRetries=0", Verdict::default()), Go);
}

#[test]
fn max_retries_counts_attempts_after_the_first() {
    assert_eq!(first("maxRetries=0", failure(Server)), Stop(MaxRetries));
    assert_eq!(
        decisions("maxRetries=2", &[Server, Network, Timeout].map(failure)),
        [Wait(1000.0), Wait(2000.0), Stop(MaxRetries)]
    );
    let endless = decisions("maxRetries=inf", &[failure(Server); 3000]);
    assert_eq!(endless[5..], [Wait(30_000.0); 2995]);
}

#[test]
fn the_most_basic_obstacle_is_the_stop_reason() {
    let mut verdict = Verdict {
        retry: false,
        hazardous: true,
        body_consumed: true,
        ..asking(1e9)
    };
    assert_eq!(first("maxRetries=0", verdict), Stop(NotRetryable));
    verdict.retry = true;
    assert_eq!(first("maxRetries=0", verdict), Stop(Unsafe));
    verdict.hazardous = false;
    assert_eq!(first("", verdict), Stop(BodyConsumed));
    verdict.body_consumed = false;
    assert_eq!(first("", verdict), Stop(MaxRetryAfter));
}

#[test]
fn no_retry_starts_after_the_window() {
    let failures = [failure(Server); 2];
    assert_eq!(decisions("retryWindow=3000", &failures)[1], Wait(2000.0));
    assert_eq!(
        decisions("retryWindow=2999", &failures)[1],
        Stop(RetryWindow)
    );
}

#[test]
fn a_wait_that_cannot_end_before_the_deadline_is_not_begun() {
    let failures = [failure(Server); 2];
    assert_eq!(decisions("totalTimeout=3001", &failures)[1], Wait(2000.0));
    assert_eq!(
        decisions("totalTimeout=3000", &failures)[1],
        Stop(TotalTimeout)
    );
}

#[test]
fn the_wait_is_the_longer_of_ours_and_the_servers() {
    assert_eq!(first("", asking(500.0)), Wait(1000.0));
    assert_spread(waits("maxDelay=1000", asking(5000.0)), 5000.0, 5500.0);
}

#[test]
fn a_server_that_asks_for_too_long_stops_the_call() {
    assert!(matches!(first("", asking(60_000.0)), Wait(_)));
    assert_eq!(first("", asking(60_001.0)), Stop(MaxRetryAfter));
    assert_eq!(first("retryWindow=4999", asking(5000.0)), Stop(RetryWindow));
    assert_eq!(
        first("totalTimeout=4999", asking(5000.0)),
        Stop(TotalTimeout)
    );
}

#[test]
fn jitter_on_the_servers_time_never_crosses_a_limit() {
    assert_spread(waits("retryWindow=5100", asking(5000.0)), 5000.0, 5100.0);
    assert_spread(waits("totalTimeout=5100", asking(5000.0)), 5000.0, 5100.0);
}

#[test]
fn an_enormous_wait_is_neither_infinite_nor_dropped() {
    for after in [1e21, f64::MAX, f64::INFINITY] {
        let decision = first("maxRetryAfter=inf", asking(after));
        assert_eq!(decision, Wait(LONGEST_DELAY), "{after:e}");
    }
}

#[test]
fn a_kind_with_its_own_delays_has_its_own_steps_and_shares_the_limit() {
    let verdicts = [Server, Throttled, Server, Throttled, Throttled].map(failure);
    assert_eq!(
        decisions("maxRetries=4 throttled.baseDelay=50", &verdicts),
        [
            Wait(1e3),
            Wait(50.0),
            Wait(2e3),
            Wait(100.0),
            Stop(MaxRetries)
        ]
    );
}

#[test]
fn a_kind_with_its_own_limit_neither_uses_nor_obeys_the_general_one() {
    let options = "backoff=constant maxRetries=1 throttled.maxRetries=2";
    for last in [Throttled, Server] {
        let verdicts = [Throttled, Server, Throttled, last].map(failure);
        let expected = [Wait(1e3), Wait(1e3), Wait(1e3), Stop(MaxRetries)];
        assert_eq!(decisions(options, &verdicts), expected);
    }
    assert_eq!(
        first("unknown.maxRetries=0", failure(Unknown)),
        Stop(MaxRetries)
    );
}

#[test]
fn a_judge_overrules_the_kind_and_the_safety_rule() {
    let hazardous = Verdict {
        hazardous: true,
        ..failure(Rejected)
    };
    assert_eq!(judged("", &[hazardous], ruling(true)), [Wait(1000.0)]);
    assert_eq!(
        judged("", &[failure(Server)], ruling(false)),
        [Stop(NotRetryable)]
    );
}

#[test]
fn no_judge_overrules_a_mark_or_a_consumed_body() {
    let (mut marked, mut consumed) = (failure(Permanent), failure(Server));
    (marked.marked, consumed.body_consumed) = (true, true);
    assert_eq!(judged("", &[marked], ruling(true)), [Stop(NotRetryable)]);
    assert_eq!(judged("", &[consumed], ruling(true)), [Stop(BodyConsumed)]);
}

#[test]
fn polling_backs_off_and_runs_out_like_any_retry() {
    assert_eq!(
        judged("maxRetries=2", &[Verdict::default(); 3], ruling(true)),
        [Wait(1000.0), Wait(2000.0), Stop(MaxRetries)]
    );
}

#[test]
fn a_judges_kind_picks_the_delays() {
    let opinion = Opinion {
        kind: Some(Throttled),
        ..ruling(true)
    };
    let decided = judged("throttled.baseDelay=7", &[failure(Server)], opinion);
    assert_eq!(decided, [Wait(7.0)]);
}

#[test]
fn a_judge_may_lengthen_the_servers_wait_and_never_shorten_it() {
    for (server, judge) in [(Some(2e3), 9e3), (Some(9e3), 2e3), (None, 9e3)] {
        let verdict = Verdict {
            after: server,
            ..failure(Server)
        };
        let opinion = Opinion {
            after: Some(judge),
            ..ruling(true)
        };
        assert!(matches!(
            judged("", &[verdict], opinion)[0],
            Wait(9000.0..=9900.0)
        ));
    }
}

#[test]
fn a_backoff_function_is_asked_once_for_each_retry() {
    let mut host = Host::default();
    let id = host.start("backoff=<Function> jitter=none maxRetries=2", &[]);
    for (step, delay) in [(0, 70.0), (1, 0.0)] {
        assert_eq!(host.fail(id), AskDelay(step));
        let answer = Opinion {
            delay: Some(delay),
            ..Opinion::default()
        };
        assert_eq!(host.engine.decide(id, 0.0, answer), Wait(delay));
        host.admit(id);
    }
    assert_eq!(host.fail(id), Stop(MaxRetries));
}

#[test]
fn progress_restarts_the_backoff_and_the_count() {
    let mut host = Host::default();
    let id = host.start("jitter=none maxRetries=2", &[]);
    for _ in 0..3 {
        for wait in [1000.0, 2000.0] {
            assert_eq!(host.fail(id), Wait(wait));
            host.admit(id);
        }
        host.engine.call(id).progress();
    }
}

#[test]
fn deadline_exceeded_is_retried_twice_at_a_fixed_interval() {
    let expected = [Wait(1000.0), Wait(1000.0), Stop(MaxRetries)];
    assert_eq!(
        decisions("jitter=full", &[deadline_exceeded(); 3]),
        expected
    );
    let mixed = [failure(Server), failure(Server), deadline_exceeded()];
    assert_eq!(decisions("", &mixed)[2], Wait(1000.0));
    assert_eq!(first("maxDelay=10", deadline_exceeded()), Wait(10.0));
    let overruled = judged("", &[deadline_exceeded(); 3], ruling(true));
    assert_eq!(overruled[2], Wait(4000.0));
}

#[test]
fn an_offline_wait_is_long_and_uses_no_retry() {
    assert_spread(waits("", offline()), 30_000.0, 60_000.0);
    let verdicts = [offline(), offline(), offline(), failure(Server)];
    assert_eq!(decisions("maxRetries=1", &verdicts)[3], Wait(1000.0));
    assert_eq!(first("maxRetries=0", offline()), Stop(MaxRetries));
}

#[test]
fn an_offline_call_keeps_to_its_window_and_waits_out_its_deadline() {
    assert_spread(waits("retryWindow=8000", offline()), 4000.0, 8000.0);
    let shrinking = decisions("retryWindow=50000 maxRetries=2", &[offline(); 3]);
    assert_eq!(shrinking[2], Stop(MaxRetries));
    let roomy = decisions("retryWindow=60000 maxRetries=1", &[offline(); 2]);
    assert!(matches!(roomy[1], Wait(_)));
    assert_eq!(first("retryWindow=0", offline()), Stop(RetryWindow));
    assert!(matches!(first("totalTimeout=10", offline()), Wait(_)));
}

#[test]
fn an_ended_calls_number_is_reused_with_nothing_of_its_state() {
    let mut host = Host::default();
    let bystander = host.start("", &[]);
    let old = host.start("jitter=none maxRetries=1", &[]);
    host.fail(old);
    host.end(old);
    let new = host.start("jitter=none maxRetries=1", &[]);
    assert!(new == old && new != bystander);
    assert_eq!(host.fail(new), Wait(1000.0));
}

#[test]
fn a_slow_hook_cannot_put_a_retry_off_past_the_window() {
    let mut host = Host::default();
    host.now = 100.0;
    let id = host.start("retryWindow=500", &[]);
    let confirmed = [599.0, 600.0, 601.0].map(|time| host.engine.call(id).confirm(time));
    assert_eq!(confirmed, [Go, Go, Stop(RetryWindow)]);
}
