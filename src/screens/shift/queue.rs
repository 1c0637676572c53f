//! The call queue: which cards are showing, and how much room each has.

use super::entry::QueueEntry;
use crate::hud::SIZES;
use crate::hud::format::in_seconds;
use crate::input::KeyAction;
use crate::sim::TICKS_PER_SECOND;
use crate::sim::dispatch::{CallId, Event, Night};
use crate::ui::Theme;

#[derive(Default)]
pub struct Queue {
    /// Oldest first, so that a new card never moves an old one.
    pub entries: Vec<QueueEntry>,
}

impl Queue {
    pub fn on_event(&mut self, event: &Event) {
        match *event {
            Event::Landed { call, .. } => {
                self.entries.push(QueueEntry {
                    call,
                    outcome: None,
                    key: None,
                    age: 0,
                    height: 0.0,
                });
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

    /// Short of `room` for every card, the covered ones fold away: the roster tells of them too.
    pub fn tick(&mut self, night: &Night, is_aiming: bool, room: f32) {
        let Theme { size, seconds, .. } = Theme::built_in();
        let speed = SIZES.card / (seconds.slide * TICKS_PER_SECOND as f32);
        let open = self.entries.iter().filter(|entry| entry.outcome.is_none());
        let is_crowded = open.map(|entry| entry.card_height(night) + size.gap).sum::<f32>() > room;
        let newest = self.entries.len().saturating_sub(1);
        for (index, entry) in self.entries.iter_mut().enumerate() {
            entry.age += 1;
            let is_gone = entry.outcome.is_some() && in_seconds(entry.age) > seconds.linger;
            let is_spare = is_crowded && entry.outcome.is_none() && !entry.is_waiting(night);
            let wanted =
                if is_gone || is_spare { 0.0 } else { entry.card_height(night) + size.gap };
            // A card that has just landed has nothing below it to push.
            if !is_aiming || (index == newest && wanted > entry.height) {
                entry.height += (wanted - entry.height).clamp(-speed, speed);
            }
        }
        self.entries.retain(|entry| entry.height > 0.0 || entry.outcome.is_none());
        self.assign_keys(night);
    }

    pub fn call_for(&self, key: usize) -> Option<CallId> {
        self.entries.iter().find(|entry| entry.key == Some(key)).map(|entry| entry.call.id)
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
