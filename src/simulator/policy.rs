//! The options under test.

use std::rc::Rc;

use crate::options::Settings;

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
}
