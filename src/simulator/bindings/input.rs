//! From JavaScript values to the simulator's own.

use std::collections::BTreeMap;

use js_sys::{Array, RangeError, TypeError};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::classify::Kind;
use crate::options::{Name, Scope, Settings, Type, Value};
use crate::simulator::search::MOST_CANDIDATES;
use crate::simulator::{Field, Invalid, Policy};

impl From<Invalid> for JsValue {
    fn from(invalid: Invalid) -> Self {
        match invalid {
            Invalid::Type(message) => TypeError::new(&format!("respite: {message}")).into(),
            Invalid::Range(message) => RangeError::new(&format!("respite: {message}")).into(),
        }
    }
}

/// Left as it is, since a user's value may be endlessly deep.
#[derive(Deserialize)]
struct Unread(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

fn scalar(value: &JsValue) -> Field {
    let text = || value.as_string().map(Field::Text);
    value
        .as_f64()
        .map(Field::Number)
        .or_else(text)
        .unwrap_or(Field::Other)
}

pub fn fields(object: JsValue) -> Result<BTreeMap<String, Field>, JsValue> {
    let unread: BTreeMap<String, Unread> = serde_wasm_bindgen::from_value(object)?;
    let field = |value: JsValue| match value.dyn_ref::<Array>() {
        // One more than any list may have is enough to have it refused.
        Some(list) => Field::List(
            (0..list.length().min(MOST_CANDIDATES + 1))
                .map(|index| scalar(&list.get(index)))
                .collect(),
        ),
        None => scalar(&value),
    };
    Ok(unread
        .into_iter()
        .map(|(name, Unread(value))| (name, field(value)))
        .collect())
}

/// One option or one item of a list: `Entry` in js/simulate/policy.ts.
#[derive(Deserialize)]
struct Entry {
    name: String,
    kind: i32,
    given: u32,
    number: f64,
    text: String,
    item: bool,
}

#[derive(Deserialize)]
struct Options {
    scope: u32,
    entries: Vec<Entry>,
}

#[derive(Deserialize)]
struct Description {
    call: Options,
    parts: Vec<Options>,
}

fn settings(options: &Options) -> Option<Settings> {
    let mut settings = Settings::new(Scope::from_code(options.scope)?);
    for entry in &options.entries {
        let name = Name::parse(entry.name.as_bytes(), settings.scope)?;
        let kind = Kind::from_code(entry.kind as u32);
        let value = Value {
            given: Type::from_code(entry.given)?,
            number: entry.number,
            text: entry.text.as_bytes(),
        };
        let add = if entry.item {
            Settings::push
        } else {
            Settings::set
        };
        add(&mut settings, name, kind, value).ok()?;
    }
    Some(settings)
}

/// The core build has already checked these options, and worded any complaint.
pub fn policy(description: JsValue) -> Result<Policy, JsValue> {
    let Description { call, parts } = serde_wasm_bindgen::from_value(description)?;
    let policy = settings(&call).zip(parts.iter().map(settings).collect());
    let (call, parts) =
        policy.ok_or_else(|| Invalid::Type("the simulator cannot read this policy".into()))?;
    Ok(Policy::new(call, parts))
}
