//! The call queue: which cards are showing, and how much room each has.

use rules::sim::dispatch::{CallId, Event, Night};
use rules::sim::{TICKS_PER_SECOND, Tick};
use ui::Theme;
use ui::input::KeyAction;

use super::density::Density;
use super::entry::{self, QueueEntry, Shape};
use crate::hud::SIZES;
use crate::hud::format::in_seconds;

/// It takes a preview for each operative, which is too much for every tick.
const REACH_CHECKED_EVERY: Tick = TICKS_PER_SECOND / 2;

#[derive(Default)]
pub struct Queue {
    /// Oldest first, so that a new card never moves an old one. Only a choice goes to the top.
    pub entries: Vec<QueueEntry>,
    /// What the entries' shapes were last fitted to.
    room: f32,
}

/// How the room is shared out. Cases go first when it is short, then the cards that need no
/// decision, and then lines of the rest.
#[derive(Clone, Copy)]
struct Fit {
    density: Density,
    shows_the_covered: bool,
    /// Waiting calls before this position in the queue show their cases.
    cases_until: usize,
}

impl Queue {
    pub fn on_event(&mut self, night: &Night, event: &Event) {
        match *event {
            Event::Landed { call, .. } => {
                let shape = Shape { density: Density::Full, height: 0.0, case_share: 0.0 };
                let mut place = self.entries.len();
                if night.side(&call).is_some() {
                    place = self.entries.iter().filter(|it| night.side(&it.call).is_some()).count();
                    // The clock stops for a choice, so the cards can jump into place.
                    self.room = 0.0;
                }
                self.entries.insert(
                    place,
                    QueueEntry {
                        call,
                        outcome: None,
                        key: None,
                        age: 0,
                        is_out_of_reach: false,
                        shape,
                        measured_case: Default::default(),
                    },
                );
            }
            Event::Settled(settled) => {
                if let Some(entry) =
                    self.entries.iter_mut().find(|it| it.call.id == settled.call.id)
                {
                    entry.outcome = Some(settled.outcome);
                    entry.age = 0;
                }
            }
            _ => {}
        }
    }

    /// While the player `is_aiming`, only the newest card may grow: it has nothing below it to push.
    pub fn tick(&mut self, night: &Night, is_aiming: bool, room: f32) {
        let step = 1.0 / (Theme::built_in().seconds.slide * TICKS_PER_SECOND as f32);
        let (fit, newest) = (self.fit(night, room), self.entries.len().saturating_sub(1));
        for (index, entry) in self.entries.iter_mut().enumerate() {
            entry.age += 1;
            if entry.age.is_multiple_of(REACH_CHECKED_EVERY) && entry.is_waiting(night) {
                entry.is_out_of_reach = !night.is_within_reach(&entry.call);
            }
            let (shape, wanted) = (entry.shape, fit.shape_of(entry, index, night));
            if room != self.room {
                entry.shape = wanted;
            } else if !is_aiming || (index == newest && wanted.height > shape.height) {
                entry.shape = Shape {
                    density: wanted.density,
                    height: towards(shape.height, wanted.height, SIZES.card * step),
                    case_share: towards(shape.case_share, wanted.case_share, step),
                };
            }
        }
        self.room = room;
        self.entries.retain(|entry| entry.shape.height > 0.0 || entry.outcome.is_none());
        self.assign_keys(night);
    }

    /// Each entry and the shape to draw it in. The room can change while the night is paused.
    pub fn shapes(&self, night: &Night, room: f32) -> impl Iterator<Item = (&QueueEntry, Shape)> {
        let refit = (room != self.room).then(|| self.fit(night, room));
        self.entries.iter().enumerate().map(move |(index, entry)| match refit {
            Some(fit) => (entry, fit.shape_of(entry, index, night)),
            None => (entry, entry.shape),
        })
    }

    pub fn call_for(&self, key: usize) -> Option<CallId> {
        self.entries.iter().find(|entry| entry.key == Some(key)).map(|entry| entry.call.id)
    }

    pub fn key_for(&self, call: CallId) -> Option<usize> {
        self.entries.iter().find(|entry| entry.call.id == call)?.key
    }

    fn fit(&self, night: &Night, room: f32) -> Fit {
        let height_of = |density, is_waiting| {
            let entries = self.entries.iter().filter(|it| it.is_waiting(night) == is_waiting);
            entries.map(|it| it.card_height(night, density) + entry::gap(density)).sum::<f32>()
        };
        let density = [Density::Full, Density::TwoLines]
            .into_iter()
            .find(|&density| height_of(density, true) <= room)
            .unwrap_or(Density::OneLine);
        let mut spare = room - height_of(density, true) - height_of(density, false);
        let mut fit = Fit { density, shows_the_covered: spare >= 0.0, cases_until: 0 };
        for (index, entry) in self.entries.iter().enumerate() {
            if entry.is_waiting(night) {
                spare -= entry.case_height(night);
            }
            if density == Density::Full && spare >= 0.0 {
                fit.cases_until = index + 1;
            }
        }
        fit
    }

    fn assign_keys(&mut self, night: &Night) {
        for index in 0..self.entries.len() {
            if !self.entries[index].is_waiting(night) {
                self.entries[index].key = None;
            } else if self.entries[index].key.is_none() {
                self.entries[index].key =
                    (0..KeyAction::CALLS).find(|&key| self.call_for(key).is_none());
            }
        }
    }
}

impl Fit {
    fn shape_of(self, entry: &QueueEntry, index: usize, night: &Night) -> Shape {
        let (density, is_waiting) = (self.density, entry.is_waiting(night));
        let is_gone =
            entry.outcome.is_some() && in_seconds(entry.age) > Theme::built_in().seconds.linger;
        let is_shown = is_waiting || (self.shows_the_covered && !is_gone);
        let height = entry.card_height(night, density) + entry::gap(density);
        Shape {
            density,
            height: if is_shown { height } else { 0.0 },
            case_share: f32::from(is_waiting && index < self.cases_until),
        }
    }
}

fn towards(from: f32, to: f32, step: f32) -> f32 {
    to.clamp(from - step, from + step)
}
