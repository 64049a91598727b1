//! The simulator build's exports, which js/simulate/index.ts wraps.

mod input;
mod runner;

use js_sys::{Error, Function};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;
use web_sys::AbortSignal;

use super::fields::Fields;
use super::{Goals, Invalid, Scenario, Search, Simulation};
use runner::Runner;

const MOST_TIMELINES: u32 = 1000;
/// JavaScript's `Number.MAX_SAFE_INTEGER`.
const LARGEST_SEED: f64 = 9_007_199_254_740_991.0;

#[wasm_bindgen]
pub async fn simulate(
    scenario: JsValue,
    policy: JsValue,
    options: JsValue,
    signal: Option<AbortSignal>,
    on_progress: Option<Function>,
) -> Result<JsValue, JsValue> {
    let scenario = Scenario::new(input::fields(scenario)?)?;
    let policy = input::policy(policy)?;
    let mut options = Fields::new("options", input::fields(options)?);
    let seed = seed(&mut options)?;
    let timelines = options.whole("timelines", 0..=MOST_TIMELINES, Some(20))?;
    finish(options, &[])?;

    let mut runner = Runner::new(signal, on_progress)?;
    let simulation = Simulation::new(&scenario, &policy, seed, timelines as u16)?;
    let report = runner.run(simulation, 0, 1).await?;
    runner.tell(1.0)?;
    output(&report)
}

/// The answer is the seed and a `Tuning`.
#[wasm_bindgen]
pub async fn tune(
    scenario: JsValue,
    goals: JsValue,
    search: JsValue,
    policy: JsValue,
    options: JsValue,
    signal: Option<AbortSignal>,
    on_progress: Option<Function>,
) -> Result<JsValue, JsValue> {
    let scenario = Scenario::new(input::fields(scenario)?)?;
    let goals = Goals::new(input::fields(goals)?)?;
    let search = Search::new(input::fields(search)?, input::policy(policy)?, &scenario)?;
    let mut options = Fields::new("options", input::fields(options)?);
    let seed = seed(&mut options)?;
    finish(options, &["policy", "search"])?;

    let mut runner = Runner::new(signal, on_progress)?;
    let mut summaries = Vec::new();
    for candidate in 0..search.candidates() {
        let simulation = Simulation::new(&scenario, &search.policy(candidate), seed, 0)?;
        summaries.push(
            runner
                .run(simulation, candidate, search.candidates())
                .await?
                .summary,
        );
    }
    runner.tell(1.0)?;
    output(&(seed as f64, search.conclude(summaries, &goals)))
}

fn seed(options: &mut Fields) -> Result<i64, JsValue> {
    let seed = options.number("seed", -LARGEST_SEED..=LARGEST_SEED, Some(f64::NAN))?;
    if seed.is_nan() {
        let random = getrandom::u32()
            .map_err(|_| Error::new("respite: no source of randomness; pass a seed"))?;
        Ok(random.into())
    } else if seed.fract() == 0.0 {
        Ok(seed as i64)
    } else {
        Err(Invalid::Range("options.seed must be a whole number".into()).into())
    }
}

/// Refuses unknown options. The advice also lists those that JavaScript has read.
fn finish(mut options: Fields, more: &[&'static str]) -> Result<(), Invalid> {
    for name in ["defaults", "signal", "onProgress"].iter().chain(more) {
        options.take(name);
    }
    options.finish()
}

fn output(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::new().serialize_maps_as_objects(true))?)
}
