//! `bench`: a timedemo. The same frames on every machine, each finished before it counts.

mod by_slot;
mod progress;
mod report;
mod staged;
mod statistics;

use std::io;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::cli;
use super::window;
use super::{App, shaders, turns};
use crate::frame::Viewport;
use crate::game::Game;
use crate::render::{GpuError, Measure, Offscreen};
use crate::shell::painter::{Metadata, Named, Painter};
use crate::shell::window::{Client, Display, Flow};
use crate::storage::file;
use crate::trace::{self, Counters, Outcome, Timeline};
use progress::Progress;
use report::Report;
use staged::Staged;

/// How long to wait for a window that cannot be drawn on. On macOS it may open that way.
const PATIENCE: Duration = Duration::from_secs(5);

/// A timedemo waits for no display, so its missed refreshes are those that one of 60 Hz would have.
const REFRESH: Duration = Duration::from_nanos(16_666_667);

struct Timedemo<'a> {
    args: &'a cli::Bench,
    /// Taken when the first frame installs its pack.
    options: Option<&'a cli::Options>,
    game: Game,
    timeline: Timeline,
    /// To be timed, after the warm-up.
    frames: u32,
    drawn: u32,
    /// When the frame began that the window had no room for, to be tried again.
    held_over: Option<Instant>,
    progress: Option<Progress>,
    /// Set by the last frame.
    metadata: Option<Metadata>,
}

pub fn run(app: &App, args: &cli::Bench) -> Result<()> {
    if args.by_slot && args.scene == cli::BenchScene::Floor {
        return Err(cli::misuse("the floor has no slots for --by-slot to measure"));
    }
    args.csv.iter().chain(&args.trace).try_for_each(|path| file::check_writable(path))?;
    let timeline = Timeline::record(app.started, Duration::MAX);
    let Staged { game, frames, hash, tape_digest } = Staged::new(app, args)?;
    let progress = Some(Progress::new("frames", args.warm_up + frames));
    let mut demo = Timedemo {
        args,
        options: Some(&app.options),
        game,
        timeline,
        frames,
        drawn: 0,
        held_over: None,
        progress,
        metadata: None,
    };
    if args.window {
        window::run(&app.options, Some(args.canvas.viewport()), &mut demo)?;
    } else {
        demo.run_offscreen(app)?;
    }
    let metadata = demo.metadata.context("the window was closed before the last frame")?;
    let tape = args
        .tape
        .as_ref()
        .zip(tape_digest)
        .map(|(path, digest)| Named { name: path.display().to_string(), digest });
    let mut report = Report::new(metadata, args, hash, tape, &demo.timeline);
    if args.by_slot {
        report.by_slot = Some(by_slot::measure(app, args)?);
    }

    if let Some(path) = &args.csv {
        file::write(path, report::csv(&demo.timeline, args.warm_up).as_bytes())?;
    }
    if let Some(path) = &args.trace {
        file::write(path, demo.timeline.to_chrome_json(&report.metadata).as_bytes())?;
    }
    let out = &mut io::stdout();
    Ok(if args.json { super::report::print_json(out, &report) } else { report.print(out) }?)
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
        let viewport = display.viewport();
        self.set_up(&mut display.painter, viewport)?;
        let began = self.held_over.take().unwrap_or_else(|| self.update());
        let Some(counters) = display.draw(&mut self.game)? else {
            ensure!(began.elapsed() < PATIENCE, "the window must stay in view for the whole run");
            self.held_over = Some(began);
            return Ok(Flow::Wait(PATIENCE / 100));
        };
        let present_mode = Some(display.present_mode());
        self.count(&mut display.painter, (viewport, present_mode), began, counters)?;
        Ok(if self.metadata.is_some() { Flow::Close } else { Flow::Pace(Duration::ZERO) })
    }
}

impl Timedemo<'_> {
    fn run_offscreen(&mut self, app: &App) -> Result<()> {
        let viewport = self.args.canvas.viewport();
        let mut painter = Painter::headless(&app.options.painting(), Measure::TimeAndFragments)?;
        let target = Offscreen::new(&painter.gpu, viewport.pixels)?;
        self.set_up(&mut painter, viewport)?;
        while self.metadata.is_none() {
            let began = self.update();
            let counters = painter.draw(&mut self.game, viewport, &target.view)?;
            self.count(&mut painter, (viewport, None), began, counters)?;
            // Only off screen: two windows would hide each other.
            if let Some(timed) =
                self.drawn.checked_sub(self.args.warm_up).filter(|_| self.metadata.is_none())
                && turns::wait_if_due(timed)?
            {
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
        shaders::install(options, &self.args.canvas.parameters, painter, &mut self.game)
    }

    /// The game stands still through the warm-up, so that its length changes no timed frame.
    fn update(&mut self) -> Instant {
        let (began, _work) = (Instant::now(), trace::work("update"));
        if self.drawn >= self.args.warm_up {
            self.game.tick();
        }
        began
    }

    fn count(
        &mut self,
        painter: &mut Painter,
        (viewport, present_mode): (Viewport, Option<&'static str>),
        began: Instant,
        counters: Counters,
    ) -> Result<()> {
        painter.gpu.finish()?;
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
        if self.drawn == self.args.warm_up + self.frames {
            self.progress = None;
            self.metadata = Some(painter.metadata(&self.game, viewport, present_mode));
        }
        Ok(())
    }
}
