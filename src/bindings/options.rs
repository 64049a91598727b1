//! Building settings: [`open`], [`set`] for each option, then [`seal`].
//!
//! Only the latest few sealed settings are kept, and calls in flight keep their own. The driver loads
//! its options again when their ticket has lapsed, so no settings ever wait for a finalizer.

use alloc::rc::Rc;

use wasm_bindgen::prelude::wasm_bindgen;

use super::{Host, host, known};
use crate::backoff;
use crate::classify::Kind;
use crate::options::{Name, Scope, Settings, Type, Value, suggestion};

pub const RECENT: usize = 64;
/// Tickets come round after this many, so that JavaScript never sees one as negative.
const TICKETS: u32 = 1 << 31;

impl Host {
    pub(super) fn settings(&self, ticket: u32) -> &Rc<Settings> {
        known(self.recent[ticket as usize % RECENT].as_ref())
    }
}

#[wasm_bindgen]
pub fn open(scope: u32) {
    host().draft.reset(known(Scope::from_code(scope)));
}

/// The code of the option named in the input. If there is none it is -1, and the output is our name
/// for it, if any.
#[wasm_bindgen]
pub fn option() -> i32 {
    let host = host();
    let name = Name::parse(&host.input, host.draft.scope);
    let meant = suggestion(&host.input).filter(|name| name.belongs_to(host.draft.scope));
    host.output = meant.map_or(&[], Name::spelling);
    host.input.clear();
    name.map_or(-1, |name| name as i32)
}

/// Sets an option, or adds an `item` to it; a text is in the input. The answer is -1, or else an
/// `Invalid` with what was expected in the output.
#[wasm_bindgen]
pub fn set(name: u32, kind: u32, given: u32, number: f64, item: bool) -> i32 {
    let host = host();
    let (name, kind) = (known(Name::from_code(name)), Kind::from_code(kind));
    let value = Value {
        given: known(Type::from_code(given)),
        number,
        text: &host.input,
    };
    let result = if item {
        host.draft.push(name, kind, value)
    } else {
        host.draft.set(name, kind, value)
    };
    host.input.clear();
    result.map_or_else(
        |invalid| {
            host.output = name.expected();
            invalid as i32
        },
        |()| -1,
    )
}

/// Whether the draft holds nothing that the engine keeps.
#[wasm_bindgen(js_name = isBlank)]
pub fn is_blank() -> bool {
    host().draft.is_blank()
}

/// The ticket of the draft. A loop that passes the same options each time allocates nothing.
#[wasm_bindgen]
pub fn seal() -> u32 {
    let host = host();
    if host.recent[host.ticket as usize % RECENT].as_deref() != Some(&host.draft) {
        host.ticket = host.ticket.wrapping_add(1) % TICKETS;
        host.recent[host.ticket as usize % RECENT] = Some(Rc::new(host.draft.clone()));
    }
    host.ticket
}

#[wasm_bindgen]
pub fn holds(ticket: u32) -> bool {
    host().ticket.wrapping_sub(ticket) % TICKETS < RECENT as u32
}

/// Whether a backoff function may return this.
#[wasm_bindgen(js_name = isDelay)]
pub fn is_delay(delay: f64) -> bool {
    delay >= 0.0
}

/// An entry of a backoff schedule, or -1 past its end.
#[wasm_bindgen]
pub fn scheduled(ticket: u32, entropy: f64, step: u32, previous: f64, custom: f64) -> f64 {
    backoff::scheduled(
        host().settings(ticket),
        entropy.to_bits(),
        step,
        previous,
        custom,
    )
    .unwrap_or(-1.0)
}
