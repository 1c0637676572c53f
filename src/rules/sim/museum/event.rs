//! What happens in a round.

use super::geometry::Point;
use crate::content::Entry;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Entered { robber: u32, entry: Entry },
    Reserved { robber: u32, exhibit: usize },
    Lifted { robber: u32, exhibit: usize },
    Stolen { robber: u32, exhibit: usize, entry: Entry },
    Caught { robber: u32, at: Point, recovered: Option<usize> },
    Finished,
}

impl Event {
    /// As `simulate --events` and traces spell it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Entered { .. } => "entered",
            Self::Reserved { .. } => "reserved",
            Self::Lifted { .. } => "lifted",
            Self::Stolen { .. } => "stolen",
            Self::Caught { .. } => "caught",
            Self::Finished => "end",
        }
    }
}
