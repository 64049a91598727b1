//! The core build's exports. Only numbers cross the boundary, and the module imports nothing.
//!
//! Text goes in and out a character at a time, through [`push`] and [`pull`]. That spares every
//! bundle wasm-bindgen's string glue, whose `TextEncoder` some test environments lack, and lets the
//! engine stop a huge header at its bound before anything is copied.

#![allow(unsafe_code)]

mod calls;
mod input;
mod jobs;
mod options;
mod parts;

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::UnsafeCell;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::classify::{Evidence, KINDS};
use crate::engine::{Engine, STOP_REASONS};
use crate::options::{Scope, Settings};
use crate::shared::{Part, STATES};
use crate::{codes, stats};
use input::Input;

#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

struct Host {
    engine: Engine,
    /// What was pushed since an export last read it.
    input: Input,
    output: &'static [u8],
    evidence: Evidence,
    draft: Settings,
    /// The latest sealed settings, by ticket.
    recent: [Option<Rc<Settings>>; options::RECENT],
    ticket: u32,
    parts: Vec<Option<Part>>,
    free_parts: Vec<u32>,
    /// The key that the next step on a part is about.
    key: Option<u64>,
    /// The number that goes with the latest step.
    answer: f64,
}

struct Global(UnsafeCell<Host>);

// SAFETY: an instance of this module has one thread.
unsafe impl Sync for Global {}

static HOST: Global = Global(UnsafeCell::new(Host {
    engine: Engine::new(),
    input: Input::new(),
    output: &[],
    evidence: Evidence::new(0.0),
    draft: Settings::new(Scope::Retry),
    recent: [const { None }; options::RECENT],
    ticket: 0,
    parts: Vec::new(),
    free_parts: Vec::new(),
    key: None,
    answer: 0.0,
}));

/// Each export calls this once.
fn host() -> &'static mut Host {
    // SAFETY: no export calls another or any user code, so no two of these references overlap.
    unsafe { &mut *HOST.0.get() }
}

/// Numbers that stand for an enum come from our own driver, so a wrong one is a bug there.
fn known<Value>(value: Option<Value>) -> Value {
    value.unwrap_or_else(|| core::arch::wasm32::unreachable())
}

/// Adds a UTF-16 code unit to the input; false once no more is wanted.
#[wasm_bindgen]
pub fn push(unit: u32) -> bool {
    host().input.push(unit)
}

/// The next character of the output, or 0 at its end.
#[wasm_bindgen]
pub fn pull() -> u8 {
    host().output.split_off_first().map_or(0, |byte| *byte)
}

codes! {
    Words {
        Kinds,
        StopReasons,
        States,
    }
}

/// Puts a list of names in the output.
#[wasm_bindgen]
pub fn words(list: u32) {
    host().output = match known(Words::from_code(list)) {
        Words::Kinds => KINDS,
        Words::StopReasons => STOP_REASONS,
        Words::States => STATES,
    }
    .as_bytes();
}

#[wasm_bindgen(js_name = recentRetries)]
pub fn recent_retries(recent: f64, attempts: u32, retried: bool) -> f64 {
    stats::recent_retries(recent, attempts, retried)
}

#[wasm_bindgen(js_name = retryRate)]
pub fn retry_rate(recent: f64, all_attempts: f64) -> f64 {
    stats::retry_rate(recent, all_attempts as u32)
}
