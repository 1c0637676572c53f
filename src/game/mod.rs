//! The whole game without a window: input in, fixed ticks, a [`Frame`] out.

mod archive;
mod governor;
mod input;
pub mod staging;
#[cfg(test)]
mod tests;

use std::time::Duration;

use cosmic_text::FontSystem;

use crate::content::{Records, Settings};
use crate::frame::{Cue, Frame, Mix, Viewport};
use crate::screens::flow::Stakes;
use crate::screens::{Packs, Request, Screen, Shift, Stack, Transition, Ui, Watch, World, monitor};
use crate::sim::{AnyTape, TICKS_PER_SECOND};
use crate::trace::{self, Readout};
use crate::ui::Theme;
use governor::Governor;

/// The most play that one frame may cover. After a stall or a sleep the rest is dropped, so that
/// no call expires while nobody could see it.
const MAX_STEP: Duration = Duration::from_millis(250);
/// Ticks after an input in which a highlight may still be easing.
const SETTLING: u32 = 20;
/// Shader time wraps here, before `f32` grows too coarse for smooth rain.
const TIME_WRAP_S: f64 = 3_600.0;
const NANOS_PER_SECOND: u64 = 1_000_000_000;

pub struct Game {
    /// Shown over everything, if set.
    pub monitor: Option<Readout>,
    world: World,
    stack: Stack,
    ui: Ui,
    frame: Frame,
    governor: Governor,
    /// Ticks that the city has lived through; a pause stops them.
    ticks: u64,
    ticks_since_input: u32,
    screens_opened: u64,
    /// The interface scale that the last frame was drawn at.
    magnification: f32,
    /// Progress towards the next tick, in billionths of one.
    remainder: u64,
}

impl Game {
    /// After a gap this long between frames the player has been away, and comes back to a pause.
    pub const ABSENCE: Duration = Duration::from_secs(5);

    pub fn new(world: World, first: impl Screen + 'static) -> Self {
        let (stack, ui) = (Stack::new(Box::new(first)), Ui::new());
        Self {
            world,
            stack,
            ui,
            frame: Frame::default(),
            monitor: None,
            governor: Governor::default(),
            ticks_since_input: 0,
            screens_opened: 0,
            magnification: 1.0,
            ticks: 0,
            remainder: 0,
        }
    }

    pub fn watching(world: World, tape: AnyTape) -> Self {
        match tape {
            AnyTape::Night(tape) => Self::new(world, Shift::watching(tape, Stakes::Practice)),
            AnyTape::Round(tape) => Self::new(world, Watch::watching(tape)),
        }
    }

    pub fn is_over(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn quit(&mut self) {
        self.stack.with_top(&mut self.world, |_, _| Transition::Quit);
    }

    /// Of the night or round in hand.
    pub fn tape(&self) -> Option<AnyTape> {
        self.stack.tape()
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.world.requests.pop_front()
    }

    pub fn tell(&mut self, notice: String) {
        self.world.notices.tell(notice);
    }

    pub fn settings(&self) -> Settings {
        self.world.settings
    }

    pub fn set_settings(&mut self, settings: Settings) {
        self.world.settings = settings;
    }

    pub fn packs(&mut self) -> &mut Packs {
        &mut self.world.packs
    }

    pub fn screens_opened(&self) -> u64 {
        self.screens_opened
    }

    pub fn records(&self) -> &Records {
        &self.world.records
    }

    pub fn mix(&self) -> Mix {
        self.world.sound.mix(&self.world.settings, self.stack.rain())
    }

    /// Those since the last call.
    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.world.sound.take_cues()
    }

    pub fn is_paused(&self) -> bool {
        self.stack.is_paused() || self.world.packs.is_frozen
    }

    /// Nothing on screen will change until there is input.
    pub fn is_idle(&self) -> bool {
        self.is_paused() && self.ticks_since_input > SETTLING
    }

    /// Steps the render scale down if frames keep coming later than `budget`. Only a live window calls this.
    pub fn judge_frame(&mut self, interval: Duration, budget: Duration) {
        if self.world.settings.step_down && !self.is_paused() {
            let step = self.governor.observe(interval, budget, self.world.render_scale_pct());
            self.world.stepped_down_to = step
                .inspect(|&scale| trace::mark("step_down", Some(scale)))
                .or(self.world.stepped_down_to);
        }
    }

    /// Why the campaign in hand is not on disk, if it is not.
    pub fn save_failure(&self) -> Option<&str> {
        self.world.notices.failure()
    }

    pub fn is_over_a_control(&self) -> bool {
        self.ui.pointer.hovered().is_some()
    }

    fn notice_a_new_screen(&mut self) {
        if self.stack.take_change() {
            self.ui.pointer.start_afresh();
            self.screens_opened += 1;
        }
    }

    /// Runs as many ticks as `elapsed` completes.
    pub fn advance(&mut self, elapsed: Duration) {
        if elapsed > Self::ABSENCE {
            self.interrupt();
        }
        self.remainder += elapsed.min(MAX_STEP).as_nanos() as u64 * u64::from(TICKS_PER_SECOND);
        for index in 0..self.remainder / NANOS_PER_SECOND {
            // Two ticks are an ordinary frame at a cap of 30.
            self.world.is_catching_up = index >= 2;
            self.tick();
        }
        self.world.is_catching_up = false;
        self.remainder %= NANOS_PER_SECOND;
    }

    pub fn tick(&mut self) {
        let _scope = trace::scope("tick");
        self.ticks += u64::from(!self.is_paused());
        self.ticks_since_input = self.ticks_since_input.saturating_add(1);
        self.world.sound.tick();
        let seconds = 1.0 / TICKS_PER_SECOND as f32;
        self.ui.pointer.animate(seconds, seconds / self.ui.theme.seconds.hover);
        if !self.world.packs.is_frozen {
            self.stack.with_top(&mut self.world, |top, world| top.tick(&self.ui, world));
        }
        self.notice_a_new_screen();
    }

    /// The picture as of now, and the fonts that its text was shaped with.
    pub fn frame(&mut self, viewport: Viewport) -> (&Frame, &mut FontSystem) {
        let _work = trace::work("build");
        // Rain and traffic use the part tick too, so that they are smooth at any refresh rate.
        let part =
            if self.is_paused() { 0.0 } else { self.remainder as f64 / NANOS_PER_SECOND as f64 };
        self.world.seconds = (self.ticks as f64 + part) / f64::from(TICKS_PER_SECOND);
        let Settings { interface_pct, safe_colors, reduced_motion, .. } = self.world.settings;
        self.magnification = interface_pct as f32 / 100.0;
        self.frame.viewport = viewport.magnified(self.magnification);
        self.ui.theme = if safe_colors { Theme::color_safe() } else { Theme::built_in() };
        self.ui.is_still = reduced_motion;
        self.ui.begin(self.frame.viewport);
        let describing = trace::scope("screens");
        self.stack.draw(&mut self.ui, &mut self.frame.scene, &self.world);
        let (scene, settings) = (&mut self.frame.scene, &self.world.settings);
        scene.time = (self.world.seconds % TIME_WRAP_S) as f32;
        scene.render_scale = self.world.render_scale_pct() as f32 / 100.0;
        (scene.has_scanlines, scene.has_reduced_motion) =
            (settings.scanlines, settings.reduced_motion);
        scene.mood.rain = self.stack.rain();
        self.frame.shading = self.world.packs.shading();
        self.monitor.iter().for_each(|readout| monitor::draw(readout, &mut self.ui));
        drop(describing);
        self.ui.finish(&mut self.frame.hud);
        (&self.frame, self.ui.fonts())
    }
}
