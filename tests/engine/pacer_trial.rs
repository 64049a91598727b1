//! The pacer's test of whether load causes a route's failures.

use respite::shared::trial::Trial;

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
