//! Server timing, dates, error bodies, error texts and URL paths.
#![no_main]

#[path = "../../engine/invariants/texts.rs"]
mod texts;

libfuzzer_sys::fuzz_target!(|input: &[u8]| texts::check(input));
