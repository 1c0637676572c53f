//! Where a game's orders come from.

use crate::sim::tape::{Diverged, Playback, Recorder, Reducer, Tape};

pub enum Driver<R: Reducer> {
    Player(Recorder<R>),
    Tape(Playback<R>),
}

impl<R: Reducer> Driver<R> {
    /// `None` while a tape is in charge.
    pub fn order(
        &mut self,
        state: &mut R,
        order: R::Order,
        events: &mut Vec<R::Event>,
    ) -> Option<Result<(), R::Refusal>> {
        match self {
            Self::Player(recorder) => Some(recorder.order(state, order, events)),
            Self::Tape(_) => None,
        }
    }

    pub fn step(&mut self, state: &mut R, events: &mut Vec<R::Event>) -> Result<(), Diverged> {
        match self {
            Self::Player(recorder) => recorder.step(state, events),
            Self::Tape(playback) => drop(playback.advance(state, events)?),
        }
        Ok(())
    }

    /// The player's game so far.
    pub fn recording(&self, state: &R) -> Option<Tape<R>> {
        match self {
            Self::Player(recorder) => Some(recorder.tape(state)),
            Self::Tape(_) => None,
        }
    }
}
