//! `bench`: a timedemo. The same frames on every machine, each finished before it counts.

pub mod compare;
mod report;
mod statistics;

use std::io;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;

use super::cli::{self, BenchScene};
use super::painter::{Metadata, Painter};
use super::read_tape;
use super::window::{self, Client, Display, Flow};
use super::{App, shaders};
use crate::frame::Viewport;
use crate::game::{Game, staging};
use crate::render::{GpuError, Measure, Offscreen};
use crate::settings::Settings;
use crate::sim::{AnyTape, Digest, Tick};
use crate::storage::file;
use crate::trace::{self, Counters, Timeline};
use report::Report;

/// How long to wait for a window that cannot be drawn on. On macOS it may open that way.
const PATIENCE: Duration = Duration::from_secs(5);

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
    progress: ProgressBar,
    /// Set by the last frame.
    metadata: Option<Metadata>,
}

pub fn run(app: &App, args: &cli::Bench) -> Result<()> {
    args.csv.iter().chain(&args.trace).try_for_each(|path| file::check_writable(path))?;
    let timeline = Timeline::record(app.started, Duration::MAX);
    let (mut game, frames, hash) = trace::opaque("stage the scene", || stage(app, args))?;
    game.override_settings(app.options.overriding(Settings::default()));
    let progress = ProgressBar::new((args.warm_up + frames).into());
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
    let report = Report::new(metadata, args, hash, &demo.timeline);

    if let Some(path) = &args.csv {
        file::write(path, report::csv(&demo.timeline, args.warm_up).as_bytes())?;
    }
    if let Some(path) = &args.trace {
        file::write(
            path,
            demo.timeline.to_chrome_json(Duration::MAX, &report.metadata).as_bytes(),
        )?;
    }
    let out = &mut io::stdout();
    Ok(if args.json { super::report::print_json(out, &report) } else { report.print(out) }?)
}

/// The game at its first frame, how many frames there are to time, and the night's hash after them.
fn stage(app: &App, args: &cli::Bench) -> Result<(Game, u32, Digest)> {
    fn tape((tape, start): (impl Into<AnyTape>, Tick)) -> (AnyTape, Tick) {
        (tape.into(), start)
    }
    let (tape, start) = match (&args.tape, args.scene) {
        (Some(path), _) => (read_tape(path)?, 0),
        (None, BenchScene::Stress) => tape(staging::stress_tape(&app.content, args.frames)),
        (None, BenchScene::Shift | BenchScene::Paused) => tape(staging::busy_tape(&app.content)),
        (None, BenchScene::Museum) => tape(staging::museum_tape(&app.content)),
    };
    let played =
        if args.scene == BenchScene::Paused { 0 } else { args.frames.min(tape.length() - start) };
    let hash = tape.hash_at(start + played)?;
    let game = staging::replay(&app.content, tape, start);
    Ok(match args.scene {
        BenchScene::Paused => (staging::paused(game), args.frames, hash),
        BenchScene::Stress => (staging::downpour(game), played, hash),
        BenchScene::Shift | BenchScene::Museum => {
            ensure!(played > 0, "the tape has no frames to draw");
            (game, played, hash)
        }
    })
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
        self.install_pack(&mut display.painter)?;
        let began = self.held_over.take().unwrap_or_else(|| self.update());
        let Some(counters) = display.draw(&mut self.game)? else {
            ensure!(began.elapsed() < PATIENCE, "the window must stay in view for the whole run");
            self.held_over = Some(began);
            return Ok(Flow::Wait(PATIENCE / 100));
        };
        let viewport = display.viewport();
        self.count(&mut display.painter, viewport, began, counters)?;
        Ok(if self.metadata.is_some() { Flow::Close } else { Flow::Pace(Duration::ZERO) })
    }
}

impl Timedemo<'_> {
    fn run_offscreen(&mut self, app: &App) -> Result<()> {
        let viewport = self.args.canvas.viewport();
        let mut painter = Painter::headless(&app.options, Measure::TimeAndFragments)?;
        let target = Offscreen::new(&painter.gpu, viewport.pixels)?;
        self.install_pack(&mut painter)?;
        while self.metadata.is_none() {
            let began = self.update();
            let counters = painter.draw(&mut self.game, viewport, &target.view)?;
            self.count(&mut painter, viewport, began, counters)?;
        }
        Ok(())
    }

    fn install_pack(&mut self, painter: &mut Painter) -> Result<()> {
        self.options.take().map_or(Ok(()), |options| {
            shaders::install(options, &self.args.canvas.parameters, painter, &mut self.game)
        })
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
        viewport: Viewport,
        began: Instant,
        counters: Counters,
    ) -> Result<()> {
        painter.gpu.finish()?;
        painter.end_frame(&mut self.timeline, began, counters);
        self.drawn += 1;
        self.progress.inc(1);
        if self.drawn == self.args.warm_up + self.frames {
            self.progress.finish_and_clear();
            self.metadata = Some(painter.metadata(&self.game, viewport));
        }
        Ok(())
    }
}
