//! A tape of either game.

use std::path::Path;

use datafile::FileError;
use serde::Deserialize;

use super::tape::{Diverged, Reducer};
use super::{Digest, Tick, dispatch, museum};

#[derive(Clone, Debug, PartialEq)]
pub enum AnyTape {
    Night(dispatch::Tape),
    Round(museum::Tape),
}

impl AnyTape {
    /// Plays it through as well, so that it is known to play. `path` is only for messages.
    pub fn parse(path: &Path, text: &str) -> Result<Self, FileError> {
        #[derive(Deserialize)]
        struct Header {
            game: Option<String>,
        }
        let game = datafile::deserialize::<Header>(path, text)?.game;
        let tape = if game.as_deref() == museum::Round::GAME {
            Self::Round(museum::Tape::parse(path, text)?)
        } else {
            Self::Night(dispatch::Tape::parse(path, text)?)
        };
        tape.hash_at(Tick::MAX).map_err(|damage| FileError::new(path, damage))?;
        Ok(tape)
    }

    pub fn to_text(&self) -> String {
        match self {
            Self::Night(tape) => tape.to_text(),
            Self::Round(tape) => tape.to_text(),
        }
    }

    pub fn length(&self) -> Tick {
        match self {
            Self::Night(tape) => tape.end.0,
            Self::Round(tape) => tape.end.0,
        }
    }

    /// Plays it as far as `at`, checking every hash on the way.
    pub fn hash_at(&self, at: Tick) -> Result<Digest, Diverged> {
        Ok(match self {
            Self::Night(tape) => tape.state_at(at)?.hash(),
            Self::Round(tape) => tape.state_at(at)?.hash(),
        })
    }
}

impl From<dispatch::Tape> for AnyTape {
    fn from(tape: dispatch::Tape) -> Self {
        Self::Night(tape)
    }
}

impl From<museum::Tape> for AnyTape {
    fn from(tape: museum::Tape) -> Self {
        Self::Round(tape)
    }
}
