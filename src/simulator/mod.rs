//! A discrete-event simulation that runs the production engine.
//!
//! [`Simulation`] stands where the JavaScript driver does: it takes each call through the engine's
//! steps, with a model server in place of the network and an agenda in place of timers. It holds no
//! policy of its own.
//!
//! Check a [`Scenario`] and a [`Policy`], then [`Simulation::advance`] until it is over and take
//! the [`Report`]. Only `bindings` needs JavaScript.

mod agenda;
#[cfg(target_arch = "wasm32")]
mod bindings;
mod calls;
mod fields;
mod load;
mod policy;
mod ranking;
mod report;
mod scenario;
mod search;
mod server;
mod simulation;
mod timelines;
mod verdicts;

pub use fields::{Field, Invalid};
pub use load::Load;
pub use policy::Policy;
pub use ranking::{Goals, Ranking};
pub use report::{Latency, Report, Summary};
pub use scenario::Scenario;
pub use search::{Search, Tuning};
pub use server::Answer;
pub use simulation::Simulation;
pub use timelines::{Timeline, TimelineAttempt};
