//! From a URL to its route: `/users/7` and `/users/8` are one route, and `/orders` is another.
//!
//! A segment is an id if it looks like one. Names and slugs do not, so a place in the path that has
//! held many different segments is taken to hold ids too.

use alloc::vec::Vec;

use crate::text::{hash, take_until};

/// Of 64 bits that segments hash to; about 30 different segments set this many.
const MANY: u32 = 24;
const MOST_PLACES: usize = 256;
const DEEPEST: usize = 8;

#[derive(Default)]
pub struct Routes {
    /// For each path prefix, a sketch of the segments seen after it.
    places: Vec<(u64, u64)>,
}

impl Routes {
    /// The key of the route of `path`, at the origin whose key is given.
    pub fn key(&mut self, origin: u64, mut path: &[u8]) -> u64 {
        let mut route = origin;
        for _ in 0..DEEPEST {
            if path.is_empty() {
                break;
            }
            let segment = take_until(&mut path, b'/');
            let named = hash(route, segment);
            let is_id = looks_like_id(segment) || self.has_held_many(route, named);
            route = if is_id { hash(route, b"/") } else { named };
        }
        route
    }

    fn has_held_many(&mut self, prefix: u64, segment: u64) -> bool {
        let bit = 1 << (segment >> 58);
        if let Some((_, seen)) = self.places.iter_mut().find(|(place, _)| *place == prefix) {
            *seen |= bit;
            return seen.count_ones() >= MANY;
        }
        if self.places.len() == MOST_PLACES {
            self.places.clear();
        }
        self.places.push((prefix, bit));
        false
    }
}

/// `7`, a UUID and `cus_9s6XK3` do; `v2` and `oauth2` do not.
fn looks_like_id(segment: &[u8]) -> bool {
    segment.first().is_some_and(u8::is_ascii_digit)
        || segment.iter().filter(|byte| byte.is_ascii_digit()).count() > 2
}
