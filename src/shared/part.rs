//! One shared object and its keys, in bounded memory.
//!
//! Lanes form a digital search tree over the keys' hashes. Any lane on the path to a new key is in a
//! valid place for that key too, so eviction needs no deletion: the least needed lane on the path is
//! overwritten. A lane that a call still holds is never chosen, so no waiter is stranded.

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::{RefCell, RefMut};

use super::route::Routes;
use super::{Attempt, Context, Policy, Purpose, State, policy};
use crate::codes;
use crate::engine::CallId;
use crate::options::{Name, Scope, Settings};
use crate::random::Random;

pub type SharedLane = Rc<LaneCell>;

/// Each direct use of a `RefCell` would ship its own panic location.
pub struct LaneCell(RefCell<Lane>);

impl LaneCell {
    pub fn borrow_mut(&self) -> RefMut<'_, Lane> {
        self.0.borrow_mut()
    }
}

codes! {
    /// What can be read off a part.
    Reading {
        Admitted,
        Refused,
        Held,
        Waiting,
        Running,
        Keys,
        State,
    }
}

pub struct Lane {
    key: u64,
    children: [Option<SharedLane>; 2],
    used: f64,
    pub settings: Rc<Settings>,
    pub policy: Box<dyn Policy>,
    /// Waiting calls with their tickets, as a binary heap with the earliest call first.
    pub line: Vec<(u64, CallId)>,
    pub calls: u32,
    pub running: u32,
    /// Indexed by the first three readings.
    pub counts: [f64; 3],
    /// The state that the host was last told of.
    announced: State,
}

impl Lane {
    /// The policy, and what it may know.
    pub fn consult(&mut self, now: f64, attempt: Attempt) -> (&mut dyn Policy, Context<'_>) {
        let Self { calls, running, .. } = *self;
        let waiting = self.line.len() as u32;
        (
            &mut *self.policy,
            Context {
                settings: &self.settings,
                now,
                calls,
                running,
                waiting,
                attempt,
            },
        )
    }

    pub fn state(&mut self, now: f64) -> State {
        let nobody = Attempt {
            ticket: 0,
            purpose: Purpose::First,
            cost: 0.0,
            started: now,
            random: Random::new(0, 0),
        };
        let (policy, context) = self.consult(now, nobody);
        policy.state(&context)
    }

    /// The state, if it is not the one last announced.
    pub fn change(&mut self, now: f64) -> Option<State> {
        let state = self.state(now);
        (core::mem::replace(&mut self.announced, state) != state).then_some(state)
    }
}

pub struct Part {
    settings: Rc<Settings>,
    root: Option<SharedLane>,
    /// The lane that was last asked for.
    latest: Option<SharedLane>,
    keys: u32,
    routes: Routes,
    /// The whole circuit was opened by hand, keys to come included.
    forced_open: bool,
}

impl Part {
    pub fn new(settings: Rc<Settings>) -> Self {
        Self {
            settings,
            root: None,
            latest: None,
            keys: 0,
            routes: Routes::default(),
            forced_open: false,
        }
    }

    /// The key of a request that was given none: its route for a pacer, else its origin's key.
    pub fn request_key(&mut self, origin: u64, path: &[u8]) -> u64 {
        if self.settings.scope == Scope::Pacer {
            self.routes.key(origin, path)
        } else {
            origin
        }
    }

    /// The lane of a key, which is a hash such as [`crate::text::hash`] gives; made if need be.
    pub fn lane(&mut self, key: u64, now: f64) -> SharedLane {
        self.select(key, now).clone()
    }

    /// Lets a first attempt through with no call in the engine, if its lane has only to count it, as a
    /// closed breaker has. That is most attempts, and takes a tenth of the time. The attempt must end
    /// with [`Self::wave_out`], or else be given to [`crate::engine::Engine::adopt`] with this stamp.
    pub fn wave_in(&mut self, key: u64, now: f64) -> Option<u32> {
        let mut lane = self.select(key, now).borrow_mut();
        let stamp = lane.policy.wave_in(&lane.settings)?;
        lane.calls += 1;
        lane.running += 1;
        lane.counts[Reading::Admitted as usize] += 1.0;
        Some(stamp)
    }

