//! `bench`: a timedemo. The same frames on every machine, each finished before it counts.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use serde::Serialize;

use super::cli::{self, BenchScene};
use super::window::{self, Client, Display, Drawn, Flow};
use super::{App, load_tape, report};
use crate::frame::Viewport;
use crate::game::{Game, staging};
use crate::render::{Counters, Gpu, Offscreen, Renderer};
use crate::sim::Digest;

/// Frames drawn before timing starts, while drivers compile and caches fill.
const WARM_UP: u32 = 10;

#[derive(Serialize)]
struct Report {
    adapter: String,
    backend: &'static str,
    size: [u32; 2],
    scale: f32,
    quality: &'static str,
    window: bool,
    frames: usize,
    hash: Digest,
    frame_ms: Spread,
    cpu_ms: Spread,
    /// The renderer does not time its passes.
    gpu_ms: Option<()>,
    draw_calls: u32,
    instances: u32,
    upload_bytes: u32,
    upload_bytes_p99: u32,
    peak_rss_mib: Option<f64>,
    first_frame_ms: f64,
}

#[derive(Serialize)]
struct Spread {
    p50: f64,
    p95: f64,
    p99: f64,
    max: f64,
}

struct Sample {
    frame: Duration,
    cpu: Duration,
    counters: Counters,
}

struct Timedemo<'a> {
    app: &'a App,
    args: &'a cli::Bench,
    game: Game,
    frames: u32,
    drawn: u32,
    last_finished: Instant,
    first_frame: Duration,
    samples: Vec<Sample>,
    progress: ProgressBar,
    hash: Digest,
    report: Option<Report>,
}

pub fn run(app: &App, args: &cli::Bench) -> Result<()> {
    let (tape, start) = match &args.tape {
        Some(path) => (load_tape(path)?.0, 0),
        None => staging::busy_tape(&app.content),
    };
    let is_paused = matches!(args.scene, BenchScene::Paused);
    let available = if is_paused { u32::MAX } else { tape.end.0 - start };
    let frames = args.frames.min(available);
    ensure!(frames > 0, "the tape has no frames to draw");
    let hash = tape.night_at(if is_paused { start } else { start + frames })?.hash();
    let game = staging::replay(&app.content, tape, start);
    let mut demo = Timedemo {
        app,
        args,
        game: if is_paused { staging::paused(game) } else { game },
        frames,
        drawn: 0,
        last_finished: Instant::now(),
        first_frame: Duration::ZERO,
        samples: Vec::with_capacity(frames as usize),
        progress: ProgressBar::new(frames.into()),
        hash,
        report: None,
    };
    if args.window {
        window::run(&app.options, Some(args.canvas.viewport()), &mut demo)?;
    } else {
        demo.run_offscreen()?;
    }
    let report = demo.report.context("the window was closed before the last frame")?;
    let out = &mut io::stdout();
    Ok(if args.json { report::print_json(out, &report) } else { report.print(out) }?)
}

impl Client for Timedemo<'_> {
    fn frame(&mut self, display: &mut Display) -> Result<Flow> {
        match display.draw(&mut self.game)? {
            Some(drawn) => self.count(&display.gpu, display.viewport(), drawn),
            None => Ok(Flow::Continue),
        }
    }
}

