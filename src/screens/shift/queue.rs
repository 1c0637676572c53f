//! The call queue: which cards are showing, and how much room each has.

use super::{Shift, card};
use crate::screens::format::in_seconds;
use crate::screens::{Control, Node, Ui, World, keyboard};
use crate::sim::dispatch::{Call, CallId, Event, Night, Outcome};
use crate::sim::{TICKS_PER_SECOND, Tick};
use crate::ui::Theme;

/// Seconds that the pointer must rest over the queue before cards may move under it.
const STEADY_HAND_S: f32 = 1.2;

#[derive(Default)]
pub struct Queue {
    /// Oldest first, so that a new card never moves an old one.
    slots: Vec<Slot>,
}

pub struct Slot {
    pub call: Call,
    /// Set once the call has ended. Its card stays a moment to say how.
    pub outcome: Option<Outcome>,
    /// The key that picks it. It keeps the same one for as long as it waits.
    pub key: Option<usize>,
    /// Since the call landed or, once it has ended, since then.
    age: Tick,
    height: f32,
}

/// Whether the player may be about to click a card.
pub fn is_aiming(ui: &Ui) -> bool {
    let (pointer, size) = (&ui.pointer, &ui.theme.size);
    let is_over = pointer.position.is_some_and(|at| at.x < size.margin + size.queue);
    is_over && (pointer.is_down || pointer.resting < STEADY_HAND_S)
}

impl Queue {
    pub fn hear(&mut self, event: &Event) {
        match *event {
            Event::Landed { call, .. } => {
                self.slots.push(Slot { call, outcome: None, key: None, age: 0, height: 0.0 });
            }
            Event::Settled(settled) => {
                for slot in self.slots.iter_mut().filter(|slot| slot.call.id == settled.call.id) {
                    (slot.outcome, slot.age) = (Some(settled.outcome), 0);
                }
            }
            _ => {}
        }
    }

    /// Short of `room` for every card, the covered ones fold away: the roster tells of them too.
    pub fn tick(&mut self, night: &Night, is_aiming: bool, room: f32) {
        let Theme { size, seconds, .. } = Theme::built_in();
        let speed = size.card / (seconds.slide * TICKS_PER_SECOND as f32);
        let open = self.slots.iter().filter(|slot| slot.outcome.is_none());
        let is_crowded = open.map(|slot| card::height(night, slot) + size.gap).sum::<f32>() > room;
        let newest = self.slots.len().saturating_sub(1);
        for (index, slot) in self.slots.iter_mut().enumerate() {
            slot.age += 1;
            let is_gone = slot.outcome.is_some() && in_seconds(slot.age) > seconds.linger;
            let is_spare = is_crowded && slot.outcome.is_none() && !card::is_waiting(night, slot);
            let wanted =
                if is_gone || is_spare { 0.0 } else { card::height(night, slot) + size.gap };
            // A card that has just landed has nothing below it to push.
            if !is_aiming || (index == newest && wanted > slot.height) {
                slot.height += (wanted - slot.height).clamp(-speed, speed);
            }
        }
        self.slots.retain(|slot| slot.height > 0.0 || slot.outcome.is_none());
        for index in 0..self.slots.len() {
            let free = || (0..keyboard::PICKS).find(|&key| self.call_for(key).is_none());
            let slot = &self.slots[index];
            self.slots[index].key =
                card::is_waiting(night, slot).then(|| slot.key.or_else(free)).flatten();
        }
    }

    pub fn call_for(&self, key: usize) -> Option<CallId> {
        self.slots.iter().find(|slot| slot.key == Some(key)).map(|slot| slot.call.id)
    }

    pub fn draw(&self, shift: &Shift, ui: &mut Ui, world: &World) {
        let Theme { color, text, size, seconds, .. } = ui.theme;
        ui.panel(Node::column().shrink().padding(size.padding, 16.0).gap(10.0), |ui| {
            ui.header("CALLS", |ui| match shift.night.waiting().count() {
                0 => {}
                waiting => ui.text(text.header, color.amber, format_args!("{waiting} WAITING")),
            });
            ui.scroller(Control::Queue, Node::column(), |ui| {
                for slot in &self.slots {
                    let arriving =
                        slot.outcome.map_or(1.0 - in_seconds(slot.age) / seconds.slide, |_| 0.0);
                    ui.group(Node::column().height(slot.height.round()).clipping(), |ui| {
                        card::draw(
                            shift,
                            slot,
                            slot.height.round() - size.gap,
                            if ui.is_still { 0.0 } else { arriving.max(0.0) },
                            ui,
                            world,
                        );
                    });
                }
                if self.slots.is_empty() {
                    ui.group(Node::row().padding(size.padding, 4.0), |ui| {
                        ui.text(text.aside, color.ink_dim, "Nothing but rain on the line.");
                    });
                }
            });
            next_caller(&shift.night, ui);
        });
    }
}

/// The story call that the briefing said would come next.
fn next_caller(night: &Night, ui: &mut Ui) {
    let Theme { color, text, size, .. } = ui.theme;
    let landed = night.open.iter().chain(night.settled.iter().map(|settled| &settled.call));
    let heard = landed.filter(|call| night.story(call).is_some()).count();
    let Some(next) = night.setup.story.get(heard) else { return };
    ui.group(Node::row().padding(size.padding, 0.0).gap(7.0), |ui| {
        ui.text(text.body, color.magenta, format_args!("{} due {}", next.surname(), next.at));
        ui.spacer();
        for skill in &night.setup.templates[next.template].required {
            ui.text(text.body, color.ink_dim, skill);
        }
    });
}
