//! The options under test.

use std::rc::Rc;

use crate::options::{Scope, Settings};
use crate::shared::{Part, SharedLane};

/// A call's options, and those of its shared objects.
#[derive(Clone, Debug)]
pub struct Policy {
    pub(super) settings: Rc<Settings>,
    pub(super) parts: Vec<Rc<Settings>>,
}

impl Policy {
    /// `parts` are in the order in which a call joins them: breaker, budget, pacer, limiters.
    pub fn new(settings: Settings, parts: Vec<Settings>) -> Self {
        Self {
            settings: Rc::new(settings),
            parts: parts.into_iter().map(Rc::new).collect(),
        }
    }

    /// The shared state of one new process. All its calls go to one route.
    ///
    /// A pacer never slows a lone call, so a process that makes one call is spared the memory.
    pub(super) fn lanes(&self, now: f64, lone: bool) -> impl Iterator<Item = SharedLane> {
        self.parts
            .iter()
            .filter(move |part| !(lone && part.scope == Scope::Pacer))
            .map(move |part| Part::new(part.clone()).lane(0, now))
    }
}
