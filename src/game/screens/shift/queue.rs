//! The call queue: which cards are showing, how much room each has, and its key.

use rules::sim::TICKS_PER_SECOND;
use rules::sim::dispatch::{CallId, Event, Night, Reach};
use ui::Theme;
use ui::input::KeyAction;

use super::entry::{QueueEntry, Shape};
use super::foresight::Foresight;
use crate::hud::SIZES;
use crate::hud::format::in_seconds;

/// Keys past these are awkward, so the cards are numbered afresh before one is needed.
const HANDY_KEYS: usize = 9;

#[derive(Default)]
pub struct Queue {
    /// Oldest first, so that a new card never moves an old one. Only a choice goes to the top.
    pub entries: Vec<QueueEntry>,
    /// What the entries' shapes were last fitted to.
    space: Space,
}

/// The room that the cards have.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Space {
    pub height: f32,
    /// Too narrow for a case.
    pub is_slim: bool,
}

impl Space {
    pub const AMPLE: Self = Self { height: f32::MAX, is_slim: false };
}

/// How the room is shared out. Every waiting call has two lines, and one that has gone wrong its strip.
/// Then come their details, the other strips, the live calls' cases and the dead ones'.
#[derive(Clone, Copy)]
struct Fit {
    has_details: bool,
    /// Each is a position in the queue, before which those things are shown.
    strips_until: usize,
    live_cases_until: usize,
    dead_cases_until: usize,
}

impl Queue {
    pub fn on_event(&mut self, night: &Night, event: &Event) {
        match *event {
            Event::Landed { call, .. } => {
                let mut place = self.entries.len();
                if night.side(&call).is_some() {
                    place = self.entries.iter().filter(|it| night.side(&it.call).is_some()).count();
                    // The clock stops for a choice, so the cards can jump into place.
                    self.space = Space::default();
                }
                self.entries.insert(place, QueueEntry::new(call));
            }
            Event::Settled(settled) => {
                if let Some(entry) =
                    self.entries.iter_mut().find(|it| it.call.id == settled.call.id)
                {
                    entry.outcome = Some(settled.outcome);
                    entry.age = 0;
                }
            }
            Event::Trick { .. } => self.refresh_the_calls(night),
            _ => {}
        }
    }

    /// A trick can change a call's deadline.
    fn refresh_the_calls(&mut self, night: &Night) {
        for entry in &mut self.entries {
            entry.call = *night.call(entry.call.id).unwrap_or(&entry.call);
        }
    }

    /// After a refusal or a trick has been taken back.
    pub fn restore_open_calls(&mut self, night: &Night) {
        self.entries.retain(|entry| entry.outcome.is_some() || night.call(entry.call.id).is_some());
        self.refresh_the_calls(night);
        for call in &night.open {
            match self.entries.iter_mut().find(|entry| entry.call.id == call.id) {
                Some(entry) => entry.outcome = None,
                None => self.entries.push(QueueEntry::new(*call)),
            }
        }
    }

    /// While the player `is_aiming`, only the newest card may grow: it has nothing below it to push.
    /// True if any card has moved.
    pub fn tick(
        &mut self,
        night: &Night,
        foresight: &Foresight,
        is_aiming: bool,
        space: Space,
    ) -> bool {
        let mut has_moved = false;
        let step = 1.0 / (Theme::built_in().seconds.slide * TICKS_PER_SECOND as f32);
        let (fit, newest) =
            (self.fit(night, foresight, space), self.entries.len().saturating_sub(1));
        for (index, entry) in self.entries.iter_mut().enumerate() {
            entry.age += 1;
            let (shape, wanted) = (entry.shape, fit.shape_of(entry, index, night, foresight));
            if space != self.space {
                entry.shape = wanted;
            } else if !is_aiming || (index == newest && wanted.height > shape.height) {
                entry.shape = Shape {
                    has_details: wanted.has_details,
                    height: towards(shape.height, wanted.height, 2.0 * SIZES.card * step),
                    case_share: towards(shape.case_share, wanted.case_share, step),
                };
            }
            has_moved |= entry.shape != shape || entry.left_to_slide() > 0.0;
        }
        self.space = space;
        self.entries.retain(|entry| entry.shape.height > 0.0 || entry.outcome.is_none());
        self.assign_keys(night);
        has_moved
    }

    /// For when the clock stops just as cards arrive, which would leave them half in.
    pub fn come_to_rest(&mut self, night: &Night, foresight: &Foresight, space: Space) {
        while self.tick(night, foresight, false, space) {}
    }

