//! When a second copy starts, and how many there may be.

use respite::options::Scope;

use crate::support::{Host, Shared, for_seeds};

fn record(host: &mut Host, hedge: Shared, latency: f64) {
    let id = host.start("", &[hedge]);
    host.now += latency;
    host.succeed(id);
}

fn patience(host: &mut Host, hedge: Shared) -> f64 {
    let id = host.start("", &[hedge]);
    let patience = host.engine.patience(id);
    host.now += 12_345.0;
    host.end(id);
    patience
}

fn patience_after(options: &str, latencies: impl IntoIterator<Item = u32>) -> f64 {
    let (mut host, hedge) = Host::with(Scope::Hedge, options);
    for latency in latencies {
        record(&mut host, hedge, latency.into());
    }
    patience(&mut host, hedge)
}

#[test]
fn a_delay_alone_is_fixed() {
    assert_eq!(patience_after("delay=70", []), 70.0);
    assert_eq!(patience_after("delay=70", [5; 100]), 70.0);
}

#[test]
fn a_quantile_needs_twenty_latencies_and_a_delay_serves_until_then() {
    assert_eq!(patience_after("", [5; 19]), f64::INFINITY);
    assert_eq!(patience_after("", [5; 20]), 5.0);
    assert_eq!(patience_after("delay=70 quantile=0.5", [5; 19]), 70.0);
    assert_eq!(patience_after("delay=70 quantile=0.5", [5; 20]), 5.0);
}

#[test]
fn the_quantile_is_of_the_latencies_seen() {
    assert_eq!(patience_after("", 1..=100), 95.0);
    assert_eq!(patience_after("quantile=0.5", (1..=101).rev()), 51.0);
    assert_eq!(patience_after("quantile=1", 1..=100), 100.0);
}

#[test]
fn only_the_latest_two_hundred_successes_count() {
    for_seeds(3, |random| {
        let (mut host, hedge) = Host::with(Scope::Hedge, "quantile=0.5");
        let mut latencies = Vec::new();
        for count in 1..=500_usize {
            latencies.push(random.between(0.0, 5000.0).floor());
            record(&mut host, hedge, latencies[count - 1]);
            if count % 25 == 0 {
                let mut latest = latencies[count.saturating_sub(200)..].to_vec();
                latest.sort_by(f64::total_cmp);
                assert_eq!(patience(&mut host, hedge), latest[(latest.len() - 1) / 2]);
            }
        }
    });
}

#[test]
fn second_copies_are_budgeted() {
    let (mut host, hedge) = Host::with(Scope::Hedge, "delay=1");
    let copies = (0..200).filter(|_| {
        let id = host.start("", &[hedge]);
        host.engine.withdraw(id, 0.0)
    });
    assert_eq!(copies.count(), 30);
}

#[test]
fn a_call_with_no_hedge_never_gets_a_second_copy() {
    let (mut host, budget) = Host::with(Scope::Budget, "");
    assert_eq!(patience(&mut host, budget), f64::INFINITY);
}
