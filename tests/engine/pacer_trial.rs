//! The pacer's test of whether load causes a route's failures.

use respite::classify::{Kind, Verdict};
use respite::engine::CallId;
use respite::engine::Decision::{Go, Hold};
use respite::options::Scope;
use respite::shared::trial::Trial;

use crate::support::{Host, Shared};

const GOODPUT: f64 = 10.0;

/// How long the line must be too slow, from `now`, before a trial begins.
fn patience(trial: &mut Trial, now: f64) -> u32 {
    let begins = |seconds: &u32| trial.begins(GOODPUT, true, now + f64::from(*seconds) * 1000.0);
    (0..60).find(begins).expect("no trial begins") - 1
}

fn excused_in_a_row(trial: &mut Trial) -> usize {
    (0..1000).take_while(|_| trial.excuses()).count()
}

/// A trial that has just begun, after a hundred attempts.
fn running(failures: usize) -> Trial {
    let mut trial = Trial::default();
    for _ in failures..99 {
        assert!(!trial.begins(GOODPUT, true, 0.0));
    }
    for _ in 0..failures {
        assert!(!trial.excuses());
    }
    assert!(trial.begins(GOODPUT, true, 2001.0));
    trial
}

#[test]
fn none_begins_unless_the_line_stays_too_slow() {
    let mut trial = Trial::default();
    for second in 0..60 {
        assert!(!trial.begins(GOODPUT, second % 3 > 0, f64::from(second) * 1000.0));
    }
}

#[test]
fn each_that_fails_doubles_the_wait_for_the_next_up_to_sixteen_seconds() {
    let mut trial = Trial::default();
    let waits = [1.0, 2.0, 3.0, 4.0, 5.0].map(|round| {
        let wait = patience(&mut trial, round * 100_000.0);
        assert_eq!(excused_in_a_row(&mut trial), 4);
        wait
    });
    assert_eq!(waits, [2, 4, 8, 16, 16]);
}

#[test]
fn it_bears_longer_runs_of_failures_where_they_were_common_but_never_an_outage() {
    let runs = [0, 25, 50, 90].map(|failures| excused_in_a_row(&mut running(failures)));
    assert_eq!(runs, [4, 14, 36, 114]);
}

#[test]
fn the_earlier_share_of_failures_is_excused_for_good() {
    let mut trial = running(25);
    for attempt in 0..1000 {
        if attempt % 4 == 0 {
            assert!(trial.excuses());
        } else {
            assert!(!trial.begins(GOODPUT, true, 3000.0));
        }
    }
}

#[test]
fn the_failures_of_an_outage_before_the_first_success_are_not_counted() {
    let mut trial = Trial::default();
    for _ in 0..100 {
        assert!(!trial.excuses());
    }
    patience(&mut trial, 0.0);
    assert_eq!(excused_in_a_row(&mut trial), 4);
}

#[test]
fn it_outlasts_a_run_of_failures_only_once_three_times_as_much_gets_through() {
    for (growth, excused) in [(3.0, 0), (3.1, 4)] {
        let mut trial = running(0);
        trial.begins(GOODPUT * growth, true, 3000.0);
        assert_eq!(excused_in_a_row(&mut trial), 4);
        assert_eq!(excused_in_a_row(&mut trial), excused);
    }
}

/// A pacer that has begun a trial, and the first of the calls that stand in its line.
struct OnTrial {
    host: Host,
    pacer: Shared,
    first: CallId,
}

impl OnTrial {
    fn new() -> Self {
        let (mut host, pacer) = Host::with(Scope::Pacer, "");
        let calls = host.fail_together::<200>(pacer);
        for id in calls {
            assert!(matches!(host.admit(id), Hold(_)));
        }
        let first = calls[0];
        let mut trial = Self { host, pacer, first };
        // Once throttled, it does not speed up for new calls' successes, so the line stays too slow.
        trial.fail(1, 0.0);
        trial.succeed(25, 100.0);
        trial
    }

    /// New calls succeed, each after `gap`.
    fn succeed(&mut self, count: usize, gap: f64) {
        for _ in 0..count {
            self.host.now += gap;
            self.host.play(self.pacer, "+");
        }
    }

    /// New calls are throttled, each after `gap`.
    fn fail(&mut self, count: usize, gap: f64) {
        for _ in 0..count {
            self.host.now += gap;
            self.host
                .once(self.pacer, Verdict::failure(Kind::Throttled));
        }
    }

    /// Whether the latest failure left the line free to move.
    fn excused(mut self) -> bool {
        self.host.admit(self.first) == Go
    }
}

#[test]
fn the_pacer_proves_it_by_more_successes_a_second_not_by_more_in_all() {
    for (gap, proven) in [(100.0, false), (20.0, true)] {
        let mut trial = OnTrial::new();
        trial.succeed(100, gap);
        // The fifth in a row ends a trial that is not proven, so the sixth tells them apart.
        trial.fail(5, 0.0);
        trial.fail(1, 400.0);
        assert_eq!(trial.excused(), proven, "{gap}");
    }
}

#[test]
fn the_pacer_ends_it_after_three_seconds_of_nothing_but_failures_however_few() {
    for (lasted, excused) in [(3000.0, true), (3001.0, false)] {
        let mut trial = OnTrial::new();
        trial.fail(2, lasted);
        assert_eq!(trial.excused(), excused, "{lasted}");
    }
}
