//! Numbers and words in bytes.

use std::collections::BTreeSet;

use respite::text::{number, token};

#[test]
fn a_number_keeps_ten_decimals_and_stays_finite() {
    let read = |text: &str| number(text.as_bytes());
    assert_eq!(read("0.00000000019"), Some(1e-10));
    assert_eq!(read(&format!("0.{}1", "0".repeat(400))), Some(0.0));
    assert_eq!(read(&format!("1{}", "0".repeat(400))), Some(1e19));
}

#[test]
fn short_words_have_tokens_of_their_own() {
    let pairs = (b'a'..=b'z').flat_map(|first| (b'a'..=b'z').map(move |last| [first, last]));
    let tokens: BTreeSet<_> = pairs.map(|word| token(&word).to_bits()).collect();
    assert_eq!(tokens.len(), 26 * 26);
}
