//! The text that the driver is handing over, a character at a time.

use core::ops::Deref;

use crate::text;

/// The last character may take three bytes.
const ROOM: usize = text::LONGEST + 2;

pub struct Input {
    length: usize,
    bytes: [u8; ROOM],
}

impl Input {
    pub const fn new() -> Self {
        Self {
            length: 0,
            bytes: [0; ROOM],
        }
    }

    /// Adds a UTF-16 code unit; false once no more is wanted.
    pub fn push(&mut self, mut unit: u32) -> bool {
        // Seven bits at a time: ASCII stays itself, and other texts stay distinct from it and each other.
        let mark = if unit < 0x80 { 0 } else { 0x80 };
        while self.length < ROOM {
            self.bytes[self.length] = unit as u8 | mark;
            self.length += 1;
            unit >>= 7;
            if unit == 0 {
                break;
            }
        }
        self.length < text::LONGEST
    }

    pub fn clear(&mut self) {
        self.length = 0;
    }
}

impl Deref for Input {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.bytes.get(..self.length).unwrap_or_default()
    }
}
