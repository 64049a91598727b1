//! Any order of events keeps every limit, loses no wake-up and lets every call end.

use respite::classify::timing::Quota;
use respite::classify::{Kind, Verdict};
use respite::engine::{CallId, Decision, Opinion};
use respite::options::Scope;
use respite::shared::Reading;

use crate::support::{Host, Shared};

const MOST_CALLS: usize = 24;
const KEYS: [u8; 3] = [0, 1, 2];
const TIMES: [f64; 8] = [0.0, 0.25, 1.0, 50.0, 999.0, 1000.0, 7000.0, 100_000.0];
const CALL_OPTIONS: [&str; 12] = [
    "",
    "baseDelay=0",
    "baseDelay=20 jitter=decorrelated",
    "backoff=<Function>",
    "backoff=[0,3000] jitter=0.5",
    "backoff=fibonacci maxDelay=inf",
    "retryWindow=1500",
    "retryWindow=0",
    "totalTimeout=9000 attemptTimeout=1000",
    "totalTimeout=500 attemptTimeout=1000",
    "maxRetryAfter=1000",
    "throttled.baseDelay=5 throttled.jitter=equal",
];

/// The input, as a supply of choices. Once it has run out, each is the first.
struct Choices<'a>(std::slice::Iter<'a, u8>);

impl Choices<'_> {
    fn below(&mut self, count: usize) -> usize {
        self.0.next().map_or(0, |&byte| usize::from(byte) % count)
    }

    fn of<Item: Copy>(&mut self, items: &[Item]) -> Item {
        items[self.below(items.len())]
    }

    fn maybe<Item: Copy>(&mut self, items: &[Item]) -> Option<Item> {
        (self.below(4) == 3).then(|| self.of(items))
    }
}

/// A limiter, and the test's own account of what it has admitted.
struct Limits {
    shared: Shared,
    limit: f64,
    burst: Option<f64>,
    concurrency: f64,
    /// The key, time and cost of each attempt.
    log: Vec<(u8, f64, f64)>,
}

impl Limits {
    fn new(host: &mut Host, choices: &mut Choices) -> Self {
        let limit = choices.of(&[f64::INFINITY, 1.0, 2.5, 8.0]);
        let burst = choices.maybe(&[1.0, 4.0]);
        let concurrency = choices.of(&[f64::INFINITY, 1.0, 2.0]);
        let queue = choices.of(&[100, 2, 0]);
        let bucket = burst.map_or(String::new(), |burst| format!("burst={burst}"));
        let options = format!("limit={limit} concurrency={concurrency} maxQueue={queue} {bucket}");
        Self {
            shared: host.share(Scope::Limiter, &options),
            limit,
            burst,
            concurrency,
            log: Vec::new(),
        }
    }

    fn admit(&mut self, key: u8, now: f64, cost: f64) {
        self.log.push((key, now, cost));
        let mut total = 0.0;
        for &(_, time, cost) in self.log.iter().rev().filter(|it| it.0 == key).take(40) {
            total += cost;
            let allowed = match self.burst {
                Some(burst) => burst + self.limit * (now - time + 1e-3) / 1000.0,
                None if now < time + 1000.0 => self.limit,
                None => break,
            };
            assert!(total <= allowed, "{total} since {time}, at {now}");
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Sleeping,
    Held,
    Running,
}

struct Caller {
    id: CallId,
    phase: Phase,
    /// When its timer fires.
    due: f64,
    /// The limiters that it uses, each with its key.
    limiters: Vec<(usize, u8)>,
    cost: f64,
    paced: bool,
    first: bool,
    most_retries: u32,
    retries: u32,
}

struct World<'a> {
    choices: Choices<'a>,
    host: Host,
    /// The breaker, the budget and the pacer.
    parts: [Shared; 3],
    limiters: [Limits; 2],
    callers: Vec<Caller>,
}

pub fn check(input: &[u8]) {
    let mut world = World::new(Choices(input.iter()));
    while world.choices.0.len() > 0 {
        world.take_a_step();
        world.check_counts();
    }
    world.drain();
}

impl<'a> World<'a> {
    fn new(mut choices: Choices<'a>) -> Self {
        let mut host = Host::default();
        host.now = choices.of(&[0.0, 1.7e9]);
        let breakers = [
            "",
            "consecutiveFailures=2 openFor=40 probes=2",
            "slowCall=50 minimumCalls=2 maxKeys=1",
        ];
        let parts = [
            host.share(Scope::Breaker, choices.of(&breakers)),
            host.share(
                Scope::Budget,
                choices.of(&["", "floor=1 window=100 maxKeys=1"]),
            ),
            host.share(
                Scope::Pacer,
                choices.of(&["", "maxHold=0", "maxHold=900 maxKeys=1"]),
            ),
        ];
        let limiters = [(); 2].map(|()| Limits::new(&mut host, &mut choices));
        Self {
            choices,
            host,
            parts,
            limiters,
            callers: Vec::new(),
        }
    }

