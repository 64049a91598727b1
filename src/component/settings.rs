//! Hands a host's options to the engine's table, and words what it refuses.

use super::wit;
use crate::classify::{KINDS, Kind};
use crate::options::{Invalid, Name, Scope, Settings, Value, suggestion};
use crate::text;

pub fn check(profile: wit::Profile, options: &[wit::Setting]) -> Result<Settings, String> {
    let mut settings = Settings::new(match profile {
        wit::Profile::Retry => Scope::Retry,
        wit::Profile::Fetch => Scope::Fetch,
    });
    for (path, value) in options {
        apply(&mut settings, path, value)?;
    }
    Ok(settings)
}

fn apply(settings: &mut Settings, path: &str, value: &wit::Value) -> Result<(), String> {
    let unknown = format!("respite: unknown option {path}");
    let (kind, spelling) = split(path).ok_or(&unknown)?;
    let scope = kind.map_or(settings.scope, |_| Scope::PerKind);
    let Some(name) = Name::parse(spelling, scope) else {
        let meant = suggestion(spelling).filter(|name| name.belongs_to(scope));
        return Err(match meant {
            Some(name) => format!("{unknown}; use {}", name.spelling().escape_ascii()),
            None => unknown,
        });
    };
    set(settings, name, kind, value).map_err(|_| {
        let expected = String::from_utf8_lossy(name.expected());
        format!("respite: {path} must be {expected}")
    })?;
    // The engine checks these for the JavaScript driver, and keeps none. Here they would do nothing.
    if !settings.has(name, kind) {
        return Err(format!(
            "respite: {path} is an option of the npm package only"
        ));
    }
    Ok(())
}

/// The kind that a `perKind.<kind>.<option>` path names, and the option's own name.
fn split(path: &str) -> Option<(Option<Kind>, &[u8])> {
    let Some(rest) = path.strip_prefix("perKind.") else {
        return Some((None, path.as_bytes()));
    };
    let (kind, spelling) = rest.split_once('.')?;
    let kind = Kind::ALL[text::position(KINDS.as_bytes(), kind.as_bytes())?];
    Some((Some(kind), spelling.as_bytes()))
}

fn set(
    settings: &mut Settings,
    name: Name,
    kind: Option<Kind>,
    value: &wit::Value,
) -> Result<(), Invalid> {
    let items: Vec<Value> = match value {
        wit::Value::Number(number) => return settings.set(name, kind, Value::number(*number)),
        wit::Value::Text(text) => return settings.set(name, kind, Value::text(text)),
        wit::Value::Boolean(flag) => return settings.set(name, kind, Value::boolean(*flag)),
        wit::Value::Numbers(numbers) => numbers.iter().copied().map(Value::number).collect(),
        wit::Value::Texts(texts) => texts.iter().map(|text| Value::text(text)).collect(),
    };
    settings.set(name, kind, Value::list(items.len()))?;
    items
        .into_iter()
        .try_for_each(|item| settings.push(name, kind, item))
}
