//! What the window tells the game of its frames, and what the game makes of that.

use std::time::Duration;

/// A frame of play, as the window showed it.
#[derive(Clone, Copy)]
pub struct Shown {
    pub interval: Duration,
    pub budget: Duration,
    /// A smaller surface would have fewer pixels, and the system would stretch it.
    pub can_shrink: bool,
}

/// How far the game has stepped down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    /// Frames a second.
    pub rate: u32,
    /// The surface has half the window's pixels each way.
    pub is_small: bool,
}
