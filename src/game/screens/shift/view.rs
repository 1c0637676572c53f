use rules::content::Portraits;
use rules::sim::dispatch::{Call, Night};
use ui::Actions;
use ui::input::KeyHints;

use super::action::Action;
use super::desk::Desk;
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
    pub settings: &'a Settings,
    pub portraits: &'a Portraits,
    pub keys: KeyHints<'a>,
    pub actions: &'a Actions<Action>,
}

impl<'a> DeskView<'a> {
    pub fn selected_call(self) -> Option<&'a Call> {
        self.night.call(self.desk.call()?)
    }
}
