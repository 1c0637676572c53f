//! One robber's state.

use std::collections::VecDeque;

use super::geometry::Point;
use crate::content::{Entry, Tile};
use crate::sim::Tick;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Entering,
    Casing,
    /// On the way to this exhibit, or lifting it.
    Looting(usize),
    /// Carrying this exhibit out.
    Escaping(usize),
    /// A decoy, on the way out.
    Leaving,
}

#[derive(Clone, Debug)]
pub struct Robber {
    pub id: u32,
    /// A position among the setup's kinds. The first round has none.
    pub kind: Option<usize>,
    /// The way in, and later the way that they mean to leave by.
    pub entry: Entry,
    pub at: Point,
    pub stage: Stage,
    /// Ticks in the cone. After the first round a break drains it, and does not empty it at once.
    pub exposure: Tick,
    /// The tiles still to reach.
    pub path: VecDeque<Tile>,
    /// Ticks of climbing in, or of lifting, left to do once the path is walked.
    pub(super) toil: Tick,
    pub(super) nerves: Nerves,
}

/// What a robber after the first round has besides.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Nerves {
    pub came: Tick,
    /// Each is the ticks that are left of it.
    pub bolting: Tick,
    pub dazzled: Tick,
    pub forcing: Tick,
    pub next_thought: Tick,
    pub is_posing: bool,
    /// Ticks of the beam on their pose, without a break.
    pub stared_at: Tick,
    pub is_unmasked: bool,
}

impl Robber {
    pub fn is_walking(&self) -> bool {
        !self.path.is_empty() && !self.is_posing() && !self.is_dazzled()
    }

    pub fn is_posing(&self) -> bool {
        self.nerves.is_posing
    }

    pub fn is_dazzled(&self) -> bool {
        self.nerves.dazzled > 0
    }

    /// Ticks until the lock that they are at gives way. Zero if they are at none.
    pub fn forcing(&self) -> Tick {
        self.nerves.forcing
    }
}
