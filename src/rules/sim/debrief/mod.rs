//! Looks back over a finished night, a slice at a time: first its timeline, then what would have
//! gone better.

mod hindsight;
#[cfg(test)]
mod tests;
mod timeline;

pub use hindsight::{Idea, Lesson};
pub use timeline::{Activity, Timeline};

use super::dispatch::{Night, Tape};
use super::tape::Playback;
use super::{Tick, seconds};
use hindsight::Hindsight;

/// Scrubbing plays forward from the last of these.
const SNAPSHOT_EVERY: Tick = seconds(5);

pub struct Review {
    pub tape: Tape,
    pub timeline: Timeline,
    snapshots: Vec<(Night, Playback<Night>)>,
    /// `None` once the whole tape has been watched.
    watching: Option<(Night, Playback<Night>)>,
    hindsight: Hindsight,
}

impl Review {
    /// Ticks to simulate for each one on screen: well under a frame's worth.
    pub const SLICE: Tick = 5_000;

    /// `ended` is the night at the end of `tape`.
    pub fn new(tape: Tape, ended: &Night) -> Self {
        let start = (Night::new(tape.setup.clone()), Playback::new(tape.clone()));
        Self {
            timeline: Timeline::new(ended),
            snapshots: vec![start.clone()],
            watching: Some(start),
            hindsight: Hindsight::new(ended),
            tape,
        }
    }

    /// Plays at most this many ticks.
    pub fn run(&mut self, ticks: Tick) {
        let Some((night, playback)) = &mut self.watching else {
            return self.hindsight.run(&self.tape, ticks);
        };
        let events = &mut Vec::new();
        // Watching costs more a tick than simulating does.
        for _ in 0..ticks / 2 {
            events.clear();
            if playback.advance(night, events) != Ok(true) {
                self.watching = None;
                return;
            }
            self.timeline.watch(night, events);
            self.hindsight.watch(night);
            if night.now.is_multiple_of(SNAPSHOT_EVERY) {
                self.snapshots.push((night.clone(), playback.clone()));
            }
        }
    }

    /// Up to three, in order of time. `None` while the search goes on.
    pub fn lessons(&self) -> Option<&[Lesson]> {
        self.hindsight.lessons().filter(|_| self.watching.is_none())
    }

    pub fn lesson(&self, index: usize) -> Option<&Lesson> {
        self.lessons()?.get(index)
    }

    /// Before that tick's orders.
    pub fn night_at(&self, at: Tick) -> Night {
        let index = ((at / SNAPSHOT_EVERY) as usize).min(self.snapshots.len() - 1);
        let (mut night, mut playback) = self.snapshots[index].clone();
        while night.now < at && playback.advance(&mut night, &mut Vec::new()) == Ok(true) {}
        night
    }
}
