use ui::Slide;
use ui::input::{KeyAction, KeyName};

use super::rows::Tab;

/// A row is a position among the tab's.
#[derive(Clone, Copy)]
pub enum Action {
    ShowTab(Tab),
    Choose { row: usize, choice: usize },
    SlidePercent(usize, Slide),
    Rebind(KeyAction),
    Bind(Rebinding, KeyName),
    CancelRebinding,
    RestoreKeys,
    Mods,
    Close,
}

/// The dialog is waiting for a key.
#[derive(Clone, Copy)]
pub struct Rebinding {
    pub action: KeyAction,
    /// A key that was pressed for it, but is taken.
    pub clash: Option<KeyName>,
}
