//! Where a night's orders come from.

use crate::sim::dispatch::{Diverged, Event, Night, Order, Playback, Recorder, Refusal, Tape};

pub enum Driver {
    Player(Recorder),
    Tape(Playback),
}

impl Driver {
    pub(super) fn order(
        &mut self,
        night: &mut Night,
        order: Order,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match self {
            Self::Player(recorder) => recorder.order(night, order, events),
            Self::Tape(_) => Err(Refusal::Replay),
        }
    }

    pub(super) fn step(
        &mut self,
        night: &mut Night,
        events: &mut Vec<Event>,
    ) -> Result<(), Diverged> {
        match self {
            Self::Player(recorder) => recorder.step(night, events),
            Self::Tape(playback) => drop(playback.advance(night, events)?),
        }
        Ok(())
    }

    /// The player's night so far.
    pub(super) fn recording(&self, night: &Night) -> Option<Tape> {
        match self {
            Self::Player(recorder) => Some(recorder.tape(night)),
            Self::Tape(_) => None,
        }
    }
}
