//! What the guard hears. Each noise that tells something has a caption that tells the same.

use std::collections::VecDeque;

use frame::Cue;
use rules::content::{Entry, Tile};
use rules::sim::museum::{Event, Point, Round, TILE};
use rules::sim::{Tick, seconds};

use super::Soundboard;

const WINDOW: Cue = Cue::new("effects/window");
const DOOR: Cue = Cue::new("effects/door");
const VENT: Cue = Cue::new("effects/vent");
const LIFT: Cue = Cue::new("effects/lift");
const STOLEN: Cue = Cue::new("effects/stolen");
const CAUGHT: Cue = Cue::new("effects/caught");
const STEP: Cue = Cue::new("effects/step");
const SNEAK: Cue = Cue::new("effects/sneak");
const BELL: Cue = Cue::new("effects/chime");

const SHOWN_FOR: Tick = seconds(6);
const KEPT: usize = 3;
/// Footsteps carry this far, walls or no walls.
const EARSHOT: i32 = 5 * TILE;
const STEP_EVERY: Tick = 20;
const SNEAK_EVERY: Tick = 27;
/// How far to the side the edge of the plan sounds.
const WIDTH: f32 = 0.95;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Left,
    Middle,
    Right,
}

impl Side {
    pub fn of_tile(round: &Round, tile: Tile) -> Self {
        Self::of(pan(round, Point::center(tile)))
    }

    fn of(pan: f32) -> Self {
        match pan {
            ..-0.33 => Self::Left,
            0.33.. => Self::Right,
            _ => Self::Middle,
        }
    }
}

#[derive(Default)]
pub struct MuseumSounds {
    /// Oldest first, each with when it happened.
    pub recent: VecDeque<(Tick, Event)>,
    /// Where the nearest footsteps are against the guard, if any can be heard.
    pub footsteps: Option<Side>,
}

impl MuseumSounds {
    pub fn on_event(&mut self, round: &Round, event: &Event, sound: &mut Soundboard) {
        let at_entry = |entry| Point::center(round.plan().entry(entry));
        let (cue, at) = match *event {
            Event::Entered { entry: entry @ Entry::Door, .. } => (DOOR, at_entry(entry)),
            Event::Entered { entry: entry @ Entry::Vent, .. } => (VENT, at_entry(entry)),
            Event::Entered { entry, .. } => (WINDOW, at_entry(entry)),
            Event::Lifted { exhibit, .. } => (LIFT, Point::center(round.exhibits[exhibit].0)),
            Event::Stolen { entry, .. } => (STOLEN, at_entry(entry)),
            Event::Caught { at, .. } => (CAUGHT, at),
            Event::Finished => return sound.play(BELL),
            Event::Reserved { .. } => return,
        };
        sound.play(cue.panned(pan(round, at)));
        self.recent.drain(..self.recent.len().saturating_sub(KEPT - 1));
        self.recent.push_back((round.now, *event));
    }

    pub fn after_step(&mut self, round: &Round, sound: &mut Soundboard) {
        self.recent.retain(|(at, _)| round.now < at + SHOWN_FOR);
        if round.steer.walk != Point(0, 0) && round.now.is_multiple_of(STEP_EVERY) {
            sound.play(STEP);
        }
        let walking = round.robbers.iter().filter(|robber| !robber.path.is_empty());
        let nearest =
            walking.map(|robber| robber.at - round.guard).min_by_key(|away| away.length());
        let heard = nearest.filter(|away| away.length() < EARSHOT).map(|away| {
            let pan = (away.0 as f32 / (3 * TILE) as f32).clamp(-WIDTH, WIDTH);
            Cue { pan, gain: 3.0 - 2.0 * away.length() as f32 / EARSHOT as f32, ..SNEAK }
        });
        self.footsteps = heard.map(|cue| Side::of(cue.pan));
        if let Some(cue) = heard.filter(|_| round.now.is_multiple_of(SNEAK_EVERY)) {
            sound.play(cue);
        }
    }
}

fn pan(round: &Round, at: Point) -> f32 {
    WIDTH * (2.0 * at.0 as f32 / (round.plan().size().0 * TILE) as f32 - 1.0)
}