    fn take_a_step(&mut self) {
        let event = self.choices.below(16);
        let index = self.choices.below(self.callers.len().max(1));
        match (event, self.callers.get(index).map(|caller| caller.phase)) {
            (0..=3, _) if self.callers.len() < MOST_CALLS => self.begin(),
            (4..=8, Some(Phase::Running)) => self.finish(index),
            (4..=8, Some(Phase::Held)) => self.ask(index),
            (9, Some(_)) => self.end(index),
            (10, Some(Phase::Running)) => {
                self.host.engine.call(self.callers[index].id).progress();
                self.callers[index].retries = 0;
            }
            (11, _) => {
                let breaker = self.parts[0].key(self.choices.of(&KEYS));
                self.host.force(breaker, self.choices.below(4) == 3);
            }
            // Time passes with no timer firing, as when the event loop is blocked.
            (12, _) => self.host.now += self.choices.of(&TIMES),
            _ => {
                let until = self.host.now + self.choices.of(&TIMES[..7]);
                self.fire_timers(until);
            }
        }
    }

    fn begin(&mut self) {
        let choices = &mut self.choices;
        let (used, key) = (choices.below(64), choices.of(&KEYS));
        let mut limiters = vec![(0, key), (1, 0)];
        limiters.retain(|(limiter, _)| used & 8 << limiter != 0);
        if used & 32 != 0 {
            limiters.reverse();
        }
        let parts = (0..3).filter(|part| used & 1 << part != 0);
        let mut parts: Vec<_> = parts.map(|part| self.parts[part].key(key)).collect();
        parts.extend(
            limiters
                .iter()
                .map(|&(it, key)| self.limiters[it].shared.key(key)),
        );

        let cost = choices.of(&[1.0, 1.0, 0.0, 0.5, 2.0]);
        let most_retries = choices.maybe(&[0, 1, 50]);
        let options = format!(
            "cost={cost} {} {} {}",
            choices.of(&CALL_OPTIONS),
            choices.of(&CALL_OPTIONS),
            most_retries.map_or(String::new(), |count| format!("maxRetries={count}")),
        );
        self.callers.push(Caller {
            id: self.host.begin(&options, &parts),
            phase: Phase::Sleeping,
            due: self.host.now,
            limiters,
            cost,
            paced: used & 4 != 0,
            first: true,
            most_retries: most_retries.unwrap_or(5),
            retries: 0,
        });
        self.ask(self.callers.len() - 1);
    }

    fn ask(&mut self, index: usize) {
        let (caller, now) = (&mut self.callers[index], self.host.now);
        match self.host.admit(caller.id) {
            Decision::Go => {
                // A pacer may let a call go sooner than it said, having learnt more.
                assert!(caller.due <= now || caller.paced, "a wake-up was lost");
                for &(limiter, key) in &caller.limiters {
                    self.limiters[limiter].admit(key, now, caller.cost);
                }
                (caller.phase, caller.first) = (Phase::Running, false);
            }
            Decision::Hold(time) => {
                assert!(time > now && time.is_finite(), "held until {time} at {now}");
                assert!(!caller.limiters.is_empty() || (caller.paced && !caller.first));
                (caller.phase, caller.due) = (Phase::Held, time);
            }
            Decision::Stop(_) => self.end(index),
            other => panic!("{other:?} is no answer to admit"),
        }
        self.wake();
    }

