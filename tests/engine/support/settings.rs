//! Options from text, as in `maxRetries=3 backoff=[10,20] throttled.baseDelay=5000`.

use std::rc::Rc;

use respite::classify::{KINDS, Kind};
use respite::options::{Invalid, Name, Scope, Settings, Type, Value};

#[track_caller]
pub fn settings(scope: Scope, options: &str) -> Rc<Settings> {
    Rc::new(try_settings(scope, options).expect(options))
}

pub fn try_settings(scope: Scope, options: &str) -> Result<Settings, Invalid> {
    let mut settings = Settings::new(scope);
    for option in options.split_whitespace() {
        let (path, text) = option.split_once('=').unwrap();
        let (kind, spelling) = match path.split_once('.') {
            Some((kind, spelling)) => (Some(kind_named(kind)), spelling),
            None => (None, path),
        };
        let name = Name::parse(spelling.as_bytes(), scope).ok_or(Invalid::Unknown)?;
        match text.strip_prefix('[') {
            Some(list) => {
                let items: Vec<_> = list.trim_end_matches(']').split_terminator(',').collect();
                settings.set(name, kind, Value::list(items.len()))?;
                for item in items {
                    settings.push(name, kind, value(item))?;
                }
            }
            None => settings.set(name, kind, value(text))?,
        }
    }
    Ok(settings)
}

fn kind_named(name: &str) -> Kind {
    Kind::ALL[KINDS.split('|').position(|kind| kind == name).unwrap()]
}

/// `<Function>` is a value of that type.
fn value(text: &str) -> Value<'_> {
    if let Some(&given) = Type::ALL.iter().find(|it| text == format!("<{it:?}>")) {
        Value::of(given)
    } else if let Ok(boolean) = text.parse() {
        Value::boolean(boolean)
    } else {
        text.parse().map_or(Value::text(text), Value::number)
    }
}
