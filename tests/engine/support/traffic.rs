//! Many calls run to their ends in virtual time, as the driver would run them.

use std::collections::{BTreeSet, HashMap};

use respite::classify::Verdict;
use respite::engine::{CallId, Decision};

use super::{Host, Shared};

/// An attempt that was let in.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    /// In the order in which the calls were added.
    pub call: usize,
    pub attempt: u32,
    pub time: f64,
    /// How long it stood in line.
    pub held: f64,
}

#[derive(Default)]
struct Caller {
    options: String,
    parts: Vec<Shared>,
    id: Option<CallId>,
    attempts: u32,
    due: f64,
    held_since: Option<f64>,
    answer: Option<Verdict>,
}

#[derive(Default)]
pub struct Traffic {
    pub starts: Vec<Start>,
    /// How each call ended.
    pub ends: Vec<Decision>,
    callers: Vec<Caller>,
    by_id: HashMap<CallId, usize>,
    /// Times as their bits, which sort as they do.
    timers: BTreeSet<(u64, usize)>,
}

impl Traffic {
    pub fn add(&mut self, time: f64, options: &str, parts: &[Shared]) {
        self.callers.push(Caller {
            options: options.into(),
            parts: parts.into(),
            ..Caller::default()
        });
        self.set_timer(self.callers.len() - 1, time);
    }

    /// `server` says how long an attempt takes, and how it ends.
    pub fn run(&mut self, host: &mut Host, mut server: impl FnMut(Start) -> (f64, Verdict)) {
        let mut steps_left = self.callers.len() * 2000;
        while let Some((time, call)) = self.timers.pop_first() {
            steps_left = steps_left.checked_sub(1).expect("the calls never end");
            host.now = f64::from_bits(time);
            self.step(host, call, &mut server);
            for id in host.woken() {
                let call = self.by_id[&id];
                if self.callers[call].held_since.is_some() {
                    self.set_timer(call, host.now);
                }
            }
        }
    }

    fn step(&mut self, host: &mut Host, call: usize, server: impl FnOnce(Start) -> (f64, Verdict)) {
        let now = host.now;
        let caller = &mut self.callers[call];
        let id = *caller
            .id
            .get_or_insert_with(|| host.begin(&caller.options, &caller.parts));
        self.by_id.insert(id, call);
        let held_since = caller.held_since.take().unwrap_or(now);
        let answer = caller.answer.take();
        let decision = match answer {
            Some(verdict) => host.answer(id, verdict),
            None => host.admit(id),
        };
        let due = match decision {
            Decision::Go if answer.is_none() => {
                caller.attempts += 1;
                let start = Start {
                    call,
                    attempt: caller.attempts,
                    time: now,
                    held: now - held_since,
                };
                self.starts.push(start);
                let (duration, verdict) = server(start);
                caller.answer = Some(verdict);
                now + duration
            }
            Decision::Hold(time) => {
                caller.held_since = Some(held_since);
                time
            }
            Decision::Wait(delay) => now + delay,
            end => {
                self.ends.push(end);
                return host.end(id);
            }
        };
        self.set_timer(call, due);
    }

    fn set_timer(&mut self, call: usize, time: f64) {
        let due = std::mem::replace(&mut self.callers[call].due, time);
        self.timers.remove(&(due.to_bits(), call));
        self.timers.insert((time.to_bits(), call));
    }
}
