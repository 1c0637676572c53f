//! The game at a timedemo's first frame.

use anyhow::{Result, ensure};
use frame::trace;
use game::settings::Settings;
use game::{Event, Game, staging};
use rules::sim::{AnyTape, Digest, Tick};

use crate::cli::{self, BenchScene, FrameCount};
use crate::{App, read_tape};

pub struct Staged {
    pub game: Game,
    /// How many there are to time.
    pub frames: u32,
    tape: AnyTape,
    /// The tick of the tape that the game stands at.
    start: Tick,
    /// The game does not move on from frame to frame.
    is_still: bool,
    /// Of a tape that was given: the same for the same game, whatever its file is called.
    pub tape_digest: Option<Digest>,
}

impl Staged {
    // `tools/measure` leaves this function out of its count.
    #[inline(never)]
    pub fn new(app: &App, args: &cli::Bench) -> Result<Self> {
        let mut staged = trace::opaque("stage the scene", || stage(app, args))?;
        staged
            .game
            .handle(Event::OverrideSettings(Box::new(app.options.overriding(Settings::default()))));
        Ok(staged)
    }

    /// The game's state after this many timed frames.
    pub fn hash_after(&self, frames: u32) -> Result<Digest> {
        let played = if self.is_still { 0 } else { frames };
        Ok(self.tape.hash_at(self.start + played)?)
    }
}

fn stage(app: &App, args: &cli::Bench) -> Result<Staged> {
    fn any((tape, start): (impl Into<AnyTape>, Tick)) -> (AnyTape, Tick) {
        (tape.into(), start)
    }
    let wanted = match args.frames {
        FrameCount::Only(frames) => frames,
        FrameCount::All => u32::MAX,
    };
    let (tape, start) = match (&args.tape, args.scene) {
        (Some(path), _) => (read_tape(path)?, 0),
        (None, BenchScene::Stress) => any(staging::stress_tape(&app.content, wanted)),
        (None, BenchScene::Shift | BenchScene::Paused | BenchScene::Floor) => {
            any(staging::busy_tape(&app.content))
        }
        (None, BenchScene::Museum) => any(staging::museum_tape(&app.content)),
    };
    let left = tape.length() - start;
    let is_still = matches!(args.scene, BenchScene::Paused | BenchScene::Floor);
    let played = if is_still { 0 } else { wanted.min(left) };
    let tape_digest = args.tape.as_ref().map(|_| tape.hash_at(tape.length())).transpose()?;
    let game = staging::replay(&app.content, tape.clone(), start);
    let (game, frames) = match args.scene {
        BenchScene::Paused | BenchScene::Floor => {
            (staging::paused(game), if args.frames == FrameCount::All { left } else { wanted })
        }
        BenchScene::Stress => (staging::downpour(game), played),
        BenchScene::Shift | BenchScene::Museum => (game, played),
    };
    ensure!(frames > 0, "the tape has no frames to draw");
    Ok(Staged { game, frames, tape, start, is_still, tape_digest })
}
