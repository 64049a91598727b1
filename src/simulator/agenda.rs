//! What happens next: calls, in the order of the times at which they are due.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::engine::CallId;

/// An event is one word: the time in ticks, above the call's id. That leaves room for 37 hours.
const ID_BITS: u32 = 21;
const TICK_BITS: u32 = 16;
const TICKS_PER_MILLISECOND: f64 = (1 << TICK_BITS) as f64;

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

    fn millisecond(self) -> u64 {
        self.0 >> (ID_BITS + TICK_BITS)
    }

    pub fn id(self) -> CallId {
        (self.0 & ((1 << ID_BITS) - 1)) as CallId
    }
}

/// Milliseconds in one turn of the wheel.
const SPOKES: usize = 8192;

/// A timing wheel. One heap of a million events would spend most of its time missing the cache.
pub(super) struct Agenda {
    /// Events after the current millisecond, unsorted, by their place in a turn.
    wheel: Vec<Vec<Event>>,
    on_wheel: usize,
    millisecond: u64,
    /// What was on the wheel for the current millisecond, latest first.
    current: Vec<Event>,
    /// What has been added to the current millisecond since it began.
    added: BinaryHeap<Reverse<Event>>,
}

impl Agenda {
    pub fn new() -> Self {
        Self {
            wheel: vec![Vec::new(); SPOKES],
            on_wheel: 0,
            millisecond: 0,
            current: Vec::new(),
            added: BinaryHeap::new(),
        }
    }

    /// How far the wheel has turned.
    pub fn time(&self) -> f64 {
        self.millisecond as f64
    }

    pub fn push(&mut self, event: Event) {
        if event.millisecond() <= self.millisecond {
            self.added.push(Reverse(event));
        } else {
            self.wheel[event.millisecond() as usize % SPOKES].push(event);
            self.on_wheel += 1;
        }
    }

    /// The earliest event, if it comes before `limit`.
    pub fn pop_before(&mut self, limit: Event) -> Option<Event> {
        while self.current.is_empty() && self.added.is_empty() {
            if self.on_wheel == 0 || self.millisecond >= limit.millisecond() {
                return None;
            }
            self.turn();
        }
        let current = self.current.last().copied().unwrap_or(Event::NEVER);
        match self.added.peek() {
            Some(&Reverse(added)) if added < current.min(limit) => self.added.pop().map(|_| added),
            _ => self.current.pop_if(|current| *current < limit),
        }
    }

    fn turn(&mut self) {
        self.millisecond += 1;
        let spoke = &mut self.wheel[self.millisecond as usize % SPOKES];
        if spoke.is_empty() {
            return;
        }
        self.current
            .extend(spoke.extract_if(.., |event| event.millisecond() == self.millisecond));
        // A herd passes over every spoke, and none may keep the room that it took.
        spoke.shrink_to(2 * spoke.len() + 16);
        self.on_wheel -= self.current.len();
        self.current.sort_unstable_by_key(|&event| Reverse(event));
    }
}
