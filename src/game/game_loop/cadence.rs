//! When frames are made, for a cap and a display.

use std::time::Duration;

/// No display is asked for more than this before its frames count as late.
const TIGHTEST_BUDGET: Duration = Duration::from_micros(16_667);
/// Refreshes. It lets a display of 119.88 Hz count as twice a cap of 60.
const LEEWAY: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cadence {
    /// From one frame to the next. `None` if vsync alone holds the rate, since a timer beside it
    /// would only beat against it.
    pub timer: Option<Duration>,
    /// Frames that take longer than this on the whole are late.
    pub budget: Duration,
}

impl Cadence {
    /// `cap` is frames a second, or 0 for none. Each frame is shown for the same number of
    /// refreshes: the most that keeps the rate up to the cap.
    pub fn new(cap: u32, refresh: Option<Duration>) -> Self {
        let capped = Duration::from_secs(1).checked_div(cap).unwrap_or_default();
        let (interval, needs_a_timer) = match refresh {
            Some(refresh) => {
                let refreshes = (capped.div_duration_f32(refresh) + LEEWAY).max(1.0) as u32;
                (refresh * refreshes, refreshes > 1)
            }
            None => (capped, cap > 0),
        };
        Self { timer: needs_a_timer.then_some(interval), budget: interval.max(TIGHTEST_BUDGET) }
    }

    /// Whether to wait for the display's next picture before reading input, and not after.
    pub fn acquires_ahead(&self) -> bool {
        self.timer.is_none()
    }
}
