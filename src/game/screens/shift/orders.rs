//! Turns the desk's actions into the night's orders.

use rules::content::Trick;
use rules::sim::dispatch::{CallId, Mark, Night, Order, Refusal, RosterIndex};

use super::Shift;
use super::desk::Flash;
use super::prospect::Prospect;
use super::selection::Selection;
use crate::reader::Urgency;
use crate::screens::Context;
use crate::settings::Settings;
use crate::soundtrack::REFUSE;

/// An order that was given while the clock stood still.
pub struct Revocable {
    order: Order,
    before: Night,
}

impl Shift {
    /// Whether the clock may be held while orders are given.
    pub(super) fn may_hold(&self, settings: &Settings) -> bool {
        settings.allows_paused_orders() || self.runner.mode().is_rehearsal()
    }

    pub(super) fn choose_call(&mut self, call: CallId, is_by_key: bool, context: &mut Context) {
        if let Some(card) = self.desk.trick_in_hand {
            return self.play_trick(card, Mark::Call(call), context);
        }
        match self.desk.operative() {
            Some(who) => self.assign(call, who, context.keyboard.modifiers.shift, context),
            None => self.desk.toggle_selection(Selection::Call(call), is_by_key),
        }
    }

    pub(super) fn choose_operative(&mut self, who: RosterIndex, context: &mut Context) {
        if let Some(card) = self.desk.trick_in_hand {
            return self.play_trick(card, Mark::Operative(who), context);
        }
        match self.desk.call() {
            Some(call) => self.assign(call, who, context.keyboard.modifiers.shift, context),
            None if self.night().duties[who].is_wounded() => {
                self.refuse(who, Refusal::Down, context)
            }
            None => self.desk.toggle_selection(Selection::Operative(who), false),
        }
    }

    /// Sends them if they are free, and books them if they are not. A long shot, or lights for
    /// someone who would be late without them, is ordered only if the player `insists`.
    pub(super) fn assign(
        &mut self,
        id: CallId,
        who: RosterIndex,
        insists: bool,
        context: &mut Context,
    ) {
        let Some(&call) = self.night().call(id) else { return };
        let order = match Prospect::of(self.night(), &call, who, self.desk.has_lights_on) {
            _ if self.night().booking(who) == Some(&call) => Order::Unbook { operative: who },
            Prospect::Send(preview) | Prospect::Book(preview) if preview.lights => {
                Order::RunTheLights { call: id, operative: who }
            }
            Prospect::OnlyWithLights if insists => Order::RunTheLights { call: id, operative: who },
            Prospect::OnlyWithLights => return self.refuse(who, Refusal::TooFar, context),
            Prospect::Book(_) => Order::Book { call: id, operative: who },
            Prospect::Send(_) | Prospect::LongShot(_) => {
                Order::Send { call: id, operative: who, long_shot: insists }
            }
            Prospect::Closed(refusal) => return self.refuse(who, refusal, context),
        };
        self.order(who, order, context);
        if self.desk.flash.is_none() && !matches!(order, Order::Unbook { .. }) {
            self.desk.has_lights_on = false;
            // A two-hander's second is asked for next.
            let needs_more = self.night().booked(id).count() < self.night().hands_wanted(&call);
            self.desk.selected = needs_more.then_some(Selection::Call(id));
        }
    }

    /// Cancels their booking if they have one, and otherwise recalls them.
    pub(super) fn take_back(&mut self, who: RosterIndex, context: &mut Context) {
        let order = match self.night().booking(who) {
            Some(_) => Order::Unbook { operative: who },
            None => Order::Recall { operative: who },
        };
        self.order(who, order, context);
    }

    pub(super) fn refuse_envelope(&mut self, call: CallId, context: &mut Context) {
        if self.try_order(Order::Refuse { call }, context).is_err() {
            context.sound.play(REFUSE);
        }
    }

    pub(super) fn choose_trick(&mut self, card: usize, context: &mut Context) {
        let selected = match self.desk.selected {
            Some(Selection::Call(call)) => Mark::Call(call),
            Some(Selection::Operative(who)) => Mark::Operative(who),
            None => Mark::Nothing,
        };
        match self.night().setup.house[card].trick {
            None | Some(Trick::TipOff | Trick::Relay) => {}
            Some(Trick::Marker { .. } | Trick::Solicit { .. }) => {
                self.play_trick(card, Mark::Nothing, context)
            }
            _ if self.night().uses_left(card) == 0 => context.sound.play(REFUSE),
            _ if self.night().can_play(card, selected).is_ok() => {
                self.play_trick(card, selected, context)
            }
            _ if self.desk.trick_in_hand == Some(card) => self.desk.trick_in_hand = None,
            _ => self.desk.trick_in_hand = Some(card),
        }
    }

