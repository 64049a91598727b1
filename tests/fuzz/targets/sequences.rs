//! The engine's events, in any order, over every shared part.
#![no_main]

#[path = "../../engine/invariants/sequences.rs"]
mod sequences;
#[allow(unused, reason = "the engine's tests use the rest")]
#[path = "../../engine/support/mod.rs"]
mod support;

libfuzzer_sys::fuzz_target!(|input: &[u8]| sequences::check(input));
