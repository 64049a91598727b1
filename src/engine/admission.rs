//! Passing the shared parts: who may start an attempt now, who waits in line, and who is refused.
//!
//! An attempt takes from all of its parts at the same moment or from none, so each limit holds at the
//! time of sending. Every line is in order of arrival, so the earliest call heads all the lines that
//! it stands in, and none can deadlock.

use super::{CallId, Decision, Engine, Slot, StopReason};
use crate::options::{Name, Scope};
use crate::shared::{Attempt, Gate, Outcome, Purpose, Reading, Report, SharedLane};

/// A waiter looks again this often even if nobody wakes it, because the call that would have may be
/// gone: Cloudflare Workers end a request's timers with the request.
const PATROL: f64 = 1000.0;
/// Each this many places further back add one more interval, so a long line stays cheap.
const PLACES_PER_PATROL: f64 = 8.0;
/// Last attempts are spread from this share of the time allowed up to the next.
const LAST_ATTEMPTS: (f64, f64) = (0.8, 0.95);
/// The share of the time before a call's own limit that the pacer may use. The rest is the attempt's.
const BEFORE_LIMIT: f64 = 0.85;

/// A call's place in one lane.
pub struct Seat {
    pub lane: SharedLane,
    /// Its index in the lane's line, while it waits there.
    pub place: Option<u32>,
    pub stamp: u32,
}

impl Seat {
    pub fn new(lane: SharedLane) -> Self {
        Self {
            lane,
            place: None,
            stamp: 0,
        }
    }

    pub fn withdraw(&self, now: f64, attempt: Attempt) -> bool {
        let mut lane = self.lane.borrow_mut();
        let (policy, context) = lane.consult(now, attempt);
        let allowed = policy.withdraw(&context);
        lane.counts[Reading::Refused as usize] += f64::from(u8::from(!allowed));
        allowed
    }
}

impl Engine {
    /// Whether the call's next attempt may start.
    pub fn admit(&mut self, id: CallId, now: f64) -> Decision {
        let slot = self.slot(id);
        let waited = slot.waiting_since.is_some();
        let window_end = match slot.call.attempt.purpose {
            Purpose::First => f64::INFINITY,
            _ => slot.call.end_of(Name::RetryWindow),
        };
        if waited && now > window_end {
            return Decision::Stop(StopReason::RetryWindow);
        }
        for seat in 0..slot.seats.len() {
            match self.pass(id, seat, now) {
                Gate::Open => {}
                Gate::Refuse(reason, until) => {
                    return Decision::Stop(self.refuse(id, seat, reason, until - now));
                }
                Gate::Until(_) if now >= window_end => {
                    return Decision::Stop(StopReason::RetryWindow);
                }
                Gate::Until(time) => {
                    // It keeps its place in earlier lines, and must not block later ones meanwhile.
                    self.leave_lines(id, seat + 1, now);
                    let slot = self.slot(id);
                    slot.waiting_since.get_or_insert(now);
                    slot.due = time.min(window_end);
                    return Decision::Hold(slot.due);
                }
            }
        }
        if waited {
            self.leave_lines(id, 0, now);
        }
        let Slot {
            call,
            seats,
            running,
            waiting_since,
            paced,
            ..
        } = self.slot(id);
        let since = waiting_since.take().unwrap_or(now);
        if call.attempt.purpose == Purpose::Retry {
            *paced += now - since;
        }
        call.attempt.started = now;
        *running = true;
        for seat in seats {
            let mut lane = seat.lane.borrow_mut();
            let (policy, context) = lane.consult(now, call.attempt);
            seat.stamp = policy.enter(&context);
            lane.running += 1;
            lane.counts[Reading::Admitted as usize] += 1.0;
        }
        Decision::Go
    }

