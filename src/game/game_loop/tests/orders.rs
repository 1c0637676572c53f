//! Gives a bot's orders as a person would: with the pointer, at the desk on screen.

use ui::WidgetId;

use super::*;
use crate::hud::map::card_id;
use crate::screens::Shift;

impl Player {
    /// With the pointer, scrolling to it first.
    pub(super) fn use_widget(&mut self, id: impl Into<WidgetId>) {
        let id = id.into();
        self.game.frame(self.viewport);
        self.game.ui.pointer.reveal(id);
        self.game.frame(self.viewport);
        if let Some(at) = self.game.ui.pointer.center_of(id) {
            self.click_at(at * self.game.magnification);
        }
    }

    /// `None` once the desk has given way to another screen.
    pub(super) fn night(&self) -> Option<&Night> {
        Some(self.game.stack.top_as::<Shift>()?.night())
    }

    pub(super) fn give(&mut self, order: Order) {
        self.game.handle(Event::Input(Input::OtherButton));
        match order {
            Order::Send { call, operative, .. }
            | Order::Book { call, operative }
            | Order::RunTheLights { call, operative } => {
                if self.night().is_some_and(|night| night.booking(operative).is_some()) {
                    self.use_widget(("unbook", operative));
                }
                self.use_widget(card_id(call));
                if matches!(order, Order::RunTheLights { .. }) != self.sees("LIGHTS ARE ON") {
                    self.use_widget("all lights");
                }
                self.use_widget(("operative", operative));
            }
            Order::Unbook { operative } => self.use_widget(("unbook", operative)),
            Order::Favor { .. } => self.use_widget("favor"),
            Order::Recall { .. }
            | Order::Refuse { .. }
            | Order::Trick { .. }
            | Order::Leeway(_) => {
                unreachable!("no bot gives {order:?}")
            }
        }
        // The first of a pair leaves the call selected.
        self.game.handle(Event::Input(Input::OtherButton));
    }
}
