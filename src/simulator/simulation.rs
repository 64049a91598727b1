//! The event loop: takes each call through the engine's steps, as js/driver does.

use std::collections::VecDeque;
use std::f64::consts::TAU;

use super::agenda::{Agenda, Event};
use super::calls::Calls;
use super::fields::Invalid;
use super::policy::Policy;
use super::report::{Report, Tally};
use super::scenario::Scenario;
use super::server::{Answer, Gate};
use super::timelines::Timeline;
use super::verdicts::Verdicts;
use crate::engine::{CallId, Decision, StopReason};
use crate::options::Name;
use crate::random::Random;

/// Calls times shared objects, each of which takes memory.
const MOST_SEATS: usize = 4_000_000;
/// A policy that never gives up and never waits could otherwise keep a run going for days.
const MOST_REQUESTS: u32 = 100_000_000;
const UNSAMPLED: u16 = u16::MAX;

/// What a call does when it is next due.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Ask,
    /// As `Ask`, and the engine may wake it sooner.
    Held,
    /// Its read reaches the server, and the row's version is noted.
    Read,
    /// Its request reaches the server.
    Arrive,
    /// The answer reaches it.
    Hear(Answer),
    /// Its `totalTimeout` runs out during an attempt.
    Expire,
}

struct Client {
    /// Any other event of this call on the agenda is out of date.
    due: Event,
    /// How long the answer takes to come back.
    way_back: f32,
    /// See [`Gate::answer`].
    note: u32,
    timeline: u16,
    phase: Phase,
    retried: bool,
}

pub struct Simulation {
    scenario: Scenario,
    policy: Policy,
    seed: i64,
    attempt_timeout: f64,
    total_timeout: f64,
    timelines: u32,

    calls: Calls,
    /// By the engine's ids.
    clients: Vec<Client>,
    agenda: Agenda,
    /// Like promise reactions, these go in turn, and before any timer.
    woken: VecDeque<Event>,
    verdicts: Verdicts,
    tally: Tally,
    begun: u32,
    next_arrival: Event,
    /// Apart from other chance, so that every policy meets the same calls.
    arrivals: Random,
    chance: Random,
}

impl Simulation {
    /// `timelines` is how many calls to record attempt by attempt.
    pub fn new(
        scenario: &Scenario,
        policy: &Policy,
        seed: i64,
        timelines: u16,
    ) -> Result<Self, Invalid> {
        let (calls, parts) = (scenario.calls, policy.parts.len());
        if parts > MOST_SEATS / calls as usize {
            return Err(Invalid::Range(format!(
                "{calls} calls with {parts} shared objects each are too many; \
                 the product must be at most {MOST_SEATS}"
            )));
        }
        let total_timeout = policy.settings.number(Name::TotalTimeout);
        let mut simulation = Self {
            scenario: scenario.clone(),
            policy: policy.clone(),
            seed,
            attempt_timeout: timer(policy.settings.number(Name::AttemptTimeout)),
            total_timeout: total_timeout.ceil(),
            timelines: calls.min(timelines.into()),
            calls: Calls::new(scenario, policy, seed),
            clients: Vec::with_capacity(calls as usize),
            agenda: Agenda::new(),
            woken: VecDeque::new(),
            verdicts: Verdicts::default(),
            tally: Tally::new(calls),
            begun: 0,
            next_arrival: Event::NEVER,
            arrivals: Random::new(seed as u64, 1),
            chance: Random::new(seed as u64, 2),
        };
        simulation.draw_arrival(0.0);
        Ok(simulation)
    }

    /// Handles up to this many events, and says whether the run is over.
    pub fn advance(&mut self, events: u32) -> Result<bool, Invalid> {
        for _ in 0..events {
            let woken = self.woken.pop_front();
            match woken.or_else(|| self.agenda.pop_before(self.next_arrival)) {
                Some(event) if self.clients[event.id() as usize].due == event => self.follow(event),
                Some(_) => {}
                None if self.next_arrival == Event::NEVER => return Ok(true),
                None => self.begin(),
            }
            if self.tally.requests > MOST_REQUESTS {
                return Err(Invalid::Range(format!(
                    "the run passed {MOST_REQUESTS} requests; use fewer calls, fewer retries or \
                     a shorter scenario.timeLimit"
                )));
            }
        }
        Ok(false)
    }

