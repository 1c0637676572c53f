use rules::content::Content;
use rules::sim::dispatch::{Call, CallId, Night, RosterIndex};
use ui::input::{KeyAction, KeyHints};
use ui::{Actions, Ui};

use super::action::Action;
use super::desk::Desk;
use crate::hud::map;
use crate::modes::NightMode;
use crate::settings::Settings;

/// What the desk's panels are drawn from.
#[derive(Clone, Copy)]
pub struct DeskView<'a> {
    pub night: &'a Night,
    pub desk: &'a Desk,
    pub mode: &'a NightMode,
    /// A tape is giving the orders.
    pub is_watching: bool,
    pub may_hold: bool,
    pub can_undo: bool,
    /// Rent and wages, on a campaign's night.
    pub overhead: u32,
    pub settings: &'a Settings,
    pub content: &'a Content,
    pub keys: KeyHints<'a>,
    pub actions: &'a Actions<Action>,
}

impl<'a> DeskView<'a> {
    pub fn selected_call(self) -> Option<&'a Call> {
        self.night.call(self.desk.call()?)
    }

    /// The key that its card shows.
    pub fn key_of(self, call: CallId) -> Option<impl std::fmt::Display + 'a> {
        Some(self.keys.for_action(KeyAction::PickCall(self.desk.queue.key_for(call)?)))
    }

    pub fn operative_pointed_at(self, ui: &Ui) -> Option<RosterIndex> {
        let widget = ui.pointer.focused().or(ui.pointer.hovered())?;
        self.night.everyone().find(|&who| {
            [map::row_id(who), map::dot_id(who), ("long shot", who).into()].contains(&widget)
        })
    }

    /// The one that a click would give.
    pub fn order_pointed_at(self, ui: &Ui) -> Option<(&'a Call, RosterIndex)> {
        match self.desk.operative() {
            Some(who) => Some((map::hovered(self.night, ui)?, who)),
            None => self.selected_call().zip(self.operative_pointed_at(ui)),
        }
    }
}
