//! Turns the desk's actions into the night's orders.

use super::Shift;
use super::desk::Flash;
use crate::screens::Context;
use crate::sim::dispatch::{Order, Refusal, RosterIndex};
use crate::soundtrack::REFUSE;

impl Shift {
    /// Whether the clock may be held while orders are given.
    pub(super) fn may_hold(&self, context: &Context) -> bool {
        context.profile.settings().allows_paused_orders() || self.runner.mode().is_rehearsal()
    }

    /// Sends them if they are free, and books them if they are not.
    pub(super) fn assign(&mut self, who: RosterIndex, long_shot: bool, context: &mut Context) {
        let Some(&call) = self.desk.selected.and_then(|id| self.night().call(id)) else {
            self.refuse(who, None, context);
            return;
        };
        let assessment = self.night().assess(&call, who);
        let order = if self.night().booking(who) == Some(&call) {
            Order::Unbook { operative: who }
        } else if assessment.qualifies() && assessment.held.is_some() {
            Order::Book { call: call.id, operative: who }
        } else {
            Order::Send { call: call.id, operative: who, long_shot }
        };
        self.order(who, order, context);
        let night = self.night();
        let is_arranged = night.booked(call.id).count() >= night.hands_wanted(&call);
        if is_arranged && night.booking(who) == Some(&call) {
            self.desk.selected = None;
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

    /// With no favor to arm, there is no row to show a refusal on.
    pub(super) fn toggle_favor(&mut self, context: &Context) {
        let _ = self.try_order(Order::Favor { armed: !self.night().is_favor_armed }, context);
    }

    /// A refusal flashes on the operative's row.
    pub(super) fn order(&mut self, who: RosterIndex, order: Order, context: &mut Context) {
        self.desk.flash = None;
        if let Err(refusal) = self.try_order(order, context) {
            self.refuse(who, Some(refusal), context);
        }
    }

    fn try_order(&mut self, order: Order, context: &Context) -> Result<(), Refusal> {
        if self.desk.is_held && !self.may_hold(context) {
            return Err(Refusal::Held);
        }
        self.runner.order(order, &mut self.desk).unwrap_or(Err(Refusal::Replay))
    }

    fn refuse(&mut self, who: RosterIndex, refusal: Option<Refusal>, context: &mut Context) {
        self.desk.flash = Some(Flash { who, refusal, at: self.desk.clock });
        context.sound.play(REFUSE);
    }
}
