//! What the guard hears. Each noise that tells something has a caption that tells the same.

use std::collections::VecDeque;

use frame::Cue;
use rules::content::{Entry, Footfall, Tile};
use rules::sim::museum::{Event, Point, Robber, Round, TILE};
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
const CLATTER: Cue = Cue::new("effects/clatter");
const PAD: Cue = Cue::new("effects/pad");
const RUSTLE: Cue = Cue::new("effects/rustle");
const FORCE: Cue = Cue::new("effects/force");
const SNAP: Cue = Cue::new("effects/snap");
const LOCK: Cue = Cue::new("effects/lock");
const UNLOCK: Cue = Cue::new("effects/unlock");
const GASP: Cue = Cue::new("effects/gasp");
const RECOVERED: Cue = Cue::new("effects/recovered");
const SWITCH: Cue = Cue::new("effects/switch");
const FLAT: Cue = Cue::new("effects/flat");
const BELL: Cue = Cue::new("effects/chime");

const SHOWN_FOR: Tick = seconds(6);
const KEPT: usize = 3;
const STEP_EVERY: Tick = 20;
const SNEAK_EVERY: Tick = 27;
const WRENCH_EVERY: Tick = seconds(3) / 2;
/// A footstep is remembered for this long, to be shown.
pub const RIPPLE: Tick = 48;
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
    pub footsteps: Option<(Footfall, Side)>,
    /// Each that was heard lately, with when. The first round has none.
    pub ripples: VecDeque<(Tick, Footfall, Point)>,
}

impl MuseumSounds {
    pub fn on_event(&mut self, round: &Round, event: &Event, sound: &mut Soundboard) {
        let at_entry = |entry| Point::center(round.way(entry));
        let (cue, at) = match *event {
            Event::Entered { entry: entry @ Entry::Door, .. } => (DOOR, at_entry(entry)),
            Event::Entered { entry: entry @ Entry::Vent, .. } => (VENT, at_entry(entry)),
            Event::Entered { entry, .. } => (WINDOW, at_entry(entry)),
            Event::Lifted { exhibit, .. } => (LIFT, Point::center(round.exhibits[exhibit].0)),
            Event::Stolen { entry, .. } => (STOLEN, at_entry(entry)),
            Event::Caught { at, recovered, .. } => {
                if recovered.is_some() {
                    sound.play(RECOVERED);
                }
                (CAUGHT, at)
            }
            Event::Forcing { entry, .. } => (FORCE, at_entry(entry)),
            Event::Forced { entry, .. } => (SNAP, at_entry(entry)),
            Event::Locked(entry) => (LOCK, at_entry(entry)),
            Event::Unlocked(entry) => (UNLOCK, at_entry(entry)),
            Event::Unmasked { at, .. } | Event::Dazzled { at, .. } => (GASP, at),
            Event::BatteryFlat => (FLAT, round.guard),
            // The beam itself shows these.
            Event::Startled { at, .. } => return sound.play(GASP.panned(pan(round, at))),
            Event::Switched { .. } => return sound.play(SWITCH),
            Event::Finished => return sound.play(BELL),
            Event::Reserved { .. } | Event::SlippedIn { .. } | Event::Left { .. } => return,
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
        for robber in
            round.robbers.iter().filter(|it| it.forcing() > 0 && it.forcing() % WRENCH_EVERY == 0)
        {
            sound.play(FORCE.panned(pan(round, robber.at)));
        }
        let heard = round.robbers.iter().filter(|robber| round.can_hear(robber));
        let nearest = heard.clone().min_by_key(|robber| (robber.at - round.guard).length());
        self.footsteps =
            nearest.map(|robber| (footfall(round, robber), Side::of(footstep(round, robber).pan)));
        self.ripples.retain(|ripple| round.now < ripple.0 + RIPPLE);
        if !round.now.is_multiple_of(SNEAK_EVERY) {
            return;
        }
        if let Some(robber) = nearest {
            sound.play(footstep(round, robber));
        }
        if round.building().is_some() {
            self.ripples
                .extend(heard.map(|robber| (round.now, footfall(round, robber), robber.at)));
        }
    }
}

fn footfall(round: &Round, robber: &Robber) -> Footfall {
    round.kind_of(robber).map_or(Footfall::Sneak, |kind| kind.steps)
}

fn footstep(round: &Round, robber: &Robber) -> Cue {
    let (cue, loudest) = match footfall(round, robber) {
        Footfall::Sneak => (SNEAK, 3.0),
        Footfall::Clatter => (CLATTER, 1.5),
        Footfall::Pad => (PAD, 2.0),
        Footfall::Rustle => (RUSTLE, 2.0),
    };
    let away = robber.at - round.guard;
    let pan = (away.0 as f32 / (3 * TILE) as f32).clamp(-WIDTH, WIDTH);
    let distance = away.length() as f32 / round.earshot(robber) as f32;
    Cue { pan, gain: loudest * (1.0 - 2.0 / 3.0 * distance), ..cue }
}

fn pan(round: &Round, at: Point) -> f32 {
    WIDTH * (2.0 * at.0 as f32 / (round.plan().size().0 * TILE) as f32 - 1.0)
}
