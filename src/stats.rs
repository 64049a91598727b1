//! The recent retry rate of an instance.

use crate::backoff::power;

/// What is left of an attempt's weight after the next one: about the last hundred count.
const MEMORY: f64 = 0.99;

/// The moving count of retries after `attempts` more attempts, the last of which may be a retry.
/// Folding a run of first attempts in one step keeps calls that succeed free of this work.
pub fn recent_retries(recent: f64, attempts: u32, retried: bool) -> f64 {
    recent * power(MEMORY, attempts) + if retried { 1.0 - MEMORY } else { 0.0 }
}

/// The share of recent attempts that were retries. A young instance has had too few attempts to
/// fill the average, so it is scaled by their whole weight.
pub fn retry_rate(recent: f64, all_attempts: u32) -> f64 {
    (recent / (1.0 - power(MEMORY, all_attempts.max(1)))).min(1.0)
}
