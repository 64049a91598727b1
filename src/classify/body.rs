//! How much of a body a host reads, and for how long.

/// Of an error body.
pub const PEEK_BYTES: u32 = crate::text::LONGEST as u32;
/// In milliseconds. A body that stalls delays the verdict no longer.
pub const PEEK_TIME: u32 = 500;
/// Of a `Request`'s body, to send it again. A longer one is sent once.
pub const KEPT_BYTES: u32 = 4 << 20;
