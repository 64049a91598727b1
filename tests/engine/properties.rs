//! The invariants that the fuzz targets check, on seeded input.

use crate::invariants::{sequences, texts};
use crate::support::{for_seeds, pick};

#[test]
fn any_order_of_events_keeps_the_limits_and_strands_no_call() {
    for_seeds(150, |random| {
        let input: Vec<_> = (0..1200)
            .map(|_| random.between(0.0, 256.0) as u8)
            .collect();
        sequences::check(&input);
    });
}

#[test]
fn any_text_gives_a_sane_verdict() {
    let pieces: Vec<_> = include_str!("../fuzz/texts.dict")
        .lines()
        .filter_map(|line| line.strip_prefix('"')?.strip_suffix('"'))
        .map(|piece| piece.replace('\\', ""))
        .collect();
    let pieces: Vec<_> = pieces.iter().map(String::as_bytes).collect();
    for_seeds(500, |random| {
        let mut input = vec![random.between(0.0, 4.0) as u8];
        for _ in 0..8 {
            input.extend([b'\n', random.between(32.0, 64.0) as u8]);
            for _ in 0..pick(random, &[0, 1, 1, 2, 7]) {
                input.extend(pick(random, &pieces));
            }
        }
        texts::check(&input);
    });
}
