//! Byte-level helpers for the engine's grammars. Word lists are single strings split by `|`, which
//! is far smaller in wasm than arrays of slices.

use crate::random::mix;

/// The engine reads no more than this of any text, so a huge header costs a bounded prefix.
pub const LONGEST: usize = 8192;

pub fn bounded(text: &[u8]) -> &[u8] {
    text.get(..LONGEST).unwrap_or(text)
}

/// Takes the text before the first `separator` off the front, and the separator with it.
pub fn take_until<'a>(text: &mut &'a [u8], separator: u8) -> &'a [u8] {
    let whole = *text;
    let mut length = 0;
    while let [byte, rest @ ..] = *text {
        *text = rest;
        if *byte == separator {
            break;
        }
        length += 1;
    }
    whole.get(..length).unwrap_or(whole)
}

/// The word at `index` of a list, or nothing past its end.
pub fn word(mut list: &[u8], index: usize) -> &[u8] {
    for _ in 0..index {
        take_until(&mut list, b'|');
    }
    take_until(&mut list, b'|')
}

/// Where `text` stands in a list, to the letter.
pub fn position(mut list: &[u8], text: &[u8]) -> Option<usize> {
    let mut index = 0;
    while !list.is_empty() {
        if take_until(&mut list, b'|') == text {
            return Some(index);
        }
        index += 1;
    }
    None
}

/// What follows the first match of a lower-case `pattern`, in any letter case. `^` and `$` tie the
/// pattern to the start and the end.
pub fn after<'a>(mut text: &'a [u8], pattern: &[u8]) -> Option<&'a [u8]> {
    let (anchored, pattern) = match pattern {
        [b'^', rest @ ..] => (true, rest),
        _ => (false, pattern),
    };
    loop {
        let mut rest = text;
        let found = pattern.iter().all(|&wanted| match rest {
            [] => wanted == b'$',
            [byte, tail @ ..] => {
                rest = tail;
                wanted != b'$' && byte.to_ascii_lowercase() == wanted
            }
        });
        match text {
            _ if found => return Some(rest),
            [_, tail @ ..] if !anchored => text = tail,
            _ => return None,
        }
    }
}

/// Whether any of a list of [`after`] patterns is found.
pub fn matches(text: &[u8], mut patterns: &[u8]) -> bool {
    while !patterns.is_empty() {
        if after(text, take_until(&mut patterns, b'|')).is_some() {
            return true;
        }
    }
    false
}

/// Takes `byte` off the front, if it is there.
pub fn take(text: &mut &[u8], byte: u8) -> bool {
    match text {
        [first, rest @ ..] if *first == byte => {
            *text = rest;
            true
        }
        _ => false,
    }
}

/// Takes digits, and a fraction if there is one, off the front. The result is always finite.
pub fn take_number(text: &mut &[u8]) -> Option<f64> {
    let mut value = None;
    let mut divisor = 1.0;
    let mut fraction = false;
    while let [byte, rest @ ..] = *text {
        let so_far = value.unwrap_or(0.0);
        match byte {
            b'.' if value.is_some() && !fraction => fraction = true,
            // Digits beyond these change nothing that matters, and would overflow.
            b'0'..=b'9' if so_far > 1e18 || divisor > 1e9 => {}
            b'0'..=b'9' => {
                value = Some(so_far * 10.0 + f64::from(byte - b'0'));
                if fraction {
                    divisor *= 10.0;
                }
            }
            _ => break,
        }
        *text = rest;
    }
    value.map(|value| value / divisor)
}

/// The value of text that is one unsigned decimal number and nothing else.
pub fn number(text: &[u8]) -> Option<f64> {
    let mut text = text.trim_ascii();
    take_number(&mut text).filter(|_| text.is_empty())
}

/// FNV-1a, continued from `state` and then mixed.
pub fn hash(state: u64, text: &[u8]) -> u64 {
    mix(text.iter().fold(!state, |state, &byte| {
        (state ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    }))
}

/// A number that stands for a short word in any letter case, so that settings hold only numbers.
pub fn token(text: &[u8]) -> f64 {
    let fold = |state: u32, byte: &u8| state.wrapping_mul(131) ^ u32::from(byte | 0x20);
    f64::from(text.trim_ascii().iter().fold(0, fold))
}
