//! Draws a staged game's frames, off screen or in a window, and keeps their times.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use frame::Viewport;
use frame::trace::{self, Counters, Outcome, Timeline};
use game::Event;
use render::{GpuError, Measure, Offscreen, Probe};
use shell::metadata::Metadata;
use shell::painter::Painter;
use shell::window::{Client, Display, Flow};

use super::progress::Progress;
use super::staged::Staged;
use crate::{App, cli, shaders, signals, turns};

/// The backdrop is drawn once in an ordinary run, so this many frames after it draw it again.
const REDRAWS: usize = 5;

/// How long to wait for a window that cannot be drawn on. On macOS it may open that way.
const PATIENCE: Duration = Duration::from_secs(5);

/// A timedemo waits for no display, so its missed refreshes are those that one of 60 Hz would have.
const REFRESH: Duration = Duration::from_nanos(16_666_667);

pub struct Timedemo<'a> {
    pub staged: Staged,
    pub timeline: Timeline,
    pub redraws_ms: Vec<f64>,
    /// Set by the first frame.
    pub metadata: Option<Metadata>,
    args: &'a cli::Bench,
    /// Taken when the first frame installs its pack.
    options: Option<&'a cli::Options>,
    /// With the warm-up, and without the redraws.
    drawn: u32,
    /// When the frame began that the window had no room for, to be tried again.
    held_over: Option<Instant>,
    progress: Option<Progress>,
}

impl Client for Timedemo<'_> {
    /// A run may move to another adapter only before it has begun.
    fn survive(&mut self, error: &GpuError) -> bool {
        self.options.is_some() && matches!(error, GpuError::ShaderRefused(_))
    }

    fn frame(&mut self, display: &mut Display) -> Result<Flow> {
        if self.drawn == 0 {
            display.painter.wait_for_shaders()?;
        }
        let viewport = display.surface_for(&self.staged.game);
        self.set_up(&mut display.painter, viewport)?;
        let began = self.held_over.take().unwrap_or_else(|| self.update(&mut display.painter));
        let Some(counters) = display.draw(&mut self.staged.game)? else {
            ensure!(began.elapsed() < PATIENCE, "the window must stay in view for the whole run");
            self.held_over = Some(began);
            return Ok(Flow::Wait(PATIENCE / 100));
        };
        self.note_metadata(
            &display.painter,
            [display.viewport(), viewport],
            Some(display.present_mode()),
        );
        self.count(&mut display.painter, began, counters)?;
        Ok(if self.is_done() { Flow::Close } else { Flow::Pace(Duration::ZERO) })
    }
}

impl<'a> Timedemo<'a> {
    pub fn new(
        args: &'a cli::Bench,
        options: &'a cli::Options,
        staged: Staged,
        timeline: Timeline,
    ) -> Self {
        Self {
            progress: Some(Progress::new("frames", args.warm_up + staged.frames)),
            staged,
            timeline,
            redraws_ms: Vec::new(),
            metadata: None,
            args,
            options: Some(options),
            drawn: 0,
            held_over: None,
        }
    }

    pub fn frames_timed(&self) -> u32 {
        self.drawn.saturating_sub(self.args.warm_up)
    }

    pub fn is_done(&self) -> bool {
        let has_no_backdrop = self.args.scene == cli::BenchScene::Floor;
        self.has_timed_every_frame() && (has_no_backdrop || self.redraws_ms.len() == REDRAWS)
    }

    fn has_timed_every_frame(&self) -> bool {
        self.frames_timed() == self.staged.frames
    }

    /// Returns early on a signal.
    pub fn run_offscreen(&mut self, app: &App) -> Result<()> {
        let window = self.args.picture.viewport();
        let viewport = self.staged.game.surface_for(window);
        let mut painter = Painter::headless(&app.options.painting(), Measure::TimeAndFragments)?;
        let target = Offscreen::new(&painter.gpu, viewport.pixels)?;
        self.set_up(&mut painter, viewport)?;
        while !self.is_done() && !signals::has_come() {
            let began = self.update(&mut painter);
            let counters = painter.draw(&mut self.staged.game, viewport, &target.view)?;
            self.note_metadata(&painter, [window, viewport], None);
            self.count(&mut painter, began, counters)?;
            // Only off screen: two windows would hide each other.
            let is_turn_over = self.has_timed_every_frame()
                || (self.drawn >= self.args.warm_up
                    && self.frames_timed().is_multiple_of(turns::FRAMES_A_TURN));
            if is_turn_over && !self.is_done() && turns::wait_for_the_next()? {
                self.timeline.note_a_rest();
            }
        }
        Ok(())
    }

    /// Does nothing after the first call.
    fn set_up(&mut self, painter: &mut Painter, viewport: Viewport) -> Result<()> {
        let Some(options) = self.options.take() else { return Ok(()) };
        if self.args.scene == cli::BenchScene::Floor {
            painter.floor = Some(painter.renderer.floor(&painter.gpu, viewport));
        }
        shaders::install(options, &self.args.picture.parameters, painter, &mut self.staged.game)
    }

    /// The game stands still through the warm-up, so that its length changes no timed frame.
    fn update(&mut self, painter: &mut Painter) -> Instant {
        let began = Instant::now();
        let _work = trace::work("update");
        if self.has_timed_every_frame() {
            painter.renderer.probe_next_frame(Probe { redraws_scenery: true, ..Probe::default() });
        } else if self.drawn >= self.args.warm_up {
            self.staged.game.handle(Event::Tick);
        }
        began
    }

    /// `viewports` are the window's and the surface's.
    fn note_metadata(
        &mut self,
        painter: &Painter,
        viewports: [Viewport; 2],
        mode: Option<&'static str>,
    ) {
        if self.metadata.as_ref().is_none_or(|old| old.size != viewports[0].pixels) {
            self.metadata = Some(Metadata::of(painter, &self.staged.game, viewports, mode));
        }
    }

    fn count(&mut self, painter: &mut Painter, began: Instant, counters: Counters) -> Result<()> {
        painter.gpu.finish()?;
        if self.has_timed_every_frame() {
            self.redraws_ms.push(trace::milliseconds(began.elapsed()));
            return Ok(());
        }
        let outcome = Outcome { counters, input_at: None, refresh_and_due: Some([REFRESH; 2]) };
        painter.end_frame(&mut self.timeline, began, outcome);
        self.drawn += 1;
        // A tape may come to need any shader, and a pack starts on more. The wait falls in the warm-up.
        if self.drawn == 1 && self.args.warm_up > 1 {
            if self.args.tape.is_some() {
                painter.renderer.compile_the_rest();
            }
            painter.renderer.finish_compiling();
        }
        if let Some(progress) = &mut self.progress {
            progress.advance();
        }
        if self.has_timed_every_frame() {
            self.progress = None;
        }
        Ok(())
    }
}
