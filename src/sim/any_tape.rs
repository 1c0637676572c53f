//! A tape of either game.

use std::path::Path;

use serde::Deserialize;

use super::tape::{Diverged, Reducer};
use super::{Digest, Tick, dispatch, museum};
use crate::datafile::{self, FileError};

#[derive(Clone, Debug)]
pub enum AnyTape {
    Night(dispatch::Tape),
    Round(museum::Tape),
}

impl AnyTape {
    /// `path` is only for messages.
    pub fn parse(path: &Path, text: &str) -> Result<Self, FileError> {
        #[derive(Deserialize)]
        struct Header {
            game: Option<String>,
        }
        if datafile::deserialize::<Header>(path, text)?.game.as_deref() == museum::Round::GAME {
            museum::Tape::parse(path, text).map(Self::Round)
        } else {
            dispatch::Tape::parse(path, text).map(Self::Night)
        }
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
