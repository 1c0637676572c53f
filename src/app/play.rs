//! The commands that a person watches: the title screen, `play` and `replay`.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};

use super::report::{self, Run};
use super::window::{self, Client, Display, Flow};
use super::{App, cli, load_tape};
use crate::frame::Input;
use crate::game::Game;
use crate::screens::flow::Stakes;
use crate::screens::{Request, Shift, Title, World};
use crate::storage::{self, Saves};

pub fn title(app: &App) -> Result<()> {
    let mut world = world(app)?;
    let title = Title::new(&mut world);
    watch(app, Game::new(world, title), None)
}

pub fn night(app: &App, args: &cli::Play) -> Result<()> {
    let setup =
        app.reference(args.chapter)?.setup(&app.content, args.seed.unwrap_or_else(fresh_seed));
    args.record.as_deref().map(storage::check_writable).transpose()?;
    watch(
        app,
        Game::new(world(app)?, Shift::new(setup.into(), Stakes::Practice)),
        args.record.as_deref(),
    )
}

pub fn replay(app: &App, args: &cli::Replay) -> Result<()> {
    let (tape, night) = load_tape(&args.tape)?;
    if !args.headless {
        watch(app, Game::new(world(app)?, Shift::watching(tape, Stakes::Practice)), None)?;
    }
    if args.json {
        report::print_json(&mut io::stdout(), &Run::of(&night))?;
    } else if args.headless {
        report::print_table(&mut io::stdout(), &[Run::of(&night)])?;
    }
    Ok(())
}

fn world(app: &App) -> Result<World> {
    let saves = Saves::new(app.options.data_dir.as_deref())
        .context("there is no home folder to keep saves in; name one with --data-dir")?;
    Ok(World::new(app.content.clone(), saves, fresh_seed()))
}

/// Short enough to read out, and different every run.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

fn watch(app: &App, game: Game, record: Option<&Path>) -> Result<()> {
    let mut session = Session { game, record, last_frame: None };
    let outcome = window::run(&app.options, None, &mut session);
    // Whatever closed the window, the night so far is kept.
    session.game.quit();
    if let Some(failure) = session.game.save_failure() {
        eprintln!("warning: {failure}");
    }
    session.serve_requests().and(outcome)
}

struct Session<'a> {
    game: Game,
    /// Where the first night's tape goes.
    record: Option<&'a Path>,
    last_frame: Option<Instant>,
}

impl Session<'_> {
    fn serve_requests(&mut self) -> Result<()> {
        for request in self.game.take_requests() {
            match request {
                Request::KeepTape(tape) => {
                    if let Some(path) = self.record.take() {
                        storage::write(path, tape.to_text().as_bytes())?;
                    }
                }
                Request::ReportDamage(damage) => return Err(damage.into()),
            }
        }
        Ok(())
    }
}

impl Client for Session<'_> {
    fn input(&mut self, input: Input) {
        self.game.input(input);
    }

    fn frame(&mut self, display: &mut Display) -> Result<Flow> {
        let now = Instant::now();
        self.game.advance(now - self.last_frame.replace(now).unwrap_or(now));
        self.serve_requests()?;
        if self.game.is_over() {
            return Ok(Flow::Close);
        }
        display.draw(&mut self.game)?;
        Ok(Flow::Continue)
    }
}
