//! Prints the native engine's schedule for options given as `name=value`, to compare other builds with.

use respite::backoff;
use respite::options::{Name, Scope, Settings, Value};

fn main() {
    let mut settings = Settings::new(Scope::Retry);
    for argument in std::env::args().skip(1) {
        let (name, text) = argument.split_once('=').unwrap();
        let name = Name::parse(name.as_bytes(), Scope::Retry).unwrap();
        let value = text.parse().map_or(Value::text(text), Value::number);
        settings.set(name, None, value).unwrap();
    }
    let delays: Vec<f64> = (0..)
        .scan(0.0, |previous, step| {
            *previous = backoff::scheduled(&settings, 0, step, *previous, 0.0)?;
            Some(*previous)
        })
        .collect();
    println!("{delays:?}");
}
