//! Short ways to write options, attempts and hosts.

mod facts;
mod host;
mod settings;
mod traffic;

use respite::random::Random;

pub use facts::{NOW, Seen, response, thrown};
pub use host::{Host, Shared, asking};
pub use settings::{settings, try_settings};
pub use traffic::{Start, Traffic};

/// Runs a property once for each seed. The seed of a failure is the last one printed.
pub fn for_seeds(count: u64, mut property: impl FnMut(&mut Random)) {
    for seed in 0..count {
        println!("seed {seed}");
        property(&mut Random::new(seed, 0));
    }
}

pub fn pick<Item: Copy>(random: &mut Random, items: &[Item]) -> Item {
    items[random.between(0.0, items.len() as f64) as usize]
}

/// Asserts that the values stay within `low..=high`, reach both ends, and centre on the middle.
#[track_caller]
pub fn assert_spread(values: impl IntoIterator<Item = f64>, low: f64, high: f64) {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    let at = |share: f64| values[(share * (values.len() - 1) as f64) as usize];
    let (least, median, most) = (at(0.0), at(0.5), at(1.0));
    let width = high - low;
    assert!(
        (low..low + width * 0.05).contains(&least)
            && (high - width * 0.05..=high + 1e-9).contains(&most)
            && (median - (low + high) / 2.0).abs() < width * 0.1,
        "{least}, {median}, {most} is not an even spread over {low} to {high}"
    );
}

#[track_caller]
pub fn assert_close(actual: f64, expected: f64) {
    assert!(
        (actual - expected).abs() < 1e-6,
        "{actual} is not {expected}"
    );
}
