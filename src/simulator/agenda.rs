//! What happens next: calls, in the order of the times at which they are due.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::engine::CallId;

/// An event is one word: the time in ticks, above the call's id. That leaves room for 37 hours.
const ID_BITS: u32 = 21;
const TICKS_PER_MILLISECOND: f64 = 65_536.0;

/// A call, and a time that is exact as a float.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Event(u64);

impl Event {
    /// Equal to no event on any agenda.
    pub const NEVER: Self = Self(u64::MAX);

    /// At `time`, or the tick after it.
    pub fn new(time: f64, id: CallId) -> Self {
        Self(((time * TICKS_PER_MILLISECOND).ceil() as u64) << ID_BITS | u64::from(id))
    }

    pub fn time(self) -> f64 {
        (self.0 >> ID_BITS) as f64 / TICKS_PER_MILLISECOND
    }

    pub fn id(self) -> CallId {
        (self.0 & ((1 << ID_BITS) - 1)) as CallId
    }
}

#[derive(Default)]
pub(super) struct Agenda(BinaryHeap<Reverse<Event>>);

impl Agenda {
    pub fn push(&mut self, event: Event) {
        self.0.push(Reverse(event));
    }

    /// The earliest event, if it comes before `limit`.
    pub fn pop_before(&mut self, limit: Event) -> Option<Event> {
        self.0.peek().filter(|first| first.0 < limit)?;
        self.0.pop().map(|first| first.0)
    }
}
