//! The engine's tests, one subject a file. They share a binary, because linking costs more than
//! running them.

mod backoff;
mod breaker;
mod budget;
mod calls;
mod dates;
mod errors;
mod hedge;
mod invariants;
mod jobs;
mod keys;
mod limiter;
mod lines;
mod options;
mod pacer;
mod pacer_rate;
mod pacer_trial;
mod properties;
mod random;
mod routes;
mod safety;
mod shortcut;
mod stats;
mod statuses;
mod support;
mod text;
mod timing;
