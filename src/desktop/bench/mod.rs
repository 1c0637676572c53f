//! `bench`: a timedemo. The same frames on every machine, each finished before it counts.

mod budget;
mod by_slot;
mod progress;
mod report;
mod staged;
mod statistics;
mod timedemo;

use std::io;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use frame::trace::Timeline;
use game::storage::file;
use shell::metadata::Named;

use super::window::WindowSystem;
use super::{App, cli, signals};
use report::Report;
use staged::Staged;
use statistics::Spread;
use timedemo::Timedemo;

/// A run that is cut short writes what it has, and then fails.
pub fn run(app: &App, args: &cli::Bench) -> Result<()> {
    if (args.by_slot || args.budget) && args.scene == cli::BenchScene::Floor {
        return Err(cli::misuse("the floor has no slots for --by-slot or --budget to measure"));
    }
    args.csv.iter().chain(&args.trace).try_for_each(|path| file::check_writable(path))?;
    let timeline = Timeline::record(app.started, Duration::MAX);
    let mut demo = Timedemo::new(args, &app.options, Staged::new(app, args)?, timeline);
    if args.window {
        let viewport = Some(args.picture.viewport());
        WindowSystem::reach(&app.options)?.run(&app.options, viewport, &mut demo)?;
    } else {
        signals::watch(|| {});
        demo.run_offscreen(app)?;
    }
    let (timed, wanted) = (demo.frames_timed(), demo.staged.frames);
    let metadata = demo.metadata.take().filter(|_| timed > 0);
    let metadata = metadata.context("it was stopped before any frame had been timed")?;
    let tape = (args.tape.as_ref().zip(demo.staged.tape_digest))
        .map(|(path, digest)| Named { name: path.display().to_string(), digest });
    let hash = demo.staged.hash_after(timed)?;
    let mut report = Report::new(metadata, args, hash, tape, &demo.timeline);
    report.redraw_ms = Spread::of(&demo.redraws_ms);
    if args.by_slot && demo.is_done() {
        report.by_slot = by_slot::measure(app, args)?;
    }
    if args.budget && demo.is_done() {
        report.budget = Some(budget::measure(app, args)?);
    }
    report.interrupted = !demo.is_done() || (args.by_slot && report.by_slot.is_none());

    if let Some(path) = &args.csv {
        file::write(path, report::csv(&demo.timeline, args.warm_up).as_bytes())?;
    }
    if let Some(path) = &args.trace {
        file::write(path, demo.timeline.to_chrome_json(&report.metadata).as_bytes())?;
    }
    if args.json {
        super::report::print_json(&mut io::stdout(), &report)?;
    } else {
        report.print(&mut io::stdout())?;
    }
    ensure!(!report.interrupted, "it was stopped after {timed} of {wanted} frames");
    ensure!(
        report.budget.is_none_or(|it| it.fits),
        "the frame does not fit the model of the laptop"
    );
    Ok(())
}
