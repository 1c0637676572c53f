//! Asks less of the GPU while frames are being missed, and tries the step above again later.

use std::time::Duration;

use frame::trace;

use crate::pace::{Shown, Step};
use crate::settings::Settings;

const fn at(rate: u32) -> Step {
    Step { rate, is_small: false }
}

/// Each rate is a whole number of refreshes at 60 Hz, so that motion stays even.
const BY_RATE: &[Step] = &[at(30), at(20), at(15)];
const BY_SURFACE: &[Step] = &[at(30), Step { rate: 30, is_small: true }];
/// Frames are judged this much at a time, so that one hitch changes nothing.
const WINDOW: Duration = Duration::from_secs(3);
const FEWEST_FRAMES: u32 = 10;
/// A frame this long is the system's doing, unless most are like it.
const STALL: Duration = Duration::from_millis(200);
/// Shares of a window's frames. Missing the first steps down at once, and the second if it goes on.
const MANY_MISSED: f32 = 0.25;
const SOME_MISSED: f32 = 0.08;
const WINDOWS_OF_SOME_MISSED: u32 = 3;
/// Good windows before the step above is tried. A try that fails makes the next wait longer.
const FIRST_WAIT: u32 = 5;
const WAIT_GROWTH: u32 = 4;
/// Frames that last at least this share of what they did on the whole surface have gained nothing.
const NO_GAIN: f32 = 0.95;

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
    /// Those taken, with the one in force last.
    steps: Vec<Step>,
    /// The frame cap and render scale that they were taken from.
    chosen: [u32; 2],
    /// The mean length of a frame, in budgets, before the last step.
    length_before: f32,
    is_shrinking_futile: bool,
}

#[derive(Default)]
struct Window {
    length: Duration,
    frames: u32,
    stalls: u32,
    /// Budgets taken in all, and by the frames that were not stalls beyond one each. Jitter cancels
    /// out, as one frame's gain is the next one's loss.
    budgets: f32,
    missed: f32,
}

impl Window {
    fn share_missed(&self) -> f32 {
        let frames = self.frames as f32;
        if 2 * self.stalls > self.frames {
            self.budgets / frames - 1.0
        } else {
            self.missed / frames
        }
    }
}

impl Governor {
    pub fn observe(&mut self, shown: Shown, settings: &Settings) {
        self.follow(settings);
        if !settings.step_down {
            return;
        }
        let budgets = shown.interval.div_duration_f32(shown.budget);
        self.window.length += shown.interval;
        self.window.frames += 1;
        self.window.budgets += budgets;
        if shown.interval > STALL.max(2 * shown.budget) {
            self.window.stalls += 1;
        } else {
            self.window.missed += budgets - 1.0;
        }
        if self.window.length >= WINDOW && self.window.frames >= FEWEST_FRAMES {
            let missed = std::mem::take(&mut self.window).share_missed();
            self.judge(missed, shown.can_shrink && !settings.wants_a_small_surface());
        }
    }

    /// The player's choice of rate or resolution undoes every step.
    pub fn follow(&mut self, settings: &Settings) {
        let chosen = [settings.frame_cap, settings.render_scale_pct];
        if !settings.step_down || self.chosen != chosen {
            *self = Self { chosen, ..Self::default() };
        }
    }

    /// It is not remembered past the run.
    pub fn step(&self) -> Option<Step> {
        self.steps.last().copied()
    }

    fn judge(&mut self, missed: f32, can_shrink: bool) {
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
        if missed > MANY_MISSED || self.late_windows >= WINDOWS_OF_SOME_MISSED {
            self.step_down(1.0 + missed, can_shrink);
        } else if self.good_windows >= wait {
            self.step_up();
        }
    }

    /// `length` is the mean frame's, in budgets.
    fn step_down(&mut self, length: f32, can_shrink: bool) {
        self.late_windows = 0;
        if self.step().is_some_and(|step| step.is_small) {
            if length <= NO_GAIN * self.length_before {
                return;
            }
            self.steps.pop();
            self.is_shrinking_futile = true;
        }
        let [cap, _] = self.chosen;
        let rate = self.step().map_or(if cap == 0 { u32::MAX } else { cap }, |step| step.rate);
        let ladder = if can_shrink && !self.is_shrinking_futile { BY_SURFACE } else { BY_RATE };
        let Some(lower) = ladder.iter().find(|step| step.rate < rate || step.is_small) else {
            return;
        };
        let lower = Step { rate: lower.rate.min(rate), ..*lower };
        trace::mark("step_down", Some(lower.rate));
        if std::mem::take(&mut self.is_trying) {
            self.failed_tries += 1;
        }
        self.length_before = length;
        self.steps.push(lower);
    }

    fn step_up(&mut self) {
        if self.steps.pop().is_some() {
            trace::mark("step_up", self.step().map(|step| step.rate));
            self.is_trying = true;
            self.good_windows = 0;
        }
    }
}
