//! Keyed state in bounded memory.

use respite::engine::Decision::{Go, Hold};
use respite::options::Scope;
use respite::shared::{Reading, State};

use crate::support::{Host, Shared};

/// Touches keys that were never seen before, a millisecond apart.
fn flood(host: &mut Host, shared: Shared, count: u32) {
    for _ in 0..count {
        host.now += 1.0;
        host.lane(shared.key(host.now));
    }
}

#[test]
fn every_key_is_kept_up_to_the_bound() {
    let (mut host, budget) = Host::with(Scope::Budget, "maxKeys=500");
    for key in (0..500).chain(0..500) {
        host.play(budget.key(key), "+");
    }
    assert!((0..500).all(|key| host.read(budget.key(key), Reading::Admitted) == 2.0));
    assert_eq!(host.total(budget, Reading::Keys), 500.0);
    assert_eq!(host.total(budget, Reading::Admitted), 1000.0);
}

#[test]
fn any_number_of_keys_stays_within_the_bound() {
    for bound in [1, 100] {
        let (mut host, limiter) = Host::with(Scope::Limiter, &format!("maxKeys={bound}"));
        for key in 0..3000 {
            host.play(limiter.key(key), "+");
        }
        assert_eq!(host.total(limiter, Reading::Keys), f64::from(bound));
    }
}

#[test]
fn a_key_in_steady_use_outlives_a_flood() {
    let (mut host, budget) = Host::with(Scope::Budget, "maxKeys=200");
    for _ in 0..300 {
        host.play(budget.key("regular"), "+");
        flood(&mut host, budget, 10);
    }
    assert_eq!(host.read(budget.key("regular"), Reading::Admitted), 300.0);
}

#[test]
fn a_key_that_replaces_another_starts_afresh() {
    let (mut host, limiter) = Host::with(Scope::Limiter, "maxKeys=1 limit=1");
    host.play(limiter.key("old"), "+");
    assert_eq!(host.knock("", &[limiter.key("new")]), Go);
    assert_eq!(host.read(limiter.key("old"), Reading::Keys), 0.0);
}

#[test]
fn eviction_never_strands_a_waiter() {
    let (mut host, limiter) = Host::with(Scope::Limiter, "maxKeys=4 concurrency=1");
    let pairs: Vec<_> = (0..20)
        .map(|key| [limiter.key(format!("busy {key}"))])
        .map(|parts| (host.start("", &parts), host.queue("", &parts)))
        .collect();
    flood(&mut host, limiter, 900);
    assert_eq!(host.total(limiter, Reading::Waiting), 20.0);
    for (running, waiting) in pairs {
        host.succeed(running);
        assert_eq!((host.woken(), host.admit(waiting)), (vec![waiting], Go));
    }
}

#[test]
fn an_open_circuit_and_a_spent_rate_outlive_idle_keys() {
    let options = "maxKeys=64 consecutiveFailures=1";
    let (mut host, breaker) = Host::with(Scope::Breaker, options);
    let limiter = host.share(Scope::Limiter, "maxKeys=64 limit=1 interval=5000");
    host.play(breaker, "-");
    host.play(limiter, "+");
    flood(&mut host, breaker, 1000);
    flood(&mut host, limiter, 1000);
    assert_eq!(host.state(breaker), State::Open);
    assert_eq!(host.knock("", &[limiter]), Hold(5000.0));
}

#[test]
fn a_part_shows_its_most_troubled_state_and_reading_makes_no_key() {
    let (mut host, breaker) = Host::with(Scope::Breaker, "consecutiveFailures=1");
    let worst = |host: &Host| State::ALL[host.total(breaker, Reading::State) as usize];
    assert_eq!(
        (worst(&host), host.state(breaker)),
        (State::Closed, State::Closed)
    );
    assert_eq!(host.total(breaker, Reading::Keys), 0.0);
    for key in 0..9 {
        host.play(breaker.key(key), if key == 4 { "-" } else { "+" });
    }
    assert_eq!(worst(&host), State::Open);
}

#[test]
fn requests_are_keyed_by_origin_except_in_a_pacer() {
    let (mut host, breaker) = Host::with(Scope::Breaker, "");
    assert_eq!(host.part(breaker).request_key(7, b"/users"), 7);
    let pacer = host.share(Scope::Pacer, "");
    let mut key = |origin, path: &str| host.part(pacer).request_key(origin, path.as_bytes());
    assert_ne!(key(7, "/users"), key(7, "/orders"));
    assert_ne!(key(7, "/users"), key(8, "/users"));
    assert_ne!(key(7, "/v1/users"), key(7, "/v2/users"));
    assert_ne!(key(7, "/users/1/posts"), key(7, "/users/1/likes"));
    for id in ["8", "cus_9s6XK3", "f47ac10b-58cc-4372-a567-0e02b2c3d479"] {
        assert_eq!(
            key(7, &format!("/users/{id}/posts")),
            key(7, "/users/1/posts")
        );
    }
}

#[test]
fn a_circuit_that_was_opened_for_all_keys_stays_within_the_bound() {
    let (mut host, breaker) = Host::with(Scope::Breaker, "maxKeys=100");
    host.part(breaker).force(None, true, 0.0);
    flood(&mut host, breaker, 1000);
    assert_eq!(host.total(breaker, Reading::Keys), 100.0);
}

#[test]
fn a_key_that_was_opened_by_hand_is_never_forgotten() {
    let (mut host, breaker) = Host::with(Scope::Breaker, "maxKeys=1");
    host.force(breaker, true);
    flood(&mut host, breaker, 100);
    assert_eq!(host.state(breaker), State::Open);
}
