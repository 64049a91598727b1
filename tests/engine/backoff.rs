//! Shapes, jitter and seeds.

use respite::backoff::{LONGEST_DELAY, delay, scheduled};
use respite::engine::{Decision, Engine, Opinion};
use respite::options::Scope;
use respite::random::{Random, mix};

use crate::support::{assert_spread, for_seeds, pick, response, settings};

fn schedule_from(entropy: u64, options: &str) -> Vec<f64> {
    let settings = settings(Scope::Retry, options);
    let mut previous = 0.0;
    (0..100)
        .map_while(|step| {
            previous = scheduled(&settings, entropy, step, previous, 0.0)?;
            Some(previous)
        })
        .collect()
}

#[track_caller]
fn assert_schedule(options: &str, expected: &[u32]) {
    let expected: Vec<f64> = expected.iter().copied().map(f64::from).collect();
    let options = format!("jitter=none maxRetries={} {options}", expected.len());
    assert_eq!(schedule_from(0, &options), expected);
}

/// What many callers would wait before one retry.
fn draws(options: &str, step: u32, previous: f64) -> Vec<f64> {
    let settings = settings(Scope::Retry, options);
    let draw = |mut random| delay(settings.view(None), step, previous, 0.0, &mut random);
    (0..500).map(|call| draw(Random::new(1, call))).collect()
}

#[test]
fn by_default_five_waits_double_from_a_second() {
    let waits = schedule_from(0, "jitter=none");
    assert_eq!(waits, [1000.0, 2000.0, 4000.0, 8000.0, 16_000.0]);
}

#[test]
fn exponential_grows_by_its_factor_up_to_the_cap() {
    assert_schedule("", &[1000, 2000, 4000, 8000, 16_000, 30_000, 30_000]);
    assert_schedule("baseDelay=10 factor=3", &[10, 30, 90, 270, 810, 2430, 7290]);
    assert_schedule("baseDelay=16 factor=1.5 maxDelay=60", &[16, 24, 36, 54, 60]);
    assert_schedule("factor=1", &[1000, 1000, 1000]);
}

#[test]
fn linear_adds_the_base_each_time() {
    assert_schedule("backoff=linear maxDelay=3500", &[1000, 2000, 3000, 3500]);
}

#[test]
fn constant_ignores_the_factor() {
    assert_schedule("backoff=constant baseDelay=70 factor=9", &[70, 70, 70]);
}

#[test]
fn fibonacci_adds_the_last_two() {
    let expected = [10, 10, 20, 30, 50, 80, 130, 200];
    assert_schedule("backoff=fibonacci baseDelay=10 maxDelay=200", &expected);
}

#[test]
fn a_list_repeats_its_last_entry_and_obeys_the_cap() {
    assert_schedule("backoff=[5,0,900,7] maxDelay=800", &[5, 0, 800, 7, 7, 7]);
}

#[test]
fn a_function_obeys_the_cap() {
    let settings = settings(Scope::Retry, "backoff=<Function> jitter=none");
    assert_eq!(scheduled(&settings, 0, 0, 0.0, 123.0), Some(123.0));
    assert_eq!(scheduled(&settings, 0, 1, 0.0, 1e9), Some(30_000.0));
}

#[test]
fn no_retries_make_an_empty_schedule() {
    assert_schedule("", &[]);
}

#[test]
fn each_jitter_spreads_evenly_over_its_range() {
    assert_spread(draws("", 2, 0.0), 0.0, 4000.0);
    assert_spread(draws("jitter=equal", 2, 0.0), 2000.0, 4000.0);
    assert_spread(draws("jitter=0.3", 2, 0.0), 2800.0, 5200.0);
    assert_spread(draws("jitter=1", 0, 0.0), 0.0, 2000.0);
    assert_spread(draws("backoff=[600]", 0, 0.0), 0.0, 600.0);
    assert_eq!(draws("jitter=0", 2, 0.0), [4000.0; 500]);
}

#[test]
fn decorrelated_jitter_reaches_three_times_the_last_wait() {
    assert_spread(draws("jitter=decorrelated", 0, 0.0), 1000.0, 3000.0);
    assert_spread(draws("jitter=decorrelated", 9, 2500.0), 1000.0, 7500.0);
}

#[test]
fn jitter_still_spreads_at_the_cap() {
    assert_spread(draws("jitter=full", 20, 0.0), 0.0, 30_000.0);
    assert_spread(draws("jitter=equal", 20, 0.0), 15_000.0, 30_000.0);
    assert_spread(draws("jitter=0.3", 20, 0.0), 21_000.0, 30_000.0);
    assert_spread(draws("jitter=decorrelated", 20, 3e4), 1000.0, 30_000.0);
    let base_at_cap = "jitter=decorrelated maxDelay=1000";
    assert_spread(draws(base_at_cap, 0, 0.0), 500.0, 1000.0);
}

