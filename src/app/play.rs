//! The commands that a person watches: the title screen, `play` and `replay`.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::report::{self, Run};
use super::session::{SNAPSHOT, Session};
use super::{App, LONGEST_TRACE, cli, mixdown, window};
use crate::game::{Game, staging};
use crate::screens::flow::Stakes;
use crate::screens::{Screen, Shift, Title, World};
use crate::sim::TICKS_PER_SECOND;
use crate::sim::dispatch::Tape;
use crate::storage::{self, Saves, SettingsFile};
use crate::trace::{self, Counters, Timeline};

pub fn title(app: &App) -> Result<()> {
    watch(app, None, None, Title::new)
}

pub fn night(app: &App, args: &cli::Play) -> Result<()> {
    let setup =
        app.reference(args.chapter)?.setup(&app.content, args.seed.unwrap_or_else(fresh_seed));
    watch(app, args.record.as_deref(), args.trace.as_deref(), |_| {
        Shift::new(setup.into(), Stakes::Practice)
    })
}

pub fn replay(app: &App, args: &cli::Replay) -> Result<()> {
    let (tape, night) = storage::load_tape(&args.tape)?;
    if let Some(path) = &args.audio {
        mixdown::write(staging::replay(&app.content, tape.clone(), 0), tape.end.0, path)?;
    }
    match (args.headless || args.audio.is_some(), args.trace.as_deref()) {
        (false, trace) => watch(app, None, trace, |_| Shift::watching(tape, Stakes::Practice))?,
        (true, Some(path)) => trace_headless(app, tape, path)?,
        (true, None) => {}
    }
    if args.json {
        report::print_json(&mut io::stdout(), &Run::of(&night))?;
    } else if args.headless {
        report::print_table(&mut io::stdout(), &[Run::of(&night)])?;
    }
    Ok(())
}

/// With nothing to draw, each second of play makes one frame of the trace.
fn trace_headless(app: &App, tape: Tape, path: &Path) -> Result<()> {
    let mut timeline = Timeline::record(app.started, LONGEST_TRACE);
    let seconds = tape.end.0.div_ceil(TICKS_PER_SECOND);
    let mut game = staging::replay(&app.content, tape, 0);
    for number in 0..seconds {
        let began = Instant::now();
        {
            let _work = trace::work("update");
            (0..TICKS_PER_SECOND).for_each(|_| game.tick());
        }
        timeline.end_frame(number.into(), began, Counters::default());
    }
    Ok(storage::write(path, timeline.to_chrome_json(Duration::MAX, &()).as_bytes())?)
}

/// Short enough to read out, and different every run.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

fn watch<S: Screen + 'static>(
    app: &App,
    record: Option<&Path>,
    trace: Option<&Path>,
    first: impl FnOnce(&mut World) -> S,
) -> Result<()> {
    record.into_iter().chain(trace).try_for_each(storage::check_writable)?;
    let timeline =
        Timeline::record(app.started, if trace.is_some() { LONGEST_TRACE } else { SNAPSHOT });
    let data_dir = (app.options.data_dir.clone().or_else(storage::platform_data_dir))
        .context("there is no home folder to keep saves in; name one with --data-dir")?;

    let mut world = World::new(app.content.clone(), Saves::new(&data_dir), fresh_seed());
    match SettingsFile::new(&data_dir).read() {
        _ if app.options.safe_mode => {}
        Ok(settings) => world.settings = settings,
        Err(cause) => world.notices.tell(format!("Default settings are in use. {cause}")),
    }
    world.settings = app.options.overriding(world.settings);
    let first = first(&mut world);

    let mut session =
        Session::new(Game::new(world, first), timeline, data_dir, record, &app.options);
    let outcome = window::run(&app.options, None, &mut session);
    let closed = session.close(trace.filter(|_| outcome.is_ok()));
    closed.and(outcome)
}
