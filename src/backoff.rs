//! Delays: a shape gives each retry's ceiling, and jitter spreads callers beneath it.

use crate::options::{Choice, Name, Settings, View};
use crate::random::Random;

pub const SHAPES: &str = "exponential|linear|constant|fibonacci";
pub const JITTERS: &str = "full|equal|decorrelated|none";

/// The largest whole number that JavaScript holds exactly. No delay is longer, so none is infinite.
pub const LONGEST_DELAY: f64 = 9_007_199_254_740_991.0;

/// The wait before retry `step`, counted from 0. `previous` is the wait before it, or 0; `custom`
/// is what the user's backoff function returned, if that is the shape.
pub fn delay(options: View, step: u32, previous: f64, custom: f64, random: &mut Random) -> f64 {
    let base = options.number(Name::BaseDelay);
    let cap = options.number(Name::MaxDelay).min(LONGEST_DELAY);
    let ceiling = match options.choice(Name::Backoff) {
        Choice::Word(shape) => base * growth(shape, options.number(Name::Factor), step),
        Choice::List(delays) => delays
            .get(step as usize)
            .or(delays.last())
            .map_or(base, |item| item.number),
        _ => custom,
    }
    .min(cap);
    let (low, high) = match options.choice(Name::Jitter) {
        Choice::Word(0) => (0.0, ceiling),
        Choice::Word(1) => (ceiling / 2.0, ceiling),
        Choice::Word(2) => {
            // AWS clips the draw, which piles callers up at the cap; clipping the range does not.
            let high = (3.0 * previous.max(base)).min(cap);
            (if base < high { base } else { high / 2.0 }, high)
        }
        Choice::Number(ratio) => (ceiling * (1.0 - ratio), (ceiling * (1.0 + ratio)).min(cap)),
        _ => (ceiling, ceiling),
    };
    random.between(low, high)
}

/// Entry `step` of the schedule that an instance's first call follows, or nothing past its end.
/// It needs no state, so a host may drop a schedule half read.
pub fn scheduled(
    settings: &Settings,
    entropy: u64,
    step: u32,
    previous: f64,
    custom: f64,
) -> Option<f64> {
    let mut random = settings.random(entropy, 0).skip(step);
    (f64::from(step) < settings.number(Name::MaxRetries))
        .then(|| delay(settings.view(None), step, previous, custom, &mut random))
}

/// How many times the base delay a shape has reached. Finite, so that a zero base stays zero.
fn growth(shape: usize, factor: f64, step: u32) -> f64 {
    match shape {
        0 => power(factor, step),
        1 => f64::from(step) + 1.0,
        2 => 1.0,
        _ => fibonacci(step),
    }
    .min(f64::MAX)
}

/// By squaring, because hosts' `pow` functions differ in their last bits.
pub fn power(mut base: f64, mut exponent: u32) -> f64 {
    let mut result = 1.0;
    while exponent > 0 {
        if exponent & 1 == 1 {
            result *= base;
        }
        base *= base;
        exponent >>= 1;
    }
    result
}

fn fibonacci(step: u32) -> f64 {
    // The sequence has left the range of a float by then.
    const LAST_STEP: u32 = 1500;
    (0..step.min(LAST_STEP))
        .fold((1.0, 1.0), |(this, next), _| (next, this + next))
        .0
}
