//! A host that a test moves one step at a time, on a clock that it sets.

use respite::classify::{Kind, Verdict};
use respite::engine::{CallId, Decision, Engine, Opinion};
use respite::options::Scope;
use respite::shared::{Part, Reading, SharedLane, State};
use respite::text::hash;

use super::settings;

/// A part of the host, and one of its keys.
#[derive(Clone, Copy)]
pub struct Shared {
    part: usize,
    key: u64,
}

impl Shared {
    pub fn key(self, key: impl ToString) -> Self {
        let key = hash(0, key.to_string().as_bytes());
        Self { key, ..self }
    }
}

/// A 429 that says when to return.
pub fn asking(after: f64) -> Verdict {
    Verdict {
        after: Some(after),
        ..Verdict::failure(Kind::Throttled)
    }
}

#[derive(Default)]
pub struct Host {
    pub engine: Engine,
    pub now: f64,
    parts: Vec<Part>,
}

impl Host {
    pub fn with(scope: Scope, options: &str) -> (Self, Shared) {
        let mut host = Self::default();
        let shared = host.share(scope, options);
        (host, shared)
    }

    pub fn share(&mut self, scope: Scope, options: &str) -> Shared {
        self.parts.push(Part::new(settings(scope, options)));
        let part = self.parts.len() - 1;
        Shared { part, key: 0 }.key("")
    }

    pub fn part(&mut self, shared: Shared) -> &mut Part {
        &mut self.parts[shared.part]
    }

    pub fn lane(&mut self, shared: Shared) -> SharedLane {
        self.parts[shared.part].lane(shared.key, self.now)
    }

    pub fn begin(&mut self, options: &str, parts: &[Shared]) -> CallId {
        let options = settings(Scope::Retry, options);
        let id = self.engine.begin(options, self.now, 7, 0);
        for &shared in parts {
            let lane = self.lane(shared);
            self.engine.join(id, lane);
        }
        id
    }

    pub fn admit(&mut self, id: CallId) -> Decision {
        self.engine.admit(id, self.now)
    }

    /// Begins a call that must be let in.
    #[track_caller]
    pub fn start(&mut self, options: &str, parts: &[Shared]) -> CallId {
        let id = self.begin(options, parts);
        assert_eq!(self.admit(id), Decision::Go);
        id
    }

    /// Begins a call that must be made to wait.
    #[track_caller]
    pub fn queue(&mut self, options: &str, parts: &[Shared]) -> CallId {
        let id = self.begin(options, parts);
        let decision = self.admit(id);
        assert!(matches!(decision, Decision::Hold(_)), "{decision:?}");
        id
    }

    /// What a new call is told. It then ends, having shown nothing about the server.
    pub fn knock(&mut self, options: &str, parts: &[Shared]) -> Decision {
        let id = self.begin(options, parts);
        let decision = self.admit(id);
        self.end(id);
        decision
    }

    pub fn judge(&mut self, id: CallId, verdict: Verdict, opinion: Opinion) -> Decision {
        self.engine.observe(id, verdict);
        self.engine.decide(id, self.now, opinion)
    }

    pub fn answer(&mut self, id: CallId, verdict: Verdict) -> Decision {
        self.judge(id, verdict, Opinion::default())
    }

    pub fn fail(&mut self, id: CallId) -> Decision {
        self.answer(id, Verdict::failure(Kind::Server))
    }

    /// Calls that all start and then all fail, and so are owed a retry.
    #[track_caller]
    pub fn fail_together<const COUNT: usize>(&mut self, shared: Shared) -> [CallId; COUNT] {
        let calls = [(); COUNT].map(|()| self.start("", &[shared]));
        for id in calls {
            self.fail(id);
        }
        calls
    }

    pub fn succeed(&mut self, id: CallId) {
        self.engine.succeed(id, self.now);
        self.end(id);
    }

    pub fn end(&mut self, id: CallId) {
        self.engine.end(id, self.now);
    }

    /// A call of one attempt. Returns what would have followed it.
    #[track_caller]
    pub fn once(&mut self, shared: Shared, verdict: Verdict) -> Decision {
        let id = self.start("jitter=none", &[shared]);
        let decision = self.answer(id, verdict);
        self.end(id);
        decision
    }

    /// Calls of one attempt each: `+` succeeds and `-` fails.
    #[track_caller]
    pub fn play(&mut self, shared: Shared, outcomes: &str) {
        for outcome in outcomes.chars() {
            match outcome {
                '+' => self.once(shared, Verdict::default()),
                _ => self.once(shared, Verdict::failure(Kind::Server)),
            };
        }
    }

    pub fn woken(&mut self) -> Vec<CallId> {
        let mut woken: Vec<_> = std::iter::from_fn(|| self.engine.wake()).collect();
        woken.sort_unstable();
        woken.dedup();
        woken
    }

    pub fn wave_in(&mut self, shared: Shared) -> Option<u32> {
        self.parts[shared.part].wave_in(shared.key, self.now)
    }

    pub fn wave_out(&mut self, shared: Shared, stamp: u32) -> bool {
        self.parts[shared.part].wave_out(shared.key, self.now, stamp)
    }

    pub fn force(&mut self, shared: Shared, open: bool) {
        self.parts[shared.part].force(Some(shared.key), open, self.now);
    }

    pub fn read(&self, shared: Shared, reading: Reading) -> f64 {
        self.parts[shared.part].read(Some(shared.key), reading, self.now)
    }

    /// Over all of the part's keys.
    pub fn total(&self, shared: Shared, reading: Reading) -> f64 {
        self.parts[shared.part].read(None, reading, self.now)
    }

    pub fn state(&self, shared: Shared) -> State {
        State::ALL[self.read(shared, Reading::State) as usize]
    }
}
