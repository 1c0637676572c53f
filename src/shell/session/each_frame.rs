//! One frame of a session: update, packs, drawing, measuring, and when to come back.

use std::time::Duration;

use anyhow::Result;
use frame::trace::{self, Counters, Outcome};
use game::{Activity, Cadence, Event, Shown};
use render::GpuError;
use web_time::Instant;

use super::Session;
use crate::metadata::Metadata;
use crate::packs::PackSampler;
use crate::window::{Display, Flow};

/// Before a window that had nothing to draw on is asked again.
const RETRY_INTERVAL: Duration = Duration::from_millis(60);
/// Between looks at a pack while paused. Nothing is drawn for a look.
const WATCH_INTERVAL: Duration = Duration::from_millis(40);

impl Session {
    pub(super) fn run_a_frame(&mut self, display: &mut Display) -> Result<Flow> {
        #[cfg(feature = "fault-injection")]
        assert!(!crate::window::fault::is_wanted("panic"), "a panic was asked for");
        if self.loading.is_waiting() {
            self.loading.wait(&mut self.game, display)?;
            self.stopwatch.discard_lap();
            if self.loading.is_waiting() {
                return Ok(Flow::Pace(Duration::ZERO));
            }
        }
        let began = Instant::now();
        self.update(display)?;
        if self.state.activity == Activity::Over {
            return Ok(Flow::Close);
        }
        let has_reloaded = self.update_packs(display)?;
        let cadence = Cadence::new(self.state.frame_cap, display.refresh_interval());
        let is_only_a_look = self.packs.is_any_on() && began < self.drawn_at + cadence.budget;
        if self.state.activity == Activity::Idle && is_only_a_look {
            return Ok(Flow::Wait(WATCH_INTERVAL));
        }
        let Some(counters) = self.draw(display)? else {
            self.due = None;
            return Ok(Flow::Wait(RETRY_INTERVAL));
        };
        self.measure(display, began, counters, cadence.budget);
        self.note_metadata(display, has_reloaded);
        self.loading.after_a_frame(&mut display.painter.renderer);
        self.services.start_sound();
        if let Some(reading) = self.game.reading() {
            self.services.show_to_the_reader(reading);
        }
        self.pace(display, cadence)
    }

    fn update(&mut self, display: &Display) -> Result<()> {
        let _work = trace::work("update");
        for answer in self.services.take_answers() {
            self.send(answer);
        }
        let elapsed = self.stopwatch.lap();
        self.send(Event::Elapsed(elapsed));
        if std::mem::take(&mut self.must_minimise) {
            display.minimise();
        }
        self.failure.take().map_or(Ok(()), Err)
    }

    /// True if the renderer has been given new files.
    fn update_packs(&mut self, display: &mut Display) -> Result<bool, GpuError> {
        let renderer = &mut display.painter.renderer;
        let has_reloaded =
            self.packs.update(self.state.screens_opened, |files| renderer.load_packs(files));
        self.measure_a_pack(display)?;
        if self.packs.report_to(&mut self.game) {
            self.serve_the_game();
        }
        Ok(has_reloaded)
    }

    /// One a frame, for as long as the Mods screen has any left.
    fn measure_a_pack(&mut self, display: &Display) -> Result<(), GpuError> {
        if !self.packs.has_one_to_measure() {
            self.sampler = None;
            return Ok(());
        }
        let gpu = &display.painter.gpu;
        gpu.unless_lost(|| {
            let mut sampler = match self.sampler.take() {
                Some(sampler) => sampler,
                None => PackSampler::new(gpu, &self.painting, &self.game, display.viewport())?,
            };
            self.packs.measure_one(|files| sampler.sample(files))?;
            self.sampler = Some(sampler);
            self.stopwatch.discard_lap();
            Ok(())
        })
    }

    /// `None` if the window has nothing to draw on just now.
    fn draw(&mut self, display: &mut Display) -> Result<Option<Counters>, GpuError> {
        let wants_gpu_times = self.profiling.wants_gpu_times() || self.outputs.trace.is_some();
        display.painter.renderer.want_timing(wants_gpu_times);
        self.profiling.before_frame(&mut self.game, display)?;
        let painter = &mut display.painter;
        painter.renderer.want_receipts(&painter.gpu, self.packs.is_on_trial());
        let counters = display.draw(&mut self.game)?;
        self.is_starved = counters.is_none();
        self.follow_the_window(display);
        Ok(counters)
    }

    /// The game's own change goes first, so that it is not taken for the system's.
    fn follow_the_window(&mut self, display: &mut Display) {
        display.set_cursor(self.state.is_over_a_widget);
        display.set_full_screen(self.game.profile().settings().full_screen);
        if let Some(state) = display.take_state(self.placement) {
            self.placement = state.placement;
            self.send(Event::FullScreen(state.is_full_screen));
        }
    }

    /// Files the frame just drawn with the profiler, a pack's trial and the game's governor.
    fn measure(
        &mut self,
        display: &mut Display,
        began: Instant,
        counters: Counters,
        budget: Duration,
    ) {
        let refresh = display.refresh_interval();
        let refresh_and_due = self.due.take().map(|due| [refresh.unwrap_or(due), due]);
        let outcome = Outcome { counters, input_at: self.input_at.take(), refresh_and_due };
        let record = display.painter.end_frame(&mut self.profiling.timeline, began, outcome);
        self.profiling.after_frame(record);
        self.drawn_at = began;
        if let Some(receipt) = display.painter.renderer.take_receipt() {
            self.packs.judge(receipt);
        }
        if record.was_due && !self.profiling.is_slowing_the_game() {
            let (interval, can_shrink) = (record.interval, display.can_shrink());
            self.game.handle(Event::FrameShown(Shown { interval, budget, can_shrink }));
        }
    }

    fn note_metadata(&mut self, display: &Display, has_reloaded: bool) {
        let viewports = [display.viewport(), display.surface_for(&self.game)];
        let quality = self.game.profile().settings().quality().map_or("custom", |it| it.name());
        let is_current = |old: &Metadata| {
            [old.size, old.surface] == viewports.map(|it| it.pixels) && old.quality == quality
        };
        if has_reloaded || !self.profiling.metadata.as_ref().is_some_and(is_current) {
            let mode = Some(display.present_mode());
            self.profiling.metadata =
                Some(Metadata::of(&display.painter, &self.game, viewports, mode));
        }
    }

    fn pace(&mut self, display: &mut Display, cadence: Cadence) -> Result<Flow> {
        match self.state.activity {
            Activity::Idle if self.packs.is_any_on() => return Ok(Flow::Wait(WATCH_INTERVAL)),
            Activity::Idle | Activity::Menu => return Ok(Flow::Wait(cadence.budget)),
            Activity::Playing | Activity::Over => {}
        }
        self.due = Some(cadence.budget);
        if cadence.acquires_ahead() {
            display.acquire_ahead(&self.game)?;
        }
        Ok(Flow::Pace(cadence.timer.unwrap_or_default()))
    }
}
