//! The policy engine of respite.
//!
//! It does no I/O and reads no clock: time (in milliseconds) and the random seed are arguments, and
//! each step answers with a [`engine::Decision`]. That is what lets one engine serve production, the
//! simulator and other languages' hosts alike.

// Every frontend ships the core build, and `std` would add a third to it.
#![cfg_attr(all(target_arch = "wasm32", feature = "core"), no_std)]

extern crate alloc;

pub mod backoff;
pub mod classify;
pub mod engine;
pub mod jobs;
pub mod options;
pub mod random;
pub mod shared;
pub mod stats;
pub mod text;

#[cfg(all(target_arch = "wasm32", feature = "core"))]
mod bindings;
#[cfg(feature = "component")]
mod component;
#[cfg(feature = "simulator")]
pub mod simulator;

/// Declares an enum whose variants cross to JavaScript as numbers. wasm-bindgen writes the
/// TypeScript twin, so the two cannot drift apart.
macro_rules! codes {
    ($(#[$meta:meta])* $name:ident { $($(#[$note:meta])* $variant:ident,)* }) => {
        $(#[$meta])*
        #[cfg_attr(all(target_arch = "wasm32", feature = "core"), wasm_bindgen::prelude::wasm_bindgen)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name { $($(#[$note])* $variant,)* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn from_code(code: u32) -> Option<Self> {
                // This compiles to one comparison, where `ALL` would ship as a table.
                $(if code == Self::$variant as u32 { return Some(Self::$variant) })*
                None
            }
        }
    };
}
pub(crate) use codes;
