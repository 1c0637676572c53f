//! Keeps a browser to a frame cap. winit rounds its timers up to a millisecond, which would drift
//! against a display of 120 or 144 Hz, so every animation frame is asked for and some are passed over.

use std::time::Duration;

use web_time::Instant;

#[derive(Default)]
pub struct AnimationFrames {
    /// Those that begin before this are passed over.
    next_from: Option<Instant>,
}

impl AnimationFrames {
    /// Half a refresh short of the interval, so that no jitter can change the count.
    pub fn note_drawn(&mut self, began: Instant, interval: Duration, refresh: Duration) {
        self.next_from = Some(began + interval.saturating_sub(refresh / 2));
    }

    pub fn is_due(&self, now: Instant) -> bool {
        self.next_from.is_none_or(|from| now >= from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use game::Cadence;

    #[test]
    fn under_a_cap_the_same_number_is_passed_over_each_time() {
        for (hertz, cap, refreshes) in
            [(120.0, 60, 2), (144.0, 60, 2), (144.0, 30, 4), (60.0, 60, 1)]
        {
            let refresh = Duration::from_secs_f64(1.0 / hertz);
            let interval = Cadence::new(cap, Some(refresh)).timer.unwrap_or_default();
            let (start, mut frames, mut drawn) =
                (Instant::now(), AnimationFrames::default(), Vec::new());
            for number in 0..1_000 {
                let jitter = Duration::from_micros(u64::from(number) * 7_919 % 2_000);
                let now = start + refresh * number + jitter;
                if frames.is_due(now) {
                    frames.note_drawn(now, interval, refresh);
                    drawn.push(number);
                }
            }
            assert!(drawn.array_windows().all(|[one, next]| next - one == refreshes), "{hertz} Hz");
        }
    }
}