#[test]
fn late_retries_neither_overflow_nor_collapse() {
    for shape in ["exponential", "linear", "fibonacci"] {
        for step in [1023, 1024, 1500, 1 << 31, u32::MAX] {
            let wait = |options: &str| {
                let settings = settings(Scope::Retry, &format!("backoff={shape} {options}"));
                delay(settings.view(None), step, 0.0, 0.0, &mut Random::new(0, 0))
            };
            assert_eq!(wait("jitter=none"), 30_000.0);
            assert_eq!(wait("baseDelay=0"), 0.0);
            let uncapped = "jitter=none baseDelay=1e300 maxDelay=inf";
            assert_eq!(wait(uncapped), LONGEST_DELAY);
        }
    }
}

#[test]
fn every_wait_is_finite_and_within_the_cap() {
    let sizes = [0.0, 5e-324, 0.5, 1000.0, 3e9, f64::MAX];
    let shapes = [
        "exponential",
        "linear",
        "constant",
        "fibonacci",
        "[0,1e308]",
    ];
    let jitters = ["full", "equal", "decorrelated", "none", "0.01", "1"];
    for_seeds(400, |random| {
        let cap = pick(random, &[0.0, 1.0, 30_000.0, f64::MAX, f64::INFINITY]);
        let options = format!(
            "maxRetries=40 maxDelay={cap:e} baseDelay={:e} factor={:e} backoff={} jitter={}",
            pick(random, &sizes),
            pick(random, &[1.0, 1.0001, 2.0, f64::MAX]),
            pick(random, &shapes),
            pick(random, &jitters),
        );
        for wait in schedule_from(random.between(0.0, 1e9) as u64, &options) {
            let longest = cap.min(LONGEST_DELAY);
            assert!((0.0..=longest).contains(&wait), "{options}: {wait}");
        }
    });
}

#[test]
fn the_generator_is_splitmix64() {
    // The first outputs of the reference implementation, from the state 0.
    let expected = [
        0xe220_a839_7b1d_cdaf_u64,
        0x6e78_9e6a_a1b9_65f4,
        0x06c4_5d18_8009_454f,
    ];
    assert_eq!(mix(0x9e37_79b9_7f4a_7c15), expected[0]);
    let mut random = Random::new(0, 0);
    for output in expected {
        assert_eq!(random.between(0.0, 2f64.powi(53)), (output >> 11) as f64);
    }
}

/// Worked out apart from the engine, from SplitMix64 and the documented formulas.
#[test]
fn a_seed_fixes_each_jitter_exactly() {
    for (jitter, expected) in [
        (
            "full",
            [
                614.6409341949204,
                900.2176589142264,
                825.5686136011793,
                3198.91511477383,
            ],
        ),
        (
            "equal",
            [
                807.3204670974602,
                1450.1088294571132,
                2412.7843068005895,
                5599.457557386915,
            ],
        ),
        (
            "decorrelated",
            [
                2229.281868389841,
                3560.1495274756394,
                2997.968628807923,
                4196.478295770061,
            ],
        ),
        (
            "0.25",
            [
                1057.32046709746,
                1950.1088294571132,
                3412.7843068005895,
                7599.457557386915,
            ],
        ),
    ] {
        let options = format!("seed=42 maxRetries=4 jitter={jitter}");
        assert_eq!(schedule_from(0, &options), expected, "{jitter}");
    }
}

#[test]
fn entropy_counts_only_without_a_seed() {
    assert_eq!(schedule_from(1, "seed=-5"), schedule_from(2, "seed=-5"));
    assert_ne!(schedule_from(1, "seed=-5"), schedule_from(1, "seed=0"));
    assert_ne!(schedule_from(1, ""), schedule_from(2, ""));
}

fn waits_of_a_call(engine: &mut Engine, options: &str, stream: u64, headers: &str) -> Vec<f64> {
    let id = engine.begin(settings(Scope::Retry, options), 0.0, 9, stream);
    let attempt = |_| {
        engine.admit(id, 0.0);
        engine.observe(id, response(503).headers(headers).verdict());
        match engine.decide(id, 0.0, Opinion::default()) {
            Decision::Wait(wait) => Some(wait),
            _ => None,
        }
    };
    (0..100).map_while(attempt).collect()
}

#[test]
fn the_first_call_of_an_instance_follows_the_schedule() {
    for options in ["seed=3", "seed=3 jitter=decorrelated"] {
        for headers in ["", "retry-after: 0"] {
            let waits = waits_of_a_call(&mut Engine::new(), options, 0, headers);
            assert_eq!(waits, schedule_from(0, options));
        }
    }
}

#[test]
fn calls_that_share_a_seed_or_entropy_are_out_of_step() {
    let engine = &mut Engine::new();
    let seeded = (0..500).map(|stream| waits_of_a_call(engine, "seed=3", stream, "")[0]);
    assert_spread(seeded, 0.0, 1000.0);
    let unseeded = (0..500).map(|_| waits_of_a_call(engine, "", 0, "")[0]);
    assert_spread(unseeded, 0.0, 1000.0);
}
