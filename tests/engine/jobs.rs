//! Background jobs.

use respite::classify::{Kind, Verdict};
use respite::engine::Call;
use respite::jobs::{QueueSetting, label, mark, stream, suppose};
use respite::options::Scope;
use respite::random::Random;

use crate::support::settings;

fn call() -> Call {
    Call::new(settings(Scope::Retry, ""), 1, 0.0, Random::new(0, 0))
}

#[test]
fn a_queue_has_its_documented_defaults_and_least_values() {
    let all = QueueSetting::ALL
        .iter()
        .map(|it| (it.default(), it.least()));
    let expected = [
        (10, 1),
        (100_000, 1),
        (100_000, 1),
        (1000, 1),
        (86_400_000, 0),
        (100_000, 0),
    ];
    assert_eq!(all.collect::<Vec<_>>(), expected);
}

#[test]
fn three_statuses_have_labels() {
    assert_eq!(
        [409, 422, 503, 500].map(label),
        [
            "idempotent_violation",
            "state_machine_violation",
            "external_unavailable",
            ""
        ]
    );
}

#[test]
fn each_stored_mark_gives_back_the_verdict_that_it_stands_for() {
    let mut call = call();
    for stored in (0..9).chain([24, 25]) {
        suppose(&mut call, stored, Some(5.0));
        assert!(call.verdict.retry && call.verdict.after == Some(5.0));
        assert_eq!(mark(&call.verdict, call.verdict.kind, false), stored);
    }
    assert_eq!(call.verdict.kind, Some(Kind::Timeout));
    assert_eq!(mark(&call.verdict, call.verdict.kind, true), 1);
    assert_eq!(mark(&Verdict::default(), None, true), 24);
}

#[test]
fn only_a_servers_trouble_pauses_the_queue_and_no_longer_than_max_retry_after() {
    let pause = |mark, after| suppose(&mut call(), mark, after);
    let (throttled, rejected, poll) = (2, 6, 24);
    assert_eq!(pause(throttled, Some(500.0)), 500.0);
    assert_eq!(pause(throttled, Some(1e9)), 60_000.0);
    assert_eq!(pause(throttled, None), 0.0);
    assert_eq!(pause(rejected, Some(500.0)), 0.0);
    assert_eq!(pause(poll, Some(500.0)), 0.0);
}

#[test]
fn numbered_jobs_take_the_streams_of_an_instances_calls() {
    assert_eq!([stream(b"1"), stream(b"2"), stream(b"120")], [0, 1, 119]);
    assert_ne!(stream(b"order-a"), stream(b"order-b"));
}
