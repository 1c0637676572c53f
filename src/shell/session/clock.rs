//! How much real time the game has yet to be told of.

use std::time::Duration;

use game::Game;
use web_time::{Instant, SystemTime};

#[derive(Default)]
pub struct Stopwatch {
    last_read: Option<(Instant, SystemTime)>,
}

impl Stopwatch {
    /// The time since the last call.
    pub fn lap(&mut self) -> Duration {
        let now = (Instant::now(), SystemTime::now());
        let (steady, wall) = now;
        let (steady_before, wall_before) = self.last_read.replace(now).unwrap_or(now);
        #[cfg(feature = "fault-injection")]
        if crate::window::fault::is_wanted("sleep") {
            return Duration::from_secs(8 * 3_600);
        }
        // On macOS and Linux only the wall clock shows that the machine has slept.
        match wall.duration_since(wall_before) {
            Ok(gap) if gap > Game::ABSENCE => gap,
            _ => steady - steady_before,
        }
    }

    /// For time that went on loading, which the player should not lose.
    pub fn discard_lap(&mut self) {
        self.last_read = None;
    }
}