    fn finish(&mut self, index: usize) {
        let choices = &mut self.choices;
        let mut verdict = match Kind::ALL.get(choices.below(12).wrapping_sub(1)) {
            Some(&kind) => Verdict::failure(kind),
            None => Verdict::default(),
        };
        verdict.after = choices.maybe(&TIMES).filter(|_| verdict.kind.is_some());
        verdict.quota = choices.maybe(&[0.0, 2.0, 1e18]).map(|remaining| Quota {
            remaining,
            reset: choices.of(&TIMES),
        });
        match choices.below(12) {
            8 => verdict.hazardous = true,
            9 => verdict.no_evidence = true,
            10 => verdict.deadline_exceeded = true,
            11 => (verdict.offline, verdict.no_evidence) = (true, true),
            _ => {}
        }
        let mut opinion = Opinion {
            retry: choices.maybe(&[true, false]),
            kind: choices.maybe(Kind::ALL),
            after: choices.maybe(&TIMES),
            delay: None,
        };

        let caller = &mut self.callers[index];
        let mut decision = self.host.judge(caller.id, verdict, opinion);
        if let Decision::AskDelay(_) = decision {
            opinion.delay = Some(choices.of(&TIMES));
            decision = self.host.engine.decide(caller.id, self.host.now, opinion);
        }
        match decision {
            Decision::Wait(delay) => {
                assert!(delay.is_finite() && delay >= verdict.after.unwrap_or(0.0));
                assert!(opinion.retry.unwrap_or(verdict.retry && !verdict.hazardous));
                caller.retries += u32::from(!verdict.offline);
                assert!(caller.retries <= caller.most_retries);
                (caller.phase, caller.due) = (Phase::Sleeping, self.host.now + delay);
                self.wake();
            }
            Decision::Go | Decision::Stop(_) => self.end(index),
            other => panic!("{other:?} is no answer to decide"),
        }
    }

    fn end(&mut self, index: usize) {
        self.host.end(self.callers.remove(index).id);
        self.wake();
    }

    fn wake(&mut self) {
        let woken = self.host.woken();
        for caller in &mut self.callers {
            if caller.phase == Phase::Held && woken.contains(&caller.id) {
                caller.due = self.host.now;
            }
        }
    }

    fn next_timer(&self) -> Option<(usize, f64)> {
        let callers = self.callers.iter().enumerate();
        callers
            .filter(|(_, caller)| caller.phase != Phase::Running)
            .map(|(index, caller)| (index, caller.due))
            .min_by(|left, right| left.1.total_cmp(&right.1))
    }

    fn fire_timers(&mut self, until: f64) {
        for _ in 0..10_000 {
            let Some((index, due)) = self.next_timer().filter(|(_, due)| *due <= until) else {
                self.host.now = until;
                return;
            };
            self.host.now = self.host.now.max(due);
            self.ask(index);
        }
        panic!("waiters wake each other without end");
    }

    fn check_counts(&self) {
        for (limiter, limits) in self.limiters.iter().enumerate() {
            for key in KEYS {
                let holds = |it: &&Caller| {
                    it.phase == Phase::Running && it.limiters.contains(&(limiter, key))
                };
                let running = self.callers.iter().filter(holds).count() as f64;
                assert_eq!(
                    self.host.read(limits.shared.key(key), Reading::Running),
                    running
                );
                assert!(running <= limits.concurrency);
            }
        }
    }

    /// From here every attempt succeeds, so every call must end and leave nothing behind.
    fn drain(&mut self) {
        for _ in 0..100_000 {
            while let Some(index) = self
                .callers
                .iter()
                .position(|it| it.phase == Phase::Running)
            {
                self.finish(index);
            }
            let Some((_, due)) = self.next_timer() else {
                break;
            };
            self.fire_timers(due.max(self.host.now));
        }
        assert!(self.callers.is_empty(), "a call is stranded");
        let limiters = self.limiters.iter().map(|limits| limits.shared);
        for shared in limiters.chain(self.parts) {
            assert_eq!(self.host.total(shared, Reading::Running), 0.0);
            assert_eq!(self.host.total(shared, Reading::Waiting), 0.0);
        }
    }
}
