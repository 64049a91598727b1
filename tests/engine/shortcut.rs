//! First attempts that pass a closed breaker with no call in the engine.

use respite::classify::{Kind, Verdict};
use respite::options::Scope;
use respite::shared::{Reading, State};

use crate::support::{Host, Shared, for_seeds, pick};

/// A call of one attempt, as the driver runs it. Whether it ended without the engine.
fn attempt(host: &mut Host, breaker: Shared, succeeds: bool) -> bool {
    let Some(stamp) = host.wave_in(breaker) else {
        host.play(breaker, if succeeds { "+" } else { "-" });
        return false;
    };
    assert_eq!(host.read(breaker, Reading::Running), 1.0);
    if succeeds && host.wave_out(breaker, stamp) {
        return true;
    }
    let id = host.begin("", &[breaker]);
    host.engine.adopt(id, stamp);
    if succeeds {
        host.succeed(id);
    } else {
        host.answer(id, Verdict::failure(Kind::Server));
        host.end(id);
    }
    false
}

#[test]
fn the_breaker_behaves_as_it_does_without_the_shortcut() {
    let mut shortcuts = 0;
    for_seeds(60, |random| {
        let options = pick(random, &["", "minimumCalls=3", "consecutiveFailures=3"]);
        let (mut host, quick) = Host::with(Scope::Breaker, &format!("openFor=0 {options}"));
        let plain = quick.key("plain");
        for _ in 0..150 {
            host.now += pick(random, &[0.0, 0.0, 0.0, 0.0, 500.0, 1000.0]);
            let succeeds = random.between(0.0, 1.0) < 0.6;
            shortcuts += u32::from(attempt(&mut host, quick, succeeds));
            host.play(plain, if succeeds { "+" } else { "-" });
            for reading in [Reading::State, Reading::Admitted, Reading::Running] {
                assert_eq!(host.read(quick, reading), host.read(plain, reading));
            }
            assert_eq!(host.lane(quick).borrow_mut().calls, 0);
        }
    });
    assert!(shortcuts > 1000, "{shortcuts}");
}

#[test]
fn a_success_takes_it_unless_it_could_make_up_the_minimum_volume() {
    for (history, taken) in [("+", true), ("+-", false), ("+++++++++-", true)] {
        let (mut host, breaker) = Host::with(Scope::Breaker, "");
        host.play(breaker, history);
        assert_eq!(attempt(&mut host, breaker, true), taken, "{history}");
    }
}

#[test]
fn only_a_closed_breaker_that_times_no_call_offers_it() {
    let (mut host, breaker) = Host::with(Scope::Breaker, "");
    host.force(breaker, true);
    let timing = host.share(Scope::Breaker, "slowCall=100");
    let limiter = host.share(Scope::Limiter, "");
    for part in [breaker, timing, limiter] {
        assert_eq!(host.wave_in(part), None);
    }
    assert!(!host.wave_out(limiter, 0));
}

#[test]
fn an_attempt_from_an_earlier_state_moves_nothing() {
    let (mut host, breaker) = Host::with(Scope::Breaker, "consecutiveFailures=1");
    let stamp = host.wave_in(breaker).unwrap();
    host.force(breaker, false);
    host.play(breaker, "+");
    assert!(!host.wave_out(breaker, stamp));
    let id = host.begin("", &[breaker]);
    host.engine.adopt(id, stamp);
    host.fail(id);
    assert_eq!(host.state(breaker), State::Closed);
}
