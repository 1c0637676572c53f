//! Where a game's orders come from.

use crate::content::Assist;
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

    pub fn note(&mut self, assist: Assist) {
        if let Self::Player(recorder) = self {
            recorder.note(assist);
        }
    }

    /// Whoever is in charge.
    pub fn tape(&self, state: &R) -> Tape<R>
    where
        R: Clone,
    {
        match self {
            Self::Player(recorder) => recorder.tape(state),
            Self::Tape(playback) => Tape::clone(&playback.tape),
        }
    }

    /// The player's game so far.
    pub fn recording(&self, state: &R) -> Option<Tape<R>> {
        match self {
            Self::Player(recorder) => Some(recorder.tape(state)),
            Self::Tape(_) => None,
        }
    }
}

/// Turns real ticks into ticks of play, at the player's speed.
#[derive(Default)]
pub struct Pace {
    /// Hundredths of a tick.
    owed: u32,
}

impl Pace {
    pub fn steps<R: Reducer>(&mut self, speed_pct: u32, driver: &mut Driver<R>) -> u32 {
        if speed_pct < 100 {
            driver.note(Assist::Slowed);
        }
        let due = self.owed + speed_pct;
        self.owed = due % 100;
        due / 100
    }
}
