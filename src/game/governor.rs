//! Lowers the render scale when frames keep running over.

use std::time::Duration;

use crate::settings::Settings;
use crate::trace;

/// Render scales to step down through, in per cent.
const STEPS: [u32; 2] = [75, 50];
/// Frames are judged this much at a time, so that one hitch changes nothing.
const WINDOW: Duration = Duration::from_secs(3);
const FEWEST_FRAMES: u32 = 10;
/// A frame is late past this many budgets.
const TOLERANCE: f32 = 1.25;

#[derive(Default)]
pub struct Governor {
    window: Window,
    /// The render scale that the settings asked for, and the one in force instead.
    step: Option<(u32, u32)>,
}

#[derive(Default)]
struct Window {
    length: Duration,
    frames: u32,
    late: u32,
}

impl Governor {
    /// Steps down once most frames in a window have been late.
    pub fn observe(&mut self, interval: Duration, budget: Duration, settings: &Settings) {
        if !settings.step_down {
            return;
        }
        self.window.length += interval;
        self.window.frames += 1;
        if interval > budget.mul_f32(TOLERANCE) {
            self.window.late += 1;
        }
        if self.window.length < WINDOW || self.window.frames < FEWEST_FRAMES {
            return;
        }
        let Window { frames, late, .. } = std::mem::take(&mut self.window);
        let scale = self.stepped_down_to().unwrap_or(settings.render_scale_pct);
        if 2 * late > frames
            && let Some(lower) = STEPS.into_iter().find(|&step| step < scale)
        {
            trace::mark("step_down", Some(lower));
            self.step = Some((settings.render_scale_pct, lower));
        }
    }

    /// The player's choice of resolution undoes any step.
    pub fn follow(&mut self, settings: &Settings) {
        if !settings.step_down
            || self.step.is_some_and(|(from, _)| from != settings.render_scale_pct)
        {
            self.step = None;
        }
    }

    /// In per cent. It is not remembered past the run.
    pub fn stepped_down_to(&self) -> Option<u32> {
        self.step.map(|(_, to)| to)
    }
}
