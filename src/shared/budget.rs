//! The retry budget: retries stay a small share of calls, so an outage cannot multiply the load.
//!
//! Both are counted over a sliding window, so a drained budget refills by the passing of time alone.

use super::window::Window;
use super::{Context, Policy, Purpose, State};
use crate::options::Name;

#[derive(Default)]
pub struct Budget {
    window: Window,
}

impl Policy for Budget {
    fn enter(&mut self, context: &Context) -> u32 {
        self.window.add(
            context,
            u32::from(context.attempt.purpose == Purpose::First),
            0,
        );
        0
    }

    fn withdraw(&mut self, context: &Context) -> bool {
        let available = self.state(context) == State::Available;
        self.window.add(context, 0, u32::from(available));
        available
    }

    fn state(&mut self, context: &Context) -> State {
        let (calls, retries) = self.window.add(context, 0, 0);
        let allowed =
            calls * context.settings.number(Name::Ratio) + context.settings.number(Name::Floor);
        if retries + 1.0 <= allowed {
            State::Available
        } else {
            State::Exhausted
        }
    }
}
