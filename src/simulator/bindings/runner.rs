//! Runs simulations in slices, so that a page stays alive and a run can be followed and stopped.

use js_sys::{Date, Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::AbortSignal;

use crate::simulator::{Report, Simulation};

/// Milliseconds. Browsers call a task long from 50.
const SLICE: f64 = 30.0;
const EVENTS_BETWEEN_CLOCK_READS: u32 = 2048;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &Function, delay: u32);
}

pub struct Runner {
    signal: Option<AbortSignal>,
    on_progress: Option<Function>,
    slice_start: f64,
}

impl Runner {
    pub fn new(
        signal: Option<AbortSignal>,
        on_progress: Option<Function>,
    ) -> Result<Self, JsValue> {
        let runner = Self {
            signal,
            on_progress,
            slice_start: Date::now(),
        };
        runner.check_signal().map(|()| runner)
    }

    /// Runs number `index` of `count` simulations.
    pub async fn run(
        &mut self,
        mut simulation: Simulation,
        index: usize,
        count: usize,
    ) -> Result<Report, JsValue> {
        loop {
            // The wall clock may be set back.
            if (Date::now() - self.slice_start).abs() >= SLICE {
                self.tell((index as f64 + simulation.progress()) / count as f64)?;
                JsFuture::from(Promise::new(&mut |resolve, _| set_timeout(&resolve, 0))).await?;
                self.check_signal()?;
                self.slice_start = Date::now();
            }
            if simulation.advance(EVENTS_BETWEEN_CLOCK_READS)? {
                return Ok(simulation.report());
            }
        }
    }

    pub fn tell(&self, done: f64) -> Result<(), JsValue> {
        if let Some(on_progress) = &self.on_progress {
            on_progress.call1(&JsValue::UNDEFINED, &done.into())?;
        }
        self.check_signal()
    }

    fn check_signal(&self) -> Result<(), JsValue> {
        match &self.signal {
            Some(signal) if signal.aborted() => Err(signal.reason()),
            _ => Ok(()),
        }
    }
}
