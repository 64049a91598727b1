//! The engine, as the simulation's processes use it.

use super::policy::Policy;
use super::scenario::Scenario;
use crate::classify::Verdict;
use crate::engine::{Call, CallId, Decision, Engine, Opinion};
use crate::options::Scope;
use crate::random::mix;
use crate::shared::{Part, SharedLane};

/// The engine's clock at time 0. At a clock of 0, it would take what never happened to be recent.
const UPTIME: f64 = 3_600_000.0;

enum Store {
    /// With the lanes of each process in turn.
    Sharing(Engine, Vec<SharedLane>),
    /// Calls with no shared object need no admission, and take a quarter less memory without it.
    /// With the ids that are free.
    Apart(Vec<Call>, Vec<CallId>),
}

pub(super) struct Calls {
    store: Store,
    policy: Policy,
    processes: u32,
    entropy: u64,
    /// Whether calls meet only at the server.
    pub independent: bool,
}

impl Calls {
    pub fn new(scenario: &Scenario, policy: &Policy, seed: i64) -> Self {
        let mut policy = policy.clone();
        let lone = scenario.processes == scenario.calls;
        // A pacer never slows a lone call, and a million of them would fill the memory.
        policy
            .parts
            .retain(|part| !(lone && part.scope == Scope::Pacer));
        Self {
            store: if policy.parts.is_empty() {
                Store::Apart(Vec::with_capacity(scenario.calls as usize), Vec::new())
            } else {
                Store::Sharing(Engine::new(), Vec::new())
            },
            independent: lone || policy.parts.is_empty(),
            policy,
            processes: scenario.processes,
            // Each call's number is added to this, so neighbouring seeds must lie far apart.
            entropy: mix(seed as u64),
        }
    }

    /// Calls are numbered from 0, and go to each process in turn. All are to one route.
    pub fn begin(&mut self, number: u32, now: f64) -> CallId {
        let Policy { settings, parts } = &self.policy;
        let (now, stream) = (UPTIME + now, u64::from(number / self.processes));
        match &mut self.store {
            Store::Sharing(engine, lanes) => {
                if number < self.processes {
                    lanes.extend(
                        parts
                            .iter()
                            .map(|part| Part::new(part.clone()).lane(0, now)),
                    );
                }
                let id = engine.begin(settings.clone(), now, self.entropy, stream);
                let process = (number % self.processes) as usize;
                for lane in &lanes[process * parts.len()..][..parts.len()] {
                    engine.join(id, lane.clone());
                }
                id
            }
            Store::Apart(calls, free) => {
                let ticket = u64::from(number) + 1;
                let random = settings.random(self.entropy.wrapping_add(ticket), stream);
                let call = Call::new(settings.clone(), ticket, now, random);
                let id = free.pop().unwrap_or(calls.len() as CallId);
                match calls.get_mut(id as usize) {
                    Some(ended) => *ended = call,
                    None => calls.push(call),
                }
                id
            }
        }
    }

    pub fn admit(&mut self, id: CallId, now: f64) -> Decision {
        match &mut self.store {
            Store::Sharing(engine, _) => match engine.admit(id, UPTIME + now) {
                Decision::Hold(until) => Decision::Hold(until - UPTIME),
                decision => decision,
            },
            Store::Apart(calls, _) => {
                calls[id as usize].attempt.started = UPTIME + now;
                Decision::Go
            }
        }
    }

    pub fn decide(&mut self, id: CallId, now: f64, verdict: Verdict) -> Decision {
        // No function can be called, so one that stands for the backoff counts as no delay.
        let opinion = Opinion {
            delay: Some(0.0),
            ..Opinion::default()
        };
        match &mut self.store {
            Store::Sharing(engine, _) => {
                engine.observe(id, verdict);
                engine.decide(id, UPTIME + now, opinion)
            }
            Store::Apart(calls, _) => {
                let call = &mut calls[id as usize];
                call.verdict = verdict;
                call.weigh(&opinion);
                call.plan(UPTIME + now, &opinion)
            }
        }
    }

    pub fn end(&mut self, id: CallId, now: f64) {
        match &mut self.store {
            Store::Sharing(engine, _) => engine.end(id, UPTIME + now),
            Store::Apart(_, free) => free.push(id),
        }
    }

    pub fn wake(&mut self) -> Option<CallId> {
        match &mut self.store {
            Store::Sharing(engine, _) => engine.wake(),
            Store::Apart(..) => None,
        }
    }

    pub fn started(&mut self, id: CallId) -> f64 {
        self.call(id).started - UPTIME
    }

    pub fn attempt_started(&mut self, id: CallId) -> f64 {
        self.call(id).attempt.started - UPTIME
    }

    fn call(&mut self, id: CallId) -> &Call {
        match &mut self.store {
            Store::Sharing(engine, _) => engine.call(id),
            Store::Apart(calls, _) => &calls[id as usize],
        }
    }
}
