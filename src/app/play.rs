//! The commands that a person watches: the title screen, `play` and `replay`.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::report::{self, RoundRun, Row, Run};
use super::session::{SNAPSHOT, Session};
use super::{App, LONGEST_TRACE, cli, crash, desktop, mixdown, window};
use crate::content::Records;
use crate::game::{Game, staging};
use crate::screens::flow::Stakes;
use crate::screens::{Engagement, Shift, Title, Watch, World};
use crate::sim::{AnyTape, TICKS_PER_SECOND};
use crate::storage::{self, Document, Saves};
use crate::trace::{self, Counters, Timeline};

pub fn title(app: &App) -> Result<()> {
    watch(app, None, None, |mut world| {
        let title = Title::new(&mut world);
        Game::new(world, title)
    })
}

pub fn practice(app: &App, args: &cli::Play) -> Result<()> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let agency = args.chapter.map(|chapter| app.reference(chapter)).transpose()?;
    watch(app, args.record.as_deref(), args.trace.as_deref(), |world| match agency {
        Some(agency) => {
            Game::new(world, Shift::new(agency.setup(&app.content, seed).into(), Stakes::Practice))
        }
        None => {
            let watch = Watch::new(seed, Engagement::Practice, &world);
            Game::new(world, watch)
        }
    })
}

pub fn replay(app: &App, args: &cli::Replay) -> Result<()> {
    let tape = storage::load_tape(&args.tape)?;
    if let Some(path) = &args.audio {
        mixdown::write(staging::replay(&app.content, tape.clone(), 0), tape.length(), path)?;
    }
    match (args.headless || args.audio.is_some(), args.trace.as_deref()) {
        (false, trace) => watch(app, None, trace, |world| Game::watching(world, tape.clone()))?,
        (true, Some(path)) => trace_headless(app, tape.clone(), path)?,
        (true, None) => {}
    }
    match tape {
        AnyTape::Night(tape) => print(args, Run::of(&tape.verify()?)),
        AnyTape::Round(tape) => print(args, RoundRun::of(&tape.verify()?)),
    }
}

fn print(args: &cli::Replay, run: impl Row) -> Result<()> {
    if args.json {
        report::print_json(&mut io::stdout(), &run)?;
    } else if args.headless {
        report::print_table(&mut io::stdout(), &[run])?;
    }
    Ok(())
}

/// With nothing to draw, each second of play makes one frame of the trace.
fn trace_headless(app: &App, tape: AnyTape, path: &Path) -> Result<()> {
    let mut timeline = Timeline::record(app.started, LONGEST_TRACE);
    let seconds = tape.length().div_ceil(TICKS_PER_SECOND);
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

fn watch(
    app: &App,
    record: Option<&Path>,
    trace: Option<&Path>,
    open: impl FnOnce(World) -> Game,
) -> Result<()> {
    record.into_iter().chain(trace).try_for_each(storage::check_writable)?;
    let timeline =
        Timeline::record(app.started, if trace.is_some() { LONGEST_TRACE } else { SNAPSHOT });
    let data_dir = (app.options.data_dir.clone().or_else(storage::platform_data_dir))
        .context("there is no home folder to keep saves in; name one with --data-dir")?;

    let mut world = World::new(app.content.clone(), Saves::new(&data_dir), fresh_seed());
    if !app.options.safe_mode {
        let (settings, notice) = storage::read_settings(&data_dir);
        world.settings = settings;
        notice.into_iter().for_each(|notice| world.notices.tell(notice));
    }
    world.settings = app.options.overriding(world.settings);
    match Records::read(&data_dir) {
        Ok(records) => world.records = records,
        Err(cause) => world.notices.tell(format!("Best scores cannot be shown. {cause}")),
    }

    desktop::drop_unwanted_console();
    let mut session =
        Session::new(open(world), timeline, data_dir.clone(), [record, trace], &app.options);
    match crash::guard(&data_dir, || window::run(&app.options, None, &mut session)) {
        Some(outcome) => outcome.and(session.closed),
        None => Err(crash::report(&session.game, &data_dir)),
    }
}
