//! The life of a call.
//!
//! A host drives each call through the same steps:
//!
//! 1. [`Engine::begin`], then [`Engine::join`] for each shared part, in the order breaker, budget,
//!    pacer, limiters.
//! 2. [`Engine::admit`] until it says [`Decision::Go`]; then the attempt runs.
//! 3. [`Engine::observe`] its verdict, and [`Engine::decide`]. On [`Decision::Wait`], back to 2.
//! 4. [`Engine::end`], however the call ended.
//!
//! After each step, the calls that [`Engine::wake`] names are to ask for admission again.

mod admission;
mod call;
mod line;
pub mod liveness;

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::vec::Vec;

use crate::classify::Verdict;
use crate::codes;
use crate::options::Settings;
use crate::shared::{Outcome, Purpose, SharedLane, State};
use admission::Seat;
pub use call::{Call, Opinion};

/// A host keeps this many of a call's latest failures.
pub const HISTORY_LENGTH: u32 = 20;

/// Valid from `begin` to `end`, and then reused.
pub type CallId = u32;

codes! {
    /// In the order of [`STOP_REASONS`].
    StopReason {
        NotRetryable,
        Unsafe,
        BodyConsumed,
        MaxRetries,
        RetryWindow,
        TotalTimeout,
        MaxRetryAfter,
        Budget,
        CircuitOpen,
        QueueFull,
        CostTooHigh,
        Pacer,
        Aborted,
        HookFailed,
    }
}

pub const STOP_REASONS: &str = "notRetryable|unsafe|bodyConsumed|maxRetries|retryWindow|totalTimeout|\
    maxRetryAfter|budget|circuitOpen|queueFull|costTooHigh|pacer|aborted|hookFailed";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decision {
    /// From `admit`, start the attempt; from `decide`, the call has succeeded.
    Go,
    /// From `admit`: ask again at this time, or when woken.
    Hold(f64),
    /// From `decide`: ask for admission after this many milliseconds.
    Wait(f64),
    /// From `decide`: call the user's backoff function for this retry, and decide again with its answer.
    AskDelay(u32),
    Stop(StopReason),
}

struct Slot {
    call: Call,
    seats: Vec<Seat>,
    running: bool,
    /// When a waiting call should have asked again.
    due: f64,
    /// When it began to wait for this attempt's admission.
    waiting_since: Option<f64>,
    /// How long the pacer has held it.
    paced: f64,
}

#[derive(Default)]
pub struct Engine {
    /// Boxed, since wasm memory never gives back the room that a large list leaves as it doubles.
    #[expect(clippy::vec_box)]
    slots: Vec<Box<Slot>>,
    free: Vec<CallId>,
    woken: Vec<CallId>,
    tickets: u64,
}

impl Engine {
    pub const fn new() -> Self {
        Self {
            slots: Vec::new(),
            free: Vec::new(),
            woken: Vec::new(),
            tickets: 0,
        }
    }

    /// For `entropy` and `stream`, see [`Settings::random`]. Calls may all be given the same entropy.
    pub fn begin(&mut self, settings: Rc<Settings>, now: f64, entropy: u64, stream: u64) -> CallId {
        self.tickets += 1;
        let random = settings.random(entropy.wrapping_add(self.tickets), stream);
        let mut slot = Slot {
            call: Call::new(settings, self.tickets, now, random),
            seats: Vec::new(),
            running: false,
            due: now,
            waiting_since: None,
            paced: 0.0,
        };
        if let Some(id) = self.free.pop() {
            // The empty list of seats still has its memory.
            core::mem::swap(&mut slot.seats, &mut self.slot(id).seats);
            *self.slot(id) = slot;
            return id;
        }
        self.slots.push(Box::new(slot));
        self.slots.len() as CallId - 1
    }

    /// False if the call has this lane already: a limiter that is listed twice limits once.
    pub fn join(&mut self, id: CallId, lane: SharedLane) -> bool {
        let seats = &mut self.slot(id).seats;
        if seats.iter().any(|seat| Rc::ptr_eq(&seat.lane, &lane)) {
            return false;
        }
        lane.borrow_mut().calls += 1;
        seats.reserve_exact(1);
        seats.push(Seat::new(lane));
        true
    }

    pub fn seats(&mut self, id: CallId) -> usize {
        self.slot(id).seats.len()
    }

    pub fn call(&mut self, id: CallId) -> &mut Call {
        &mut self.slot(id).call
    }

    /// Takes the built-in rule's view of the attempt that has just ended.
    pub fn observe(&mut self, id: CallId, verdict: Verdict) {
        self.call(id).verdict = verdict;
    }

    /// Tells the shared parts how the attempt went, and says what comes next.
    pub fn decide(&mut self, id: CallId, now: f64, opinion: Opinion) -> Decision {
        let outcome = self.call(id).weigh(&opinion);
        let decision = self.call(id).plan(now, &opinion);
        if let Decision::AskDelay(_) = decision {
            return decision;
        }
        self.finish_attempt(id, now, outcome);
        let Decision::Wait(delay) = decision else {
            return decision;
        };
        self.call(id).attempt.purpose = match outcome {
            Outcome::Failure(_) => Purpose::Retry,
            _ => Purpose::Repeat,
        };
        self.refusal(id, now, delay)
            .map_or(decision, Decision::Stop)
    }

    /// Takes over a first attempt that [`crate::shared::Part::wave_in`] let through, in place of
    /// [`Self::admit`]. The call has joined that one lane.
    pub fn adopt(&mut self, id: CallId, stamp: u32) {
        let slot = self.slot(id);
        slot.running = true;
        for seat in &mut slot.seats {
            seat.stamp = stamp;
            // It was counted on the way in, and again on joining.
            seat.lane.borrow_mut().calls -= 1;
        }
    }

    /// `observe` and `decide` at once, for an attempt that plainly succeeded.
    pub fn succeed(&mut self, id: CallId, now: f64) {
        self.observe(id, Verdict::default());
        self.finish_attempt(id, now, Outcome::Success);
    }

    /// Gives back all that the call holds. An attempt that is still running counts as no evidence.
    pub fn end(&mut self, id: CallId, now: f64) {
        self.finish_attempt(id, now, Outcome::NoEvidence);
        self.leave_lines(id, 0, now);
        while let Some(seat) = self.slot(id).seats.pop() {
            seat.lane.borrow_mut().calls -= 1;
        }
        self.free.push(id);
    }

    /// A waiting call whose turn may have come. It may have ended since; such a name is to be ignored.
    pub fn wake(&mut self) -> Option<CallId> {
        self.woken.pop()
    }

    /// The state of the call's lane number `seat`, if it has changed since anyone last asked.
    pub fn change(&mut self, id: CallId, seat: usize, now: f64) -> Option<State> {
        self.slot(id).seats.get(seat)?.lane.borrow_mut().change(now)
    }

    /// How long a hedged attempt runs before its second copy.
    pub fn patience(&mut self, id: CallId) -> f64 {
        self.slot(id).seats.first().map_or(f64::INFINITY, |seat| {
            let lane = seat.lane.borrow_mut();
            lane.policy.patience(&lane.settings)
        })
    }

    /// Takes one retry or second copy from the call's budget, if there is enough.
    pub fn withdraw(&mut self, id: CallId, now: f64) -> bool {
        let Slot { call, seats, .. } = self.slot(id);
        call.attempt.purpose == Purpose::Repeat
            || seats.iter().all(|seat| seat.withdraw(now, call.attempt))
    }

    fn slot(&mut self, id: CallId) -> &mut Slot {
        &mut self.slots[id as usize]
    }
}
