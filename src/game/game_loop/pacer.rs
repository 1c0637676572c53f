//! From real time to ticks, and from ticks to steps of play at the player's speed.

use std::time::Duration;

use rules::sim::TICKS_PER_SECOND;

use crate::modes::Pacing;

/// The most play that one frame may cover. After a stall or a sleep the rest is dropped, so that
/// no call expires while nobody could see it.
const MAX_STEP: Duration = Duration::from_millis(250);
const NANOS_PER_SECOND: u64 = 1_000_000_000;

#[derive(Default)]
pub struct Pacer {
    /// Ticks that the city has lived through; a pause stops them.
    pub ticks: u64,
    /// Progress towards the next tick, in billionths of one.
    part_tick: u64,
    /// Progress towards the next step, in hundredths of one.
    part_step: u32,
}

impl Pacer {
    pub fn ticks_due(&mut self, elapsed: Duration) -> u64 {
        let due =
            self.part_tick + elapsed.min(MAX_STEP).as_nanos() as u64 * u64::from(TICKS_PER_SECOND);
        self.part_tick = due % NANOS_PER_SECOND;
        due / NANOS_PER_SECOND
    }

    /// For one tick.
    pub fn pacing(&mut self, speed_pct: u32, is_catching_up: bool) -> Pacing {
        let due = self.part_step + speed_pct;
        self.part_step = due % 100;
        Pacing { steps: due / 100, is_slowed: speed_pct < 100, is_catching_up }
    }

    /// The city's clock. It counts the part tick, so that rain is smooth at any refresh rate.
    pub fn seconds(&self, is_paused: bool) -> f64 {
        let part = if is_paused { 0.0 } else { self.part_tick as f64 / NANOS_PER_SECOND as f64 };
        (self.ticks as f64 + part) / f64::from(TICKS_PER_SECOND)
    }
}