    fn play_trick(&mut self, card: usize, on: Mark, context: &mut Context) {
        self.desk.trick_in_hand = None;
        if self.try_order(Order::Trick { card, on }, context).is_err() {
            context.sound.play(REFUSE);
            self.desk.log.tell_of_a_refused_trick(&self.runner.state().setup.house[card]);
            let why = self.desk.log.lines().next_back().map(|line| line.text.clone());
            self.desk.announce(Urgency::Urgent, why.unwrap_or_default());
        }
    }

    /// With no favor to arm, there is no row to show a refusal on.
    pub(super) fn toggle_favor(&mut self, context: &Context) {
        let _ = self.try_order(Order::Favor { armed: !self.night().is_favor_armed }, context);
    }

    /// A refusal flashes on the operative's row.
    pub(super) fn order(&mut self, who: RosterIndex, order: Order, context: &mut Context) {
        self.desk.flash = None;
        if let Err(refusal) = self.try_order(order, context) {
            self.refuse(who, refusal, context);
        }
    }

    fn try_order(&mut self, order: Order, context: &Context) -> Result<(), Refusal> {
        let is_held = self.desk.night_clock.is_held;
        if is_held && !self.may_hold(context.profile.settings()) {
            return Err(Refusal::Held);
        }
        self.desk.night_clock.stop_hurrying();
        self.desk.bulletins.start_the_clock();
        match self.order_cancelled_by(order) {
            Some(index) => self.undo(index),
            None => self.give(order)?,
        }
        self.desk.occasion += 1;
        Ok(())
    }

    fn give(&mut self, order: Order) -> Result<(), Refusal> {
        let before = self.night().clone();
        self.runner.order(order, &mut self.desk).unwrap_or(Err(Refusal::Replay))?;
        self.revocable.retain(|earlier| earlier.before.now == before.now);
        // Taking back a ring for an envelope would show it for nothing.
        if self.night().open.len() > before.open.len() {
            self.revocable.clear();
        } else {
            self.revocable.push(Revocable { order, before });
        }
        self.desk.foresight.forget();
        Ok(())
    }

    pub(super) fn can_undo(&self) -> bool {
        self.revocable.last().is_some_and(|last| last.before.now == self.night().now)
    }

    pub(super) fn undo_the_last_order(&mut self) {
        if self.can_undo() {
            self.undo(self.revocable.len() - 1);
        }
    }

    /// A recall is free if the clock has not moved since they were sent.
    fn order_cancelled_by(&self, order: Order) -> Option<usize> {
        let Order::Recall { operative: who } = order else { return None };
        let has_sent_them = |earlier: &Revocable| {
            let is_theirs = matches!(
                earlier.order,
                Order::Send { operative, .. } | Order::RunTheLights { operative, .. } if operative == who
            );
            is_theirs && earlier.before.is_on_call(who)
        };
        self.revocable.iter().rposition(has_sent_them).filter(|_| self.can_undo())
    }

    /// Later orders are given again, as far as they still can be.
    fn undo(&mut self, index: usize) {
        let undone = self.revocable.split_off(index);
        let later: Vec<_> = undone.iter().skip(1).map(|it| it.order).collect();
        for Revocable { before, .. } in undone.into_iter().rev() {
            self.runner.take_back(before);
        }
        self.desk.queue.restore_open_calls(self.runner.state());
        for order in later {
            let _ = self.give(order);
        }
        self.desk.foresight.forget();
        self.desk.sounds.clear();
        self.desk.log.tell_of_an_undo();
        self.desk.announce(Urgency::Needed, "Order taken back.");
    }

    fn refuse(&mut self, who: RosterIndex, refusal: Refusal, context: &mut Context) {
        self.desk.flash = Some(Flash { who, refusal, at: self.desk.clock });
        self.desk.announce(Urgency::Urgent, refusal);
        context.sound.play(REFUSE);
    }
}
