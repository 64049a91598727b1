//! HTTP statuses and methods (RFC 9110, 6585, 8470, 10008), and gRPC codes (gRFC A6).

use super::Kind;
use crate::text::matches;

pub const CONFLICT: u32 = 409;

pub fn is_failure(status: u32) -> bool {
    status >= 400
}

/// Whether the body can change the verdict: a spent quota, or a wait stated only there.
pub fn body_matters(status: u32) -> bool {
    matches!(status, 403 | 429)
}

/// `told_when`: the server said when to return.
pub fn http_kind(status: u32, told_when: bool) -> Kind {
    match status {
        408 | 504 | 522 | 524 => Kind::Timeout,
        429 => Kind::Throttled,
        403 | 413 if told_when => Kind::Throttled,
        425 | 503 | 521 | 523 | 529 => Kind::Unavailable,
        500 | 502 | 520 => Kind::Server,
        _ => Kind::Rejected,
    }
}

/// Whether this status promises that the request had no effect. A 503 does not.
pub fn was_not_applied(status: u32) -> bool {
    matches!(status, 408 | 425 | 429)
}

pub fn is_idempotent(method: &[u8]) -> bool {
    matches(
        method,
        b"^get$|^head$|^options$|^trace$|^put$|^delete$|^query$",
    )
}

pub const DEADLINE_EXCEEDED: u32 = 4;

pub fn grpc_kind(code: u32, told_when: bool) -> Kind {
    match code {
        1 => Kind::Cancelled,
        DEADLINE_EXCEEDED => Kind::Timeout,
        // RESOURCE_EXHAUSTED may last for good; only pushback says that it will pass.
        8 if told_when => Kind::Throttled,
        14 => Kind::Unavailable,
        _ => Kind::Rejected,
    }
}
