//! Load over time, in bounded memory however long the run.

use serde::Serialize;

use super::server::Answer;

const MOST_BUCKETS: usize = 2048;
const PEAK_WINDOW: f64 = 100.0;

/// Requests that reached the server in each `interval`, from time 0.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Load {
    pub interval: f64,
    pub served: Vec<u32>,
    pub refused: Vec<u32>,
    pub failed: Vec<u32>,
}

impl Default for Load {
    fn default() -> Self {
        Self {
            interval: 10.0,
            served: Vec::new(),
            refused: Vec::new(),
            failed: Vec::new(),
        }
    }
}

impl Load {
    pub(super) fn record(&mut self, now: f64, answer: Answer) {
        while now >= self.interval * MOST_BUCKETS as f64 {
            self.interval *= 2.0;
            for counts in self.series() {
                *counts = counts.chunks(2).map(|pair| pair.iter().sum()).collect();
            }
        }
        let bucket = (now / self.interval) as usize;
        if bucket >= self.served.len() {
            for counts in self.series() {
                counts.resize(bucket + 1, 0);
            }
        }
        let counts = match answer {
            Answer::Served => &mut self.served,
            Answer::Overloaded | Answer::Throttled | Answer::Conflict => &mut self.refused,
            Answer::Down | Answer::Error | Answer::Timeout => &mut self.failed,
        };
        counts[bucket] += 1;
    }

    fn series(&mut self) -> [&mut Vec<u32>; 3] {
        [&mut self.served, &mut self.refused, &mut self.failed]
    }
}

/// The busiest of the fixed windows so far.
#[derive(Default)]
pub(super) struct Peak {
    window_end: f64,
    count: u32,
    highest: u32,
}

impl Peak {
    pub fn record(&mut self, now: f64) {
        if now >= self.window_end {
            self.window_end = ((now / PEAK_WINDOW).floor() + 1.0) * PEAK_WINDOW;
            self.count = 0;
        }
        self.count += 1;
        self.highest = self.highest.max(self.count);
    }

    pub fn per_second(&self) -> f64 {
        f64::from(self.highest) * 1000.0 / PEAK_WINDOW
    }
}