    /// Ends such an attempt as a success, if that too has only to be counted.
    pub fn wave_out(&mut self, key: u64, started: f64, stamp: u32) -> bool {
        let lane = &mut *self.select(key, started).borrow_mut();
        let ended = lane.policy.wave_out(&lane.settings, started, stamp);
        lane.calls -= u32::from(ended);
        lane.running -= u32::from(ended);
        ended
    }

    fn select(&mut self, key: u64, now: f64) -> &SharedLane {
        let latest = self
            .latest
            .take()
            .filter(|lane| lane.borrow_mut().key == key);
        let lane = latest.unwrap_or_else(|| self.search(key, now));
        lane.borrow_mut().used = now;
        self.latest.insert(lane)
    }

    fn search(&mut self, key: u64, now: f64) -> SharedLane {
        let mut last = None;
        let mut next = self.root.clone();
        let mut bits = key;
        let mut victim = None;
        let mut least_needed = f64::INFINITY;
        while let Some(shared) = next {
            let lane = shared.borrow_mut();
            if lane.key == key {
                return shared.clone();
            }
            // A circuit that is open for all keys has nothing to remember of one.
            let needed = if self.forced_open {
                lane.used
            } else {
                lane.used.max(lane.policy.matters_until())
            };
            if lane.calls == 0 && needed < least_needed {
                (victim, least_needed) = (Some(shared.clone()), needed);
            }
            let side = (bits & 1) as usize;
            bits >>= 1;
            next = lane.children[side].clone();
            last = Some((shared.clone(), side));
        }
        let mut lane = self.fresh_lane(key, now);
        if let Some(victim) =
            victim.filter(|_| f64::from(self.keys) >= self.settings.number(Name::MaxKeys))
        {
            lane.children = core::mem::take(&mut victim.borrow_mut().children);
            *victim.borrow_mut() = lane;
            return victim;
        }
        let lane = Rc::new(LaneCell(RefCell::new(lane)));
        match last {
            Some((parent, side)) => parent.borrow_mut().children[side] = Some(lane.clone()),
            None => self.root = Some(lane.clone()),
        }
        self.keys += 1;
        lane
    }

    /// A total over all keys or one; for [`Reading::State`], the code of the most troubled state.
    pub fn read(&self, key: Option<u64>, reading: Reading, now: f64) -> f64 {
        let mut total = 0.0;
        let mut worst = None;
        visit(&self.root, key, 0, &mut |lane| {
            total += match reading {
                Reading::Waiting => lane.line.len() as f64,
                Reading::Running => f64::from(lane.running),
                Reading::Keys => 1.0,
                Reading::State => {
                    worst = worst.max(Some(lane.state(now)));
                    0.0
                }
                _ => lane.counts[reading as usize],
            }
        });
        if reading == Reading::State {
            total = f64::from(worst.unwrap_or_else(|| self.fresh_lane(0, now).announced) as u8);
        }
        total
    }

    /// Opens the circuit of one key or all by hand, or resets it. The host announces this itself.
    pub fn force(&mut self, key: Option<u64>, open: bool, now: f64) {
        match key {
            Some(key) => drop(self.lane(key, now)),
            None => self.forced_open = open,
        }
        visit(&self.root, key, 0, &mut |lane| {
            lane.policy.force(open);
            lane.change(now);
        });
    }

    fn fresh_lane(&self, key: u64, now: f64) -> Lane {
        let mut lane = Lane {
            key,
            children: [None, None],
            used: now,
            settings: self.settings.clone(),
            policy: policy(self.settings.scope),
            line: Vec::new(),
            calls: 0,
            running: 0,
            counts: [0.0; 3],
            announced: State::Idle,
        };
        lane.policy.force(self.forced_open);
        lane.change(now);
        lane
    }
}

/// Calls `each` with every lane, or with that of one key.
fn visit(node: &Option<SharedLane>, key: Option<u64>, depth: u32, each: &mut dyn FnMut(&mut Lane)) {
    let Some(shared) = node else { return };
    let mut lane = shared.borrow_mut();
    if key.is_none_or(|key| key == lane.key) {
        each(&mut lane);
    }
    for (side, child) in lane.children.iter().enumerate() {
        if key.is_none_or(|key| key.wrapping_shr(depth) & 1 == side as u64) {
            visit(child, key, depth + 1, each);
        }
    }
}
