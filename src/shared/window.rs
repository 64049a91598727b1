//! Two counts over a sliding window, in fixed memory. The window moves a tenth at a time.

use super::Context;
use crate::options::Name;

const SLICES: usize = 10;

#[derive(Default)]
pub struct Window {
    /// Newest first: all events, and the marked ones.
    slices: [[u32; 2]; SLICES],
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
        let [newest_events, newest_marked] = &mut self.slices[0];
        *newest_events = newest_events.saturating_add(events);
        *newest_marked = newest_marked.saturating_add(marked);
        self.slices
            .iter()
            .fold((0.0, 0.0), |(all, some), [events, marked]| {
                (all + f64::from(*events), some + f64::from(*marked))
            })
    }

    fn slide(&mut self, now: f64, width: f64) {
        for _ in 0..SLICES {
            self.slices.copy_within(..SLICES - 1, 1);
            self.slices[0] = [0; 2];
            self.end += width;
            if now < self.end {
                return;
            }
        }
        self.end = now + width;
    }
}
