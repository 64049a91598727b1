//! Shared objects, by handle.

use alloc::rc::Rc;

use wasm_bindgen::prelude::wasm_bindgen;

use super::{Host, host, known};
use crate::shared::{Part, Reading};
use crate::text;

impl Host {
    fn part(&mut self, handle: u32) -> &mut Part {
        known(self.parts.get_mut(handle as usize).and_then(Option::as_mut))
    }
}

/// Makes a part from the draft settings. The answer is -1 if they are incomplete, with the reason in
/// the output.
#[wasm_bindgen]
pub fn create() -> i32 {
    let host = host();
    if let Some(lack) = host.draft.lack() {
        host.output = lack.as_bytes();
        return -1;
    }
    let handle = host.free_parts.pop().unwrap_or_else(|| {
        host.parts.push(None);
        host.parts.len() as u32 - 1
    });
    host.parts[handle as usize] = Some(Part::new(Rc::new(host.draft.clone())));
    handle as i32
}

/// Calls in flight keep the lanes that they use.
#[wasm_bindgen]
pub fn destroy(handle: u32) {
    let host = host();
    host.parts[handle as usize] = None;
    host.free_parts.push(handle);
}

/// Takes the input as the key of the next step on a part.
#[wasm_bindgen]
pub fn key() {
    let host = host();
    host.key = Some(text::hash(0, &host.input));
    host.input.clear();
}

/// Gives a call its lane in a part. If there is input, it is a request's path and the key its origin.
/// The answer is the number of seats that the call now has, or 0 if it had this one already.
#[wasm_bindgen]
pub fn join(call: u32, handle: u32, now: f64) -> usize {
    let Host {
        parts,
        input,
        key,
        engine,
        ..
    } = host();
    let part = known(parts.get_mut(handle as usize).and_then(Option::as_mut));
    let mut key = key.take().unwrap_or(0);
    if !input.is_empty() {
        key = part.request_key(key, input);
        input.clear();
    }
    usize::from(engine.join(call, part.lane(key, now))) * engine.seats(call)
}

/// The attempt's stamp, or -1 if it must ask for admission.
#[wasm_bindgen(js_name = waveIn)]
pub fn wave_in(handle: u32, now: f64) -> i32 {
    let host = host();
    let key = host.key.take().unwrap_or(0);
    host.part(handle)
        .wave_in(key, now)
        .map_or(-1, |stamp| stamp as i32)
}

#[wasm_bindgen(js_name = waveOut)]
pub fn wave_out(handle: u32, started: f64, stamp: u32) -> bool {
    let host = host();
    let key = host.key.take().unwrap_or(0);
    host.part(handle).wave_out(key, started, stamp)
}

#[wasm_bindgen]
pub fn inspect(handle: u32, reading: u32, now: f64) -> f64 {
    let host = host();
    let key = host.key.take();
    host.part(handle)
        .read(key, known(Reading::from_code(reading)), now)
}

#[wasm_bindgen]
pub fn force(handle: u32, open: bool, now: f64) {
    let host = host();
    let key = host.key.take();
    host.part(handle).force(key, open, now);
}

/// The new state of a call's lane in a part, or -1 if it has not changed.
#[wasm_bindgen]
pub fn change(call: u32, seat: usize, now: f64) -> i32 {
    host()
        .engine
        .change(call, seat, now)
        .map_or(-1, |state| state as i32)
}

/// A waiting call to wake, or -1.
#[wasm_bindgen]
pub fn wake() -> i32 {
    host().engine.wake().map_or(-1, |call| call as i32)
}
