//! Lowers the render scale when frames keep running over.

use std::time::Duration;

/// Render scales to step down through, in per cent.
const STEPS: [u32; 2] = [75, 50];
/// Frames are judged this much at a time, so that one hitch changes nothing.
const WINDOW: Duration = Duration::from_secs(3);
const FEWEST_FRAMES: u32 = 10;
/// A frame is late past this many budgets.
const TOLERANCE: f32 = 1.25;

#[derive(Default)]
pub struct Governor {
    watched: Duration,
    frames: u32,
    late: u32,
}

impl Governor {
    /// The scale to step down to from `scale_pct`, once most frames in a window have been late.
    pub fn observe(&mut self, interval: Duration, budget: Duration, scale_pct: u32) -> Option<u32> {
        self.watched += interval;
        self.frames += 1;
        self.late += u32::from(interval > budget.mul_f32(TOLERANCE));
        if self.watched < WINDOW || self.frames < FEWEST_FRAMES {
            return None;
        }
        let Self { frames, late, .. } = std::mem::take(self);
        STEPS.into_iter().find(|&step| step < scale_pct && 2 * late > frames)
    }
}