    /// The share of calls that have ended, or of the time limit that has passed if that is more.
    pub fn progress(&self) -> f64 {
        let ended = f64::from(self.tally.ended) / f64::from(self.scenario.calls);
        ended
            .max(self.agenda.time() / self.scenario.time_limit)
            .min(1.0)
    }

    pub fn report(self) -> Report {
        self.tally.report(&self.scenario, self.seed)
    }

    /// The earliest of the remaining calls, which are uniform over the time that is left. That is
    /// a Poisson process whose count is known.
    fn draw_arrival(&mut self, now: f64) {
        let calls_left = self.scenario.calls - self.begun;
        let time_left = self.scenario.arrivals_end - now;
        self.next_arrival = if calls_left == 0 {
            Event::NEVER
        } else if time_left > 0.0 {
            let rest = self
                .arrivals
                .between(0.0, 1.0)
                .powf(1.0 / f64::from(calls_left));
            Event::new(now + time_left * (1.0 - rest), 0)
        } else {
            Event::new(now, 0)
        };
    }

    fn begin(&mut self) {
        let (now, number) = (self.next_arrival.time(), self.begun);
        self.begun += 1;
        self.draw_arrival(now);

        let id = self.calls.begin(number, now);
        let recorded = self.tally.timelines.len();
        let sampled = self.timelines > 0
            && u64::from(number) * u64::from(self.timelines)
                >= recorded as u64 * u64::from(self.scenario.calls);
        if sampled {
            self.tally.timelines.push(Timeline::new(number, now));
        }
        let client = Client {
            due: Event::NEVER,
            way_back: 0.0,
            note: 0,
            timeline: if sampled { recorded as u16 } else { UNSAMPLED },
            phase: Phase::Ask,
            retried: false,
        };
        match self.clients.get_mut(id as usize) {
            Some(ended) => *ended = client,
            None => self.clients.push(client),
        }
        self.follow(Event::new(now, id));
    }

    /// Takes a call as far as it can go before others must have their turn.
    fn follow(&mut self, mut event: Event) {
        let id = event.id();
        loop {
            let client = &mut self.clients[id as usize];
            let phase = std::mem::replace(&mut client.phase, Phase::Ask);
            client.due = Event::NEVER;
            let next = self.step(id, phase, event.time());
            self.wake(event.time());
            let Some((phase, time)) = next.map(|next| self.cut_short(id, next)) else {
                return;
            };
            self.clients[id as usize].phase = phase;
            if time > self.scenario.time_limit {
                return;
            }
            event = Event::new(time, id);
            // A call that shares nothing meets the others only at the server, and may run ahead.
            // One that keeps timing out never gets there, and must not hold up the run.
            let must_wait = matches!(
                phase,
                Phase::Read | Phase::Arrive | Phase::Hear(Answer::Timeout)
            );
            if must_wait || !self.calls.independent {
                self.clients[id as usize].due = event;
                return self.agenda.push(event);
            }
        }
    }

    fn wake(&mut self, now: f64) {
        while let Some(id) = self.calls.wake() {
            let client = &mut self.clients[id as usize];
            if client.phase == Phase::Held {
                client.phase = Phase::Ask;
                client.due = Event::new(now, id);
                self.woken.push_back(client.due);
            }
        }
    }

    /// What the call does next and when, unless it has ended.
    fn step(&mut self, id: CallId, phase: Phase, now: f64) -> Option<(Phase, f64)> {
        match phase {
            Phase::Ask | Phase::Held if now >= self.deadline(id) => {
                self.end(id, now, Some(StopReason::TotalTimeout))
            }
            Phase::Ask | Phase::Held => match self.calls.admit(id, now) {
                Decision::Hold(until) => Some((Phase::Held, now + timer(until - now))),
                Decision::Stop(reason) => self.end(id, now, Some(reason)),
                _ => Some(self.send(id, now)),
            },
            Phase::Read => {
                if let Gate::Row { version } = self.scenario.gate {
                    self.clients[id as usize].note = version;
                }
                Some((Phase::Arrive, now + self.normal_leg() + self.normal_leg()))
            }
            Phase::Arrive => {
                let answer = self.serve(id, now);
                Some((
                    Phase::Hear(answer),
                    now + f64::from(self.clients[id as usize].way_back),
                ))
            }
            Phase::Hear(answer) => self.hear(id, now, answer),
            Phase::Expire => {
                self.record(id, now, Answer::Timeout, None);
                self.end(id, now, Some(StopReason::TotalTimeout))
            }
        }
    }