impl Timedemo<'_> {
    fn run_offscreen(&mut self) -> Result<()> {
        let (options, viewport) = (&self.app.options, self.args.canvas.viewport());
        let gpu = Gpu::headless(options.backend)?;
        let target = Offscreen::new(&gpu, viewport.pixels)?;
        let mut renderer = Renderer::new(&gpu, Offscreen::FORMAT, options.quality);
        while self.report.is_none() {
            let drawn = window::draw(&gpu, &mut renderer, &mut self.game, viewport, &target.view)?;
            self.count(&gpu, viewport, drawn)?;
        }
        Ok(())
    }

    /// Waits for the frame just drawn, then moves the game on for the next.
    fn count(&mut self, gpu: &Gpu, viewport: Viewport, drawn: Drawn) -> Result<Flow> {
        gpu.finish()?;
        let finished = Instant::now();
        let frame = finished - std::mem::replace(&mut self.last_finished, finished);
        if self.drawn == 0 {
            self.first_frame = self.app.started.elapsed();
        }
        self.drawn += 1;
        if self.drawn <= WARM_UP {
            return Ok(Flow::Continue);
        }
        self.game.tick();
        let cpu = drawn.work + finished.elapsed();
        self.samples.push(Sample { frame, cpu, counters: drawn.counters });
        self.progress.inc(1);
        if self.samples.len() < self.frames as usize {
            return Ok(Flow::Continue);
        }
        self.progress.finish_and_clear();
        self.report = Some(self.summarise(gpu, viewport));
        Ok(Flow::Close)
    }

    fn summarise(&self, gpu: &Gpu, viewport: Viewport) -> Report {
        let uploads = |percent| self.percentile(percent, |sample| sample.counters.upload_bytes);
        Report {
            adapter: gpu.adapter_name(),
            backend: gpu.backend.name(),
            size: viewport.pixels,
            scale: self.args.canvas.scale,
            quality: self.app.options.quality.name(),
            window: self.args.window,
            frames: self.samples.len(),
            hash: self.hash,
            frame_ms: self.spread(|sample| sample.frame),
            cpu_ms: self.spread(|sample| sample.cpu),
            gpu_ms: None,
            draw_calls: self.percentile(50, |sample| sample.counters.draw_calls),
            instances: self.percentile(50, |sample| sample.counters.instances),
            upload_bytes: uploads(50),
            upload_bytes_p99: uploads(99),
            peak_rss_mib: peak_rss_mib(),
            first_frame_ms: milliseconds(self.first_frame),
        }
    }

    /// By nearest rank, so that every figure is one that a real frame had.
    fn percentile<T: Ord + Copy>(&self, percent: usize, measure: fn(&Sample) -> T) -> T {
        let mut values: Vec<_> = self.samples.iter().map(measure).collect();
        values.sort_unstable();
        values[(values.len() * percent).div_ceil(100) - 1]
    }

    fn spread(&self, measure: fn(&Sample) -> Duration) -> Spread {
        let [p50, p95, p99, max] =
            [50, 95, 99, 100].map(|percent| milliseconds(self.percentile(percent, measure)));
        Spread { p50, p95, p99, max }
    }
}

impl Report {
    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { adapter, backend, size: [width, height], quality, frames, .. } = self;
        writeln!(
            out,
            "{adapter} ({backend}), {width}x{height}, {quality} quality, {frames} frames"
        )?;
        writeln!(out, "               p50      p95      p99      max")?;
        for (name, Spread { p50, p95, p99, max }) in
            [("frame", &self.frame_ms), ("cpu", &self.cpu_ms)]
        {
            writeln!(out, "{name:5} ms  {p50:8.2} {p95:8.2} {p99:8.2} {max:8.2}")?;
        }
        let Self { draw_calls, instances, upload_bytes, first_frame_ms, .. } = self;
        writeln!(
            out,
            "{draw_calls} draw calls, {instances} instances, {upload_bytes} bytes uploaded a frame"
        )?;
        writeln!(out, "first frame after {first_frame_ms:.0} ms")?;
        self.peak_rss_mib.iter().try_for_each(|peak| writeln!(out, "peak memory {peak:.0} MiB"))
    }
}

fn milliseconds(duration: Duration) -> f64 {
    duration.as_micros() as f64 / 1_000.0
}

/// Linux keeps the figure; elsewhere there is none.
fn peak_rss_mib() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some((kib.trim().strip_suffix(" kB")?.parse::<f64>().ok()? / 102.4).round() / 10.0)
}
