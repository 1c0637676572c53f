//! Lowers the render scale while frames are being missed, and tries the higher one again later.

use std::time::Duration;

use frame::trace;

use crate::settings::Settings;

/// Render scales to step down through, in per cent.
const STEPS: [u32; 2] = [75, 50];
/// Frames are judged this much at a time, so that one hitch changes nothing.
const WINDOW: Duration = Duration::from_secs(3);
const FEWEST_FRAMES: u32 = 10;
/// A frame this long is the system's doing, unless most are like it.
const STALL: Duration = Duration::from_millis(200);
/// Shares of a window's frames. Missing the first steps down at once, and the second if it goes on.
const MANY_MISSED: f32 = 0.15;
const SOME_MISSED: f32 = 0.012;
const WINDOWS_OF_SOME_MISSED: u32 = 3;
/// Good windows before the higher scale is tried. A try that fails makes the next wait longer.
const FIRST_WAIT: u32 = 5;
const WAIT_GROWTH: u32 = 4;
/// Frames that last at least this share of what they did before a descent have gained nothing by it.
const NO_GAIN: f32 = 0.95;
/// After a descent that gained nothing, frames must grow this many times as long for another.
const MUCH_SLOWER: f32 = 1.25;

#[derive(Default)]
pub struct Governor {
    window: Window,
    /// In a row.
    late_windows: u32,
    good_windows: u32,
    /// Steps up that were soon undone.
    failed_tries: u32,
    /// The last step was up, and has yet to hold for [`FIRST_WAIT`].
    is_trying: bool,
    /// The render scale that the settings asked for, and the one in force instead.
    step: Option<(u32, u32)>,
    /// The mean length of a frame, in budgets, when the scale was last the player's own and late.
    length_before: f32,
    /// Frames of that length come of something else than the scale, such as a low-power mode.
    is_futile: bool,
}

#[derive(Default)]
struct Window {
    length: Duration,
    frames: u32,
    stalls: u32,
    /// Budgets taken beyond one a frame. Jitter cancels out, as one frame's gain is the next one's loss.
    missed: f32,
}

impl Window {
    fn share_missed(&self) -> f32 {
        if 2 * self.stalls > self.frames { 1.0 } else { self.missed / self.frames as f32 }
    }
}

impl Governor {
    pub fn observe(&mut self, interval: Duration, budget: Duration, settings: &Settings) {
        if !settings.step_down {
            return;
        }
        self.window.length += interval;
        self.window.frames += 1;
        if interval > STALL.max(2 * budget) {
            self.window.stalls += 1;
        } else {
            self.window.missed += interval.div_duration_f32(budget) - 1.0;
        }
        if self.window.length >= WINDOW && self.window.frames >= FEWEST_FRAMES {
            let missed = std::mem::take(&mut self.window).share_missed();
            self.judge(missed, settings.render_scale_pct);
        }
    }

    /// The player's choice of resolution undoes any step.
    pub fn follow(&mut self, settings: &Settings) {
        if !settings.step_down
            || self.step.is_some_and(|(from, _)| from != settings.render_scale_pct)
        {
            *self = Self::default();
        }
    }

    /// In per cent. It is not remembered past the run.
    pub fn stepped_down_to(&self) -> Option<u32> {
        self.step.map(|(_, to)| to)
    }

    fn judge(&mut self, missed: f32, chosen: u32) {
        if missed > SOME_MISSED {
            self.late_windows += 1;
            self.good_windows = 0;
        } else {
            self.late_windows = 0;
            self.good_windows += 1;
        }
        if self.good_windows >= FIRST_WAIT {
            self.is_trying = false;
        }
        let wait = FIRST_WAIT.saturating_mul(WAIT_GROWTH.saturating_pow(self.failed_tries));
        if self.good_windows > 0 {
            self.is_futile = false;
        }
        if missed > MANY_MISSED || self.late_windows >= WINDOWS_OF_SOME_MISSED {
            self.step_down(chosen, 1.0 + missed);
        } else if self.good_windows >= wait {
            self.step_up(chosen);
        }
    }

    /// `length` is the mean frame's, in budgets.
    fn step_down(&mut self, chosen: u32, length: f32) {
        if self.is_futile && length < MUCH_SLOWER * self.length_before {
            return;
        }
        self.is_futile = false;
        self.late_windows = 0;
        if self.step.is_none() {
            self.length_before = length;
        }
        let scale = self.stepped_down_to().unwrap_or(chosen);
        match STEPS.into_iter().find(|&step| step < scale) {
            Some(lower) => {
                trace::mark("step_down", Some(lower));
                if std::mem::take(&mut self.is_trying) {
                    self.failed_tries += 1;
                }
                self.step = Some((chosen, lower));
            }
            // With vsync one step may gain nothing where two do, so only the whole descent is judged.
            None if self.step.is_some() && length > NO_GAIN * self.length_before => {
                trace::mark("step_up", Some(chosen));
                self.step = None;
                self.is_futile = true;
            }
            None => {}
        }
    }

    fn step_up(&mut self, chosen: u32) {
        let Some(scale) = self.stepped_down_to() else { return };
        let higher = STEPS.into_iter().rfind(|&step| scale < step && step < chosen);
        trace::mark("step_up", Some(higher.unwrap_or(chosen)));
        self.is_trying = true;
        self.good_windows = 0;
        self.step = higher.map(|higher| (chosen, higher));
    }
}
