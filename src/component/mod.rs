//! The engine as a Component Model binary, with the world of wit/respite.wit. It imports nothing.

#![cfg(target_arch = "wasm32")]

mod attempt;
mod call;
mod settings;

#[allow(unsafe_code)]
mod generated {
    use super::Component;

    wit_bindgen::generate!();
    export!(Component);
}

use std::cell::Cell;
use std::rc::Rc;

use crate::backoff;
use crate::options::Settings;
use call::Call;
use generated::exports::respite::retry::engine as wit;

struct Component;

impl wit::Guest for Component {
    type Policy = Policy;
    type Call = Call;
}

struct Policy {
    settings: Rc<Settings>,
    entropy: u64,
    calls: Cell<u64>,
}

impl wit::GuestPolicy for Policy {
    fn create(
        profile: wit::Profile,
        options: Vec<wit::Setting>,
        entropy: u64,
    ) -> Result<wit::Policy, String> {
        Ok(wit::Policy::new(Self {
            settings: Rc::new(settings::check(profile, &options)?),
            entropy,
            calls: Cell::new(0),
        }))
    }

    fn schedule(&self, count: u16) -> Vec<f64> {
        (0..count.into())
            .scan(0.0, |previous, step| {
                *previous = backoff::scheduled(&self.settings, self.entropy, step, *previous, 0.0)?;
                Some(*previous)
            })
            .collect()
    }

    fn classify(&self, attempt: wit::Attempt) -> Result<wit::Classification, String> {
        attempt::verdict(&attempt, &self.settings).map(attempt::classification)
    }

    fn begin(&self, now: f64) -> Result<wit::Call, String> {
        let now = finite("now", now)?;
        let stream = self.calls.replace(self.calls.get() + 1);
        let random = self
            .settings
            .random(self.entropy.wrapping_add(stream), stream);
        Ok(wit::Call::new(Call::new(
            self.settings.clone(),
            now,
            random,
        )))
    }
}

/// Every comparison with NaN is false, so such a time would switch a call's limits off.
fn finite(name: &str, time: f64) -> Result<f64, String> {
    if time.is_finite() {
        Ok(time)
    } else {
        Err(format!("respite: {name} must be a finite number"))
    }
}
