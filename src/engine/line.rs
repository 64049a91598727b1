//! A lane's line of waiting calls: a binary heap by order of arrival.
//!
//! Each seat knows its index in the heap, so an aborted call leaves from the middle at once, in
//! O(log n). A retry keeps its call's ticket, and so goes ahead of calls that came later.

use super::{CallId, Engine};
use crate::shared::SharedLane;

impl Engine {
    pub(super) fn join_line(&mut self, id: CallId, seat: usize) {
        let lane = self.slot(id).seats[seat].lane.clone();
        let line = &mut lane.borrow_mut().line;
        let entry = (self.call(id).attempt.ticket, id);
        line.push(entry);
        let last = line.len() - 1;
        self.settle(&lane, line, entry, last);
    }

    /// Takes a call out of the lines of its seats from `first_seat` on.
    pub(super) fn leave_lines(&mut self, id: CallId, first_seat: usize, now: f64) {
        for seat in first_seat..self.slot(id).seats.len() {
            let seat = &mut self.slot(id).seats[seat];
            let Some(place) = seat.place.take() else {
                continue;
            };
            let lane = seat.lane.clone();
            let line = &mut lane.borrow_mut().line;
            if let Some(last) = line.pop().filter(|last| last.1 != id) {
                self.settle(&lane, line, last, place as usize);
            }
            self.rouse(line.first().copied().filter(|_| place == 0), now);
        }
    }

    pub(super) fn rouse(&mut self, head: Option<(u64, CallId)>, now: f64) {
        if let Some((_, id)) = head {
            let due = &mut self.slot(id).due;
            *due = due.min(now);
            self.woken.push(id);
        }
    }

    /// Moves `entry` from the gap at `place` to where it belongs.
    fn settle(
        &mut self,
        lane: &SharedLane,
        line: &mut [(u64, CallId)],
        entry: (u64, CallId),
        mut place: usize,
    ) {
        let ticket = entry.0;
        loop {
            let ticket_at = |place: usize| line.get(place).map_or(u64::MAX, |entry| entry.0);
            let left = 2 * place + 1;
            let child = left + usize::from(ticket_at(left + 1) < ticket_at(left));
            let next = if place > 0 && ticket < ticket_at((place - 1) / 2) {
                (place - 1) / 2
            } else if ticket_at(child) < ticket {
                child
            } else {
                place
            };
            line[place] = if next == place { entry } else { line[next] };
            for seat in &mut self.slot(line[place].1).seats {
                if SharedLane::ptr_eq(&seat.lane, lane) {
                    seat.place = Some(place as u32);
                }
            }
            if next == place {
                return;
            }
            place = next;
        }
    }
}
