//! The commands that a person watches: the title screen, `play` and `replay`.

use std::io;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use frame::trace::{self, Outcome, Timeline};
use game::profile::Profile;
use game::storage::{DiskStorage, file};
use game::{Event, Game, NightMode, RoundMode, Route, staging};
use rules::sim::{AnyCode, AnyTape, TICKS_PER_SECOND};
use shell::fresh_seed;
use shell::packs::{Packs, Startup};
use shell::profiling::{Profiling, SNAPSHOT};
use shell::session::{Outputs, Session};
use shell::window::Client;

use super::report::{self, RoundRun, Row, Run};
use super::{App, LONGEST_TRACE, cli, crash, launcher, mixdown, read_tape, window};
use crate::clock::SystemClock;

pub fn title(app: &App) -> Result<()> {
    open_window(app, Outputs::default(), Route::Title)
}

pub fn practice(app: &App, args: &cli::Play) -> Result<()> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let route = if let Some(AnyCode::Night(code)) = args.code {
        Route::NewNight(code.setup().into(), NightMode::Practice(Some(code)))
    } else if let Some(AnyCode::Run(code)) = args.code {
        Route::PracticeRun(code)
    } else if args.run.is_chosen {
        Route::PracticeRun(app.run_of(&args.run, seed)?)
    } else if let Some(chapter) = args.chapter {
        let setup = app.night_of(chapter, seed)?;
        Route::NewNight(setup.into(), NightMode::Practice(None))
    } else {
        Route::round(app.round_of(args.round)?, seed, RoundMode::Practice)
    };
    open_window(app, Outputs { record: args.record.clone(), trace: args.trace.clone() }, route)
}

pub fn replay(app: &App, args: &cli::Replay) -> Result<()> {
    let tape = read_tape(&args.tape)?;
    if let Some(path) = &args.audio {
        mixdown::write(staging::replay(&app.content, tape.clone(), 0), tape.length(), path)?;
    }
    match (args.headless || args.audio.is_some(), args.trace.as_deref()) {
        (false, trace) => open_window(
            app,
            Outputs { record: None, trace: trace.map(Into::into) },
            Route::to_watch(tape.clone()),
        )?,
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
    let mut game =
        trace::opaque("open the first screen", || staging::replay(&app.content, tape, 0));
    for number in 0..seconds {
        let began = Instant::now();
        {
            let _work = trace::work("update");
            for _ in 0..TICKS_PER_SECOND {
                game.handle(Event::Tick);
            }
        }
        timeline.end_frame(number.into(), began, Outcome::default());
    }
    Ok(file::write(path, timeline.to_chrome_json(&()).as_bytes())?)
}

fn open_window(app: &App, outputs: Outputs, first: Route) -> Result<()> {
    let options = &app.options;
    outputs.record.iter().chain(&outputs.trace).try_for_each(|path| file::check_writable(path))?;
    let timeline = Timeline::record(
        app.started,
        if outputs.trace.is_some() { LONGEST_TRACE } else { SNAPSHOT },
    );
    let data_dir = options
        .data_dir()
        .context("there is no home folder to keep saves in; name one with --data-dir")?;
    let reading = trace::scope("read the profile");
    let storage = DiskStorage::new(&data_dir);
    let mut profile =
        Profile::open(storage, SystemClock, &app.content, fresh_seed(), options.safe_mode);
    profile.autosave_through(DiskStorage::new(&data_dir));
    profile.override_settings(options.overriding(*profile.settings()));
    let startup = Startup {
        data_dir: Some(&data_dir),
        packs: options.packs(),
        has_content: options.content.is_some(),
        is_safe_mode: options.safe_mode,
        ..Startup::default()
    };
    let packs = Packs::open(startup, profile.pack_choices());
    drop(reading);
    let game =
        trace::opaque("open the first screen", || Game::new(app.content.clone(), profile, first));

    launcher::drop_unwanted_console();
    let system = window::WindowSystem::reach(options)?;
    let mut session = Session::new(
        game,
        packs,
        Box::new(system.services(options.mute)),
        Profiling::new(timeline, window::trace_keeper(&data_dir), options.trace_hitches),
        outputs,
        options.painting(),
    );
    for path in &options.import {
        session.dropped(path);
    }
    match crash::guard(&data_dir, || system.run(options, None, &mut session)) {
        Some(outcome) => outcome.and(session.closed),
        None => Err(crash::report(session.game(), &data_dir)),
    }
}
