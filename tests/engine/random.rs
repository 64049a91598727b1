//! The generator. Stored jobs and shared links rely on a seed giving the same numbers for good.

use respite::random::{Random, mix};

#[test]
fn it_mixes_as_splitmix64_does() {
    // The reference generator's first outputs from state 0.
    let outputs = [1, 2].map(|step| mix(0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(step)));
    assert_eq!(outputs, [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
    let first = Random::new(0, 0).between(0.0, 2f64.powi(53));
    assert_eq!(first, (outputs[0] >> 11) as f64);
}

#[test]
fn skipping_is_as_drawing() {
    let mut drawn = Random::new(5, 1);
    for draws in 0..9 {
        let skipped = Random::new(5, 1).skip(draws).between(0.0, 1.0);
        assert_eq!(skipped, drawn.between(0.0, 1.0));
    }
}

#[test]
fn a_draw_aside_is_not_the_next_of_the_sequence() {
    let mut random = Random::new(5, 1);
    assert_ne!(random.aside(0.0, 1.0), random.between(0.0, 1.0));
}
