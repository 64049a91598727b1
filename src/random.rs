//! SplitMix64 (Steele, Lea and Flood, 2014). Integer arithmetic only, so one seed gives one sequence
//! on every runtime.

const STEP: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy, Debug)]
pub struct Random(u64);

impl Random {
    /// `stream` keeps the calls that share a seed out of step with each other.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(mix(mix(seed).wrapping_add(stream)))
    }

    /// As it will be after this many draws.
    pub fn skip(self, draws: u32) -> Self {
        Self(self.0.wrapping_add(STEP.wrapping_mul(draws.into())))
    }

    /// Uniform in `low..high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_add(STEP);
        let unit = (mix(self.0) >> 11) as f64 / (1u64 << 53) as f64;
        low + (high - low) * unit
    }

    /// A draw that leaves the sequence alone, so that a seed's backoff is the same whatever else
    /// needed chance along the way.
    pub fn aside(&self, low: f64, high: f64) -> f64 {
        Self(!self.0).between(low, high)
    }
}

/// Spreads every input bit over the whole word.
pub fn mix(mut value: u64) -> u64 {
    value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}