    /// Tries one lane, and lines the call up there if it has to wait.
    fn pass(&mut self, id: CallId, seat: usize, now: f64) -> Gate {
        let slot = self.slot(id);
        let shared = slot.seats[seat].lane.clone();
        let mut lane = shared.borrow_mut();
        let (policy, context) = lane.consult(now, slot.call.attempt);
        let (gate, lines_up) = (policy.gate(&context), policy.lines_up(&context));
        let ticket = slot.call.attempt.ticket;
        let ahead = lane
            .line
            .first()
            .copied()
            .and_then(|(first, head)| (lines_up && first < ticket).then_some(head));
        let until = match (gate, ahead) {
            (Gate::Refuse(..), _) | (Gate::Open, None) => return gate,
            (Gate::Until(time), None) if time < f64::INFINITY => Some(time),
            _ => None,
        };

        let slot = self.slot(id);
        let mut release = f64::INFINITY;
        if lane.settings.scope == Scope::Pacer {
            release = slot.release_time(lane.settings.number(Name::MaxHold), now);
            if now >= release {
                slot.call.last_chance = true;
                return Gate::Open;
            }
        }
        let joins = slot.seats[seat].place.is_none();
        if joins && slot.waiting_since.is_none() {
            // Only new calls are turned away: one that is already under way would be lost work.
            let is_new = lane.settings.scope == Scope::Limiter
                && slot.call.attempt.purpose == Purpose::First;
            if is_new && lane.line.len() as f64 >= lane.settings.number(Name::MaxQueue) {
                return Gate::Refuse(StopReason::QueueFull, f64::INFINITY);
            }
        }
        lane.counts[Reading::Held as usize] += f64::from(u8::from(joins));
        drop(lane);
        if joins {
            self.join_line(id, seat);
        }
        if let Some(head) = ahead.filter(|&head| now > self.slot(head).due + PATROL) {
            // It has stopped asking. Should it ask again, its ticket still puts it first.
            self.leave_lines(head, 0, now);
        }
        let place = f64::from(self.slot(id).seats[seat].place.unwrap_or(0));
        let patrol = now + PATROL * (1.0 + place / PLACES_PER_PATROL);
        Gate::Until(until.unwrap_or(patrol).min(release))
    }

    fn refuse(&mut self, id: CallId, seat: usize, reason: StopReason, wait: f64) -> StopReason {
        let slot = self.slot(id);
        slot.seats[seat].lane.borrow_mut().counts[Reading::Refused as usize] += 1.0;
        slot.call.verdict.after = (wait > 0.0 && wait < f64::INFINITY).then_some(wait);
        reason
    }

    /// Why a retry after `delay` is already known to be refused. If it is not, it is paid for.
    pub(super) fn refusal(&mut self, id: CallId, now: f64, delay: f64) -> Option<StopReason> {
        let Slot { call, seats, .. } = self.slot(id);
        let refused = seats.iter().enumerate().find_map(|(index, seat)| {
            let mut lane = seat.lane.borrow_mut();
            let (policy, context) = lane.consult(now, call.attempt);
            match policy.gate(&context) {
                Gate::Refuse(reason, until) if until > now + delay => Some((index, reason, until)),
                _ => None,
            }
        });
        match refused {
            Some((seat, reason, until)) => Some(self.refuse(id, seat, reason, until - now)),
            None => (!self.withdraw(id, now)).then_some(StopReason::Budget),
        }
    }

    /// Reports a running attempt's end to its lanes, and wakes those who may now go.
    pub(super) fn finish_attempt(&mut self, id: CallId, now: f64, outcome: Outcome) {
        let Slot {
            call,
            seats,
            running,
            ..
        } = self.slot(id);
        if !core::mem::take(running) || seats.is_empty() {
            return;
        }
        let longest_pause = call
            .settings
            .number(Name::MaxRetryAfter)
            .min(crate::backoff::LONGEST_DELAY);
        // A polling interval is one call's own business.
        let after = call
            .verdict
            .after
            .filter(|_| outcome != Outcome::NoEvidence)
            .map(|after| after.min(longest_pause));
        let report = Report {
            outcome,
            after,
            quota: call.verdict.quota.take(),
            longest_pause,
        };
        let attempt = call.attempt;
        for seat in 0..seats.len() {
            let Seat { lane, stamp, .. } = &self.slot(id).seats[seat];
            let mut lane = lane.borrow_mut();
            lane.running -= 1;
            let (policy, context) = lane.consult(now, attempt);
            policy.leave(&context, &report, *stamp);
            let head = lane.line.first().copied();
            drop(lane);
            self.rouse(head, now);
        }
    }
}

impl Slot {
    /// When the pacer must let this call go, whatever the server's state.
    fn release_time(&self, max_hold: f64, now: f64) -> f64 {
        let call = &self.call;
        let since = self.waiting_since.unwrap_or(now);
        if call.last_chance {
            return since;
        }
        // An attempt needs its own time before the deadline, if that is known.
        let reserve = call.settings.number(Name::AttemptTimeout);
        let deadline = call.end_of(Name::TotalTimeout)
            - if reserve < f64::INFINITY {
                reserve
            } else {
                0.0
            };
        let before_limit = deadline.min(call.end_of(Name::RetryWindow)) - since;
        let allowed = (max_hold - self.paced).min(before_limit * BEFORE_LIMIT);
        since + allowed * call.attempt.random.aside(LAST_ATTEMPTS.0, LAST_ATTEMPTS.1)
    }
}