    fn deadline(&mut self, id: CallId) -> f64 {
        self.calls.started(id) + self.total_timeout
    }

    /// Lets the call's timeouts come first if they do.
    fn cut_short(&mut self, id: CallId, (mut phase, mut time): (Phase, f64)) -> (Phase, f64) {
        // Reading the call's record costs a cache miss.
        if self.attempt_timeout.min(self.total_timeout) == f64::INFINITY {
            return (phase, time);
        }
        let running = !matches!(phase, Phase::Ask | Phase::Held);
        let expiry = self.calls.attempt_started(id) + self.attempt_timeout;
        if running && expiry < time {
            (phase, time) = (Phase::Hear(Answer::Timeout), expiry);
        }
        match self.deadline(id) {
            deadline if running && deadline <= time => (Phase::Expire, deadline),
            deadline => (phase, time.min(deadline)),
        }
    }

    fn send(&mut self, id: CallId, now: f64) -> (Phase, f64) {
        self.tally.requests += 1;
        let (phase, way_there, way_back) = if let Gate::Row { .. } = self.scenario.gate {
            (Phase::Read, self.normal_leg(), self.normal_leg())
        } else {
            let leg = self.scenario.latency * self.chance.between(0.25, 0.75);
            (Phase::Arrive, leg, leg)
        };
        self.clients[id as usize].way_back = way_back as f32;
        (phase, now + way_there)
    }

    /// One way across the network in AWS's experiment, by Box and Muller's method.
    fn normal_leg(&mut self) -> f64 {
        let radius = (-2.0 * self.chance.between(1.0, 0.0).ln()).sqrt();
        let normal = radius * self.chance.between(0.0, TAU).cos();
        (self.scenario.latency * (0.5 + 0.1 * normal)).abs()
    }

    fn serve(&mut self, id: CallId, now: f64) -> Answer {
        let Scenario {
            outage,
            gate,
            failure_rate,
            ..
        } = &mut self.scenario;
        let answer = if outage.as_ref().is_some_and(|outage| outage.contains(&now)) {
            Answer::Down
        } else {
            self.tally.peak.record(now);
            match gate.answer(now, &mut self.clients[id as usize].note) {
                Answer::Served if self.chance.between(0.0, 1.0) < *failure_rate => Answer::Error,
                answer => answer,
            }
        };
        self.tally.load.record(now, answer);
        answer
    }

    fn hear(&mut self, id: CallId, now: f64, answer: Answer) -> Option<(Phase, f64)> {
        let note = self.clients[id as usize].note;
        let verdict = self.verdicts.of(answer, note, &self.policy.settings);
        let (delay, reason) = match self.calls.decide(id, now, verdict) {
            Decision::Wait(delay) => (Some(timer(delay)), None),
            Decision::Stop(reason) => (None, Some(reason)),
            _ => (None, None),
        };
        self.record(id, now, answer, delay);
        let Some(delay) = delay else {
            return self.end(id, now, reason);
        };
        self.clients[id as usize].retried = true;
        Some((Phase::Ask, now + delay))
    }

    /// An attempt has ended.
    fn record(&mut self, id: CallId, now: f64, answer: Answer, delay: Option<f64>) {
        let client = &self.clients[id as usize];
        self.tally.wasted_retries += u32::from(client.retried && answer != Answer::Served);
        if let Some(timeline) = self.tally.timelines.get_mut(usize::from(client.timeline)) {
            timeline.attempt(self.calls.attempt_started(id), now, answer, delay);
        }
    }

    fn end(&mut self, id: CallId, now: f64, reason: Option<StopReason>) -> Option<(Phase, f64)> {
        let client = &self.clients[id as usize];
        let troubled = client.retried || reason.is_some();
        self.tally
            .end(self.calls.started(id), now, reason, troubled);
        if let Some(timeline) = self.tally.timelines.get_mut(usize::from(client.timeline)) {
            timeline.finish(now, reason);
        }
        self.calls.end(id, now);
        None
    }
}

/// How long a JavaScript timer takes: whole milliseconds, and never none.
fn timer(delay: f64) -> f64 {
    delay.ceil().max(1.0)
}
