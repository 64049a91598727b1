//! What `respite/queue` and `respite/bullmq` ask; see [`crate::jobs`].

use wasm_bindgen::prelude::wasm_bindgen;

use super::{host, known};
use crate::classify::Kind;
use crate::jobs::{self, QueueSetting};

/// A setting's default, or else the least that it may be.
#[wasm_bindgen(js_name = queueSetting)]
pub fn queue_setting(setting: u32, least: bool) -> u32 {
    let setting = known(QueueSetting::from_code(setting));
    if least {
        setting.least()
    } else {
        setting.default()
    }
}

/// Puts a status's label in the output.
#[wasm_bindgen]
pub fn label(status: u32) {
    host().output = jobs::label(status).as_bytes();
}

/// The mark of the failure that the call last observed.
#[wasm_bindgen]
pub fn mark(call: u32, kind: u32, judged: bool) -> u32 {
    let verdict = &host().engine.call(call).verdict;
    jobs::mark(verdict, Kind::from_code(kind), judged)
}

/// An absent `after` is -1.
#[wasm_bindgen]
pub fn suppose(call: u32, mark: u32, after: f64) -> f64 {
    let after = (after >= 0.0).then_some(after);
    jobs::suppose(host().engine.call(call), mark, after)
}

/// Passes over the random draws of retries that `progress()` has since written off.
#[wasm_bindgen]
pub fn skip(call: u32, draws: u32) {
    let random = &mut host().engine.call(call).attempt.random;
    *random = random.skip(draws);
}

/// The stream of the job whose id is in the input.
#[wasm_bindgen]
pub fn stream() -> u32 {
    let input = &mut host().input;
    let stream = jobs::stream(input);
    input.clear();
    stream
}
