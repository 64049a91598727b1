//! State that calls share: the circuit breaker, retry budget, pacer, rate limiter and hedge.
//!
//! A [`Part`] is one such object. It keeps a [`Lane`] for each key, and a lane holds that key's
//! [`Policy`] and its line of waiting calls. Policies only count and compute; lining calls up and
//! waking them is the engine's job, done once for all of them.

mod breaker;
mod budget;
mod hedge;
mod limiter;
mod pacer;
mod part;
mod route;
pub mod trial;
mod window;

use alloc::boxed::Box;

use crate::classify::Kind;
use crate::classify::timing::Quota;
use crate::codes;
use crate::engine::StopReason;
use crate::options::{Scope, Settings};
use crate::random::Random;
pub use part::{Lane, Part, Reading, SharedLane};

codes! {
    /// In the order of [`STATES`]; for each policy, the most troubled comes last.
    State {
        Idle,
        Closed,
        HalfOpen,
        Open,
        Available,
        Exhausted,
        Limiting,
        Paused,
        Pacing,
    }
}

pub const STATES: &str = "idle|closed|half-open|open|available|exhausted|limiting|paused|pacing";

/// What a policy may know of its lane and of the attempt at hand.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The part's options.
    pub settings: &'a Settings,
    pub now: f64,
    /// Unfinished calls of this lane, this one included.
    pub calls: u32,
    pub running: u32,
    pub waiting: u32,
    pub attempt: Attempt,
}

#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    /// The call's number in the order of arrival, which is the order in every line.
    pub ticket: u64,
    pub purpose: Purpose,
    pub cost: f64,
    /// When it was admitted.
    pub started: f64,
    pub random: Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    First,
    /// After a failure that speaks of the server's health.
    Retry,
    /// After one that does not: polling, a refreshed token, a lost transaction.
    Repeat,
}

/// What a finished attempt showed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Success,
    Failure(Kind),
    /// It was aborted, or its answer says nothing of the server's health.
    NoEvidence,
}

#[derive(Clone, Copy, Debug)]
pub struct Report {
    pub outcome: Outcome,
    /// The wait that the server asked for, no longer than `longest_pause`.
    pub after: Option<f64>,
    pub quota: Option<Quota>,
    /// The call's `maxRetryAfter`, so that one wild header cannot stall a lane for good.
    pub longest_pause: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gate {
    Open,
    /// Ask again at this time; it is infinite if only another attempt's end can open the gate.
    Until(f64),
    /// With the time at which it may change its mind.
    Refuse(StopReason, f64),
}

/// One key's state in one part.
pub trait Policy {
    /// Whether this attempt must let earlier calls that are waiting go first.
    fn lines_up(&self, _context: &Context) -> bool {
        false
    }

    /// Whether the attempt may start. Takes nothing, since a later part may still say no.
    fn gate(&mut self, _context: &Context) -> Gate {
        Gate::Open
    }

    /// The attempt starts. The returned stamp comes back to [`Self::leave`].
    fn enter(&mut self, context: &Context) -> u32;

    fn leave(&mut self, _context: &Context, _report: &Report, _stamp: u32) {}

    /// The stamp of a first attempt, if `gate` and `enter` would do no more than give it.
    fn wave_in(&self, _settings: &Settings) -> Option<u32> {
        None
    }

    /// Counts such an attempt's success, if `leave` would do no more.
    fn wave_out(&mut self, _settings: &Settings, _started: f64, _stamp: u32) -> bool {
        false
    }

    /// Takes what one more attempt costs, if there is enough.
    fn withdraw(&mut self, _context: &Context) -> bool {
        true
    }

    fn state(&mut self, context: &Context) -> State;

    /// Until when forgetting this state would lose something, beyond its last use.
    fn matters_until(&self) -> f64 {
        0.0
    }

    /// Opens a circuit by hand, or resets it.
    fn force(&mut self, _open: bool) {}

    /// How long to give an attempt before a second copy starts.
    fn patience(&self, _settings: &Settings) -> f64 {
        f64::INFINITY
    }
}

fn policy(scope: Scope) -> Box<dyn Policy> {
    match scope {
        Scope::Breaker => Box::<breaker::Breaker>::default(),
        Scope::Pacer => Box::<pacer::Pacer>::default(),
        Scope::Limiter => Box::<limiter::Limiter>::default(),
        Scope::Hedge => Box::<hedge::Hedge>::default(),
        _ => Box::<budget::Budget>::default(),
    }
}
