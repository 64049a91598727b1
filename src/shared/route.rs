//! From a URL to its route: `/users/7` and `/users/8` are one route, and `/orders` is another.
//!
//! A segment is an id if it looks like one. Slugs do not, but unlike the names of routes they seldom
//! come twice. So where a place in the path has held several different segments, a new one is taken
//! for an id until it comes again; and where it has held very many, all but the frequent ones are.

use alloc::vec::Vec;

use crate::text::{hash, take_until};

const SEVERAL: usize = 3;
const VERY_MANY: usize = 48;
/// A frequent segment has more than one in this many of its place's visits.
const FREQUENT: u64 = 16;
const MOST_PLACES: usize = 256;
const DEEPEST: usize = 8;

#[derive(Default)]
pub struct Routes {
    places: Vec<Place>,
}

/// What has followed one path prefix.
struct Place {
    prefix: u64,
    visits: u64,
    /// The first different segments, and the visits of each.
    segments: Vec<(u64, u64)>,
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
            let is_id = looks_like_id(segment) || self.is_slug(route, named);
            route = if is_id { hash(route, b"/") } else { named };
        }
        route
    }

    fn is_slug(&mut self, prefix: u64, segment: u64) -> bool {
        let Some(place) = self.places.iter_mut().find(|place| place.prefix == prefix) else {
            if self.places.len() == MOST_PLACES {
                self.places.clear();
            }
            self.places.push(Place {
                prefix,
                visits: 0,
                segments: Vec::new(),
            });
            return false;
        };
        place.visits += 1;
        let different = place.segments.len();
        if let Some((_, visits)) = place.segments.iter_mut().find(|seen| seen.0 == segment) {
            *visits += 1;
            return different == VERY_MANY && *visits * FREQUENT <= place.visits;
        }
        if different < VERY_MANY {
            place.segments.push((segment, 1));
        }
        different >= SEVERAL
    }
}

/// `7`, a UUID and `cus_9s6XK3` do; `v2` and `oauth2` do not.
fn looks_like_id(segment: &[u8]) -> bool {
    segment.first().is_some_and(u8::is_ascii_digit)
        || segment.iter().filter(|byte| byte.is_ascii_digit()).count() > 2
}