    /// Each entry and the shape to draw it in. The room can change while the night is paused.
    pub fn shapes(
        &self,
        night: &Night,
        foresight: &Foresight,
        space: Space,
    ) -> impl Iterator<Item = (&QueueEntry, Shape)> {
        let refit = (space != self.space).then(|| self.fit(night, foresight, space));
        self.entries.iter().enumerate().map(move |(index, entry)| match refit {
            Some(fit) => (entry, fit.shape_of(entry, index, night, foresight)),
            None => (entry, entry.shape),
        })
    }

    pub fn shows_the_case(&self, night: &Night, call: CallId) -> bool {
        let mut own = self.entries.iter().filter(|entry| entry.call.id == call);
        own.any(|entry| entry.is_waiting(night) && entry.shape.case_share > 0.5)
    }

    pub fn call_for(&self, key: usize) -> Option<CallId> {
        self.entries.iter().find(|entry| entry.key == Some(key)).map(|entry| entry.call.id)
    }

    pub fn key_for(&self, call: CallId) -> Option<usize> {
        self.entries.iter().find(|entry| entry.call.id == call)?.key
    }

    fn fit(&self, night: &Night, foresight: &Foresight, space: Space) -> Fit {
        let is_needed =
            |entry: &&QueueEntry| entry.is_waiting(night) || entry.has_gone_wrong(night);
        let needed = |has_details| -> f32 {
            self.entries.iter().filter(is_needed).map(|it| it.card_height(night, has_details)).sum()
        };
        let has_details = needed(true) <= space.height;
        let mut spare = space.height - needed(has_details);
        let mut give_out = |height_of: &dyn Fn(&QueueEntry) -> f32| {
            let fitting = self.entries.iter().map(height_of).take_while(|&height| {
                let fits = height == 0.0 || height <= spare;
                spare -= if fits { height } else { 0.0 };
                fits
            });
            fitting.count()
        };
        let strips_until = give_out(&|entry| {
            if is_needed(&entry) { 0.0 } else { entry.card_height(night, has_details) }
        });
        let mut cases_until = |are_live: bool| {
            let wants_one =
                |it: &QueueEntry| it.is_waiting(night) && is_live(it, foresight) == are_live;
            give_out(&|entry| if wants_one(entry) { entry.case_height(night) } else { 0.0 })
        };
        let (mut live_cases_until, mut dead_cases_until) = (0, 0);
        if has_details && !space.is_slim {
            live_cases_until = cases_until(true);
            if live_cases_until == self.entries.len() {
                dead_cases_until = cases_until(false);
            }
        }
        Fit { has_details, strips_until, live_cases_until, dead_cases_until }
    }

    /// Keys rise down the queue. A card keeps its own for as long as that allows.
    fn assign_keys(&mut self, night: &Night) {
        let (mut next, mut is_in_order) = (0, true);
        for entry in &mut self.entries {
            let is_new = entry.key.is_none();
            entry.key = entry.is_waiting(night).then(|| entry.key.unwrap_or(next));
            if let Some(key) = entry.key {
                is_in_order &= key >= next && !(is_new && key >= HANDY_KEYS);
                next = key + 1;
            }
        }
        if !is_in_order {
            let waiting = self.entries.iter_mut().filter(|entry| entry.key.is_some());
            for (key, entry) in waiting.enumerate() {
                entry.key = (key < KeyAction::CALLS).then_some(key);
            }
        }
    }
}

fn is_live(entry: &QueueEntry, foresight: &Foresight) -> bool {
    foresight.reach(entry.call.id) > Reach::LongShot
}

impl Fit {
    fn shape_of(
        self,
        entry: &QueueEntry,
        index: usize,
        night: &Night,
        foresight: &Foresight,
    ) -> Shape {
        let is_waiting = entry.is_waiting(night);
        let is_gone =
            entry.outcome.is_some() && in_seconds(entry.age) > Theme::built_in().seconds.linger;
        let is_shown =
            is_waiting || entry.has_gone_wrong(night) || (index < self.strips_until && !is_gone);
        let cases_until =
            if is_live(entry, foresight) { self.live_cases_until } else { self.dead_cases_until };
        Shape {
            has_details: self.has_details,
            height: if is_shown { entry.card_height(night, self.has_details) } else { 0.0 },
            case_share: f32::from(is_waiting && index < cases_until),
        }
    }
}

fn towards(from: f32, to: f32, step: f32) -> f32 {
    to.clamp(from - step, from + step)
}
