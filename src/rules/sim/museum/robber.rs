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
}

#[derive(Clone, Debug)]
pub struct Robber {
    pub id: u32,
    pub entry: Entry,
    pub at: Point,
    pub stage: Stage,
    /// Ticks in the cone without a break.
    pub exposure: Tick,
    /// The tiles still to reach.
    pub path: VecDeque<Tile>,
    /// Ticks of climbing in, or of lifting, left to do once the path is walked.
    pub(super) toil: Tick,
}
