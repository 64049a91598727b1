//! Two counts over a sliding window, in fixed memory. The window moves a tenth at a time.

use super::Context;
use crate::options::Name;

const SLICES: usize = 10;

/// All events, and the marked ones.
type Counts = [u32; 2];

#[derive(Default)]
pub struct Window {
    /// The counts since the beginning, now and as each slice of the window began.
    total: Counts,
    starts: [Counts; SLICES],
    /// Where the oldest start is, which is the next to be overwritten.
    turn: usize,
    /// When the newest slice ends.
    end: f64,
}

impl Window {
    /// Adds to the counts, and returns their totals.
    pub fn add(&mut self, context: &Context, events: u32, marked: u32) -> (f64, f64) {
        if context.now >= self.end {
            self.slide(
                context.now,
                context.settings.number(Name::Window) / SLICES as f64,
            );
        }
        self.total[0] = self.total[0].wrapping_add(events);
        self.total[1] = self.total[1].wrapping_add(marked);
        self.counts()
    }

    /// Adds one unmarked event, unless the window would have to move first.
    pub fn add_in_slice(&mut self, time: f64) -> bool {
        self.total[0] = self.total[0].wrapping_add(u32::from(time < self.end));
        time < self.end
    }

    pub fn counts(&self) -> (f64, f64) {
        let ([events, marked], start) = (self.total, self.starts[self.turn % SLICES]);
        (
            events.wrapping_sub(start[0]).into(),
            marked.wrapping_sub(start[1]).into(),
        )
    }

    fn slide(&mut self, now: f64, width: f64) {
        for _ in 0..SLICES {
            self.starts[self.turn % SLICES] = self.total;
            self.turn = self.turn % SLICES + 1;
            self.end += width;
            if now < self.end {
                return;
            }
        }
        self.end = now + width;
    }
}
