//! The clicks and keys that become a night's orders.

use super::Shift;
use crate::content::Assist;
use crate::frame::Key;
use crate::screens::flow::Stakes;
use crate::screens::{Control, Transition, Ui, World, soundboard};
use crate::sim::Tick;
use crate::sim::dispatch::{CallId, Order, Refusal, RosterIndex};

/// An order for an operative that came to nothing, and why.
#[derive(Clone, Copy)]
pub struct Flash {
    pub who: RosterIndex,
    /// `None` if no call was selected.
    pub refusal: Option<Refusal>,
    pub at: Tick,
}

pub fn dragged_call(pressed: Option<Control>, world: &World) -> Option<CallId> {
    match pressed.filter(|_| world.settings.drag_to_send)? {
        Control::Card(id) | Control::Beacon(id) => Some(id),
        _ => None,
    }
}

impl Shift {
    pub(super) fn operate(&mut self, control: Control, world: &mut World) -> Transition {
        match control {
            Control::Card(id) | Control::Beacon(id) => self.select(id, false),
            Control::Operative(who) => self.assign(who, world.keyboard.has(Key::Shift), world),
            Control::LongShot(who) => self.assign(who, true, world),
            Control::Recall(who) => self.order(who, Order::Recall { operative: who }, world),
            Control::Unbook(who) => self.order(who, Order::Unbook { operative: who }, world),
            Control::Favor if self.is_held && !self.may_hold(world) => {}
            Control::Favor => {
                let order = Order::Favor { armed: !self.night.is_favor_armed };
                // With none to arm there is nothing to say.
                self.driver.order(&mut self.night, order, &mut self.events);
            }
            Control::Skip => (self.coach, self.is_held) = (None, false),
            Control::Pause => return self.pause(world),
            _ => {}
        }
        Transition::Stay
    }

    pub(super) fn press(&mut self, key: Key, world: &mut World) -> Transition {
        match key {
            Key::Pick(key) => {
                self.queue.call_for(key).into_iter().for_each(|id| self.select(id, true))
            }
            Key::Assign(who) if who >= self.night.duties.len() => {}
            // With no call selected, Shift takes back the operative's last order.
            Key::Assign(who) if self.selected.is_none() && world.keyboard.has(Key::Shift) => {
                let is_booked = self.night.booking(who).is_some();
                return self.operate(
                    if is_booked { Control::Unbook(who) } else { Control::Recall(who) },
                    world,
                );
            }
            Key::Assign(who) => return self.operate(Control::Operative(who), world),
            Key::Favor => return self.operate(Control::Favor, world),
            Key::Back if self.selected.take().is_some() => {}
            Key::Pause if self.is_held || self.may_hold(world) => {
                self.is_held ^= true;
                self.driver.note(Assist::PausedOrders);
            }
            Key::Back | Key::Pause => return self.pause(world),
            _ => {}
        }
        Transition::Stay
    }

    /// The rows glow as soon as a card is pulled off itself.
    pub(super) fn follow_a_drag(&mut self, ui: &Ui, world: &World) {
        let pressed = ui.pointer.pressed.filter(|&pressed| ui.pointer.hovered() != Some(pressed));
        if let Some(id) = dragged_call(pressed, world).filter(|&id| self.selected != Some(id)) {
            self.select(id, false);
        }
    }

    fn may_hold(&self, world: &World) -> bool {
        world.settings.allows_paused_orders() || matches!(self.stakes, Stakes::Rehearsal)
    }

    fn select(&mut self, id: CallId, is_by_key: bool) {
        (self.selected, self.is_selected_by_key) =
            (Some(id).filter(|_| self.selected != Some(id)), is_by_key);
        self.digest_events();
    }

    /// Sends them if they are free, and books them if they are not.
    fn assign(&mut self, who: RosterIndex, long_shot: bool, world: &mut World) {
        let Some(&call) = self.selected_call() else {
            return self.refuse(who, None, world);
        };
        let assessment = self.night.assess(&call, who);
        let order = if self.night.booking(who) == Some(&call) {
            Order::Unbook { operative: who }
        } else if assessment.qualifies() && assessment.held.is_some() {
            Order::Book { call: call.id, operative: who }
        } else {
            Order::Send { call: call.id, operative: who, long_shot }
        };
        self.order(who, order, world);
        let is_arranged = self.night.booked(call.id).count() >= self.night.hands_wanted(&call);
        self.selected.take_if(|_| is_arranged && self.night.booking(who) == Some(&call));
    }

    fn order(&mut self, who: RosterIndex, order: Order, world: &mut World) {
        let outcome = match self.is_held && !self.may_hold(world) {
            true => Err(Refusal::Held),
            false => self
                .driver
                .order(&mut self.night, order, &mut self.events)
                .unwrap_or(Err(Refusal::Replay)),
        };
        self.flash = None;
        outcome.err().into_iter().for_each(|refusal| self.refuse(who, Some(refusal), world));
        self.digest_events();
    }

    fn refuse(&mut self, who: RosterIndex, refusal: Option<Refusal>, world: &mut World) {
        self.flash = Some(Flash { who, refusal, at: self.clock });
        world.sound.play(soundboard::REFUSE);
    }
}
