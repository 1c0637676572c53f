//! The state of what the guard carries: the flashlight, and the locks.

use crate::sim::Tick;

#[derive(Clone, Copy, Debug)]
pub(super) struct Flashlight {
    pub is_on: bool,
    /// A tick of light spends `charges_s` of it, and a tick of darkness wins back `lasts_s`.
    pub spent: u32,
    pub is_flat: bool,
    pub dark_for: Tick,
    pub fresh_for: Tick,
}

impl Flashlight {
    pub const NEW: Self = Self { is_on: true, spent: 0, is_flat: false, dark_for: 0, fresh_for: 0 };
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Latch {
    #[default]
    Bare,
    Locked,
    /// The lock hangs open.
    Forced,
}
