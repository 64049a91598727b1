//! The recent retry rate.

use respite::stats::{recent_retries, retry_rate};

use crate::support::assert_close;

fn rate(attempts: impl Iterator<Item = bool>) -> f64 {
    let (recent, count) = attempts.fold((0.0, 0), |(recent, count), retried| {
        (recent_retries(recent, 1, retried), count + 1)
    });
    retry_rate(recent, count)
}

#[test]
fn the_rate_is_the_share_of_retries_from_the_first_attempts_on() {
    assert_eq!(rate((0..0).map(|_| true)), 0.0);
    assert_close(rate((0..3).map(|_| true)), 1.0);
    for attempts in [4, 1000] {
        assert!((rate((0..attempts).map(|it| it % 4 == 1)) - 0.25).abs() < 0.01);
    }
}

#[test]
fn about_the_last_hundred_attempts_count() {
    let after = |calm: u32| rate((0..1000 + calm).map(|it| it < 1000));
    assert!(after(20) > 0.75 && after(500) < 0.01);
}

#[test]
fn a_run_of_first_attempts_folds_into_one_step() {
    let stepwise = (1..=30).fold(0.5, |recent, it| recent_retries(recent, 1, it == 30));
    assert_close(recent_retries(0.5, 30, true), stepwise);
}
