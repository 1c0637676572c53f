//! What happens in a round.

use super::geometry::Point;
use crate::content::Entry;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Entered {
        robber: u32,
        entry: Entry,
    },
    Reserved {
        robber: u32,
        exhibit: usize,
    },
    Lifted {
        robber: u32,
        exhibit: usize,
    },
    Stolen {
        robber: u32,
        exhibit: usize,
        entry: Entry,
    },
    Caught {
        robber: u32,
        kind: Option<usize>,
        at: Point,
        points: u32,
        recovered: Option<usize>,
    },
    /// With no noise.
    SlippedIn {
        robber: u32,
        entry: Entry,
    },
    /// With nothing.
    Left {
        robber: u32,
        entry: Entry,
    },
    Startled {
        robber: u32,
        at: Point,
    },
    Unmasked {
        robber: u32,
        at: Point,
    },
    Dazzled {
        robber: u32,
        at: Point,
    },
    Forcing {
        robber: u32,
        entry: Entry,
    },
    Forced {
        robber: u32,
        entry: Entry,
    },
    Locked(Entry),
    Unlocked(Entry),
    Switched {
        is_on: bool,
    },
    BatteryFlat,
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
            Self::SlippedIn { .. } => "slipped_in",
            Self::Left { .. } => "left",
            Self::Startled { .. } => "startled",
            Self::Unmasked { .. } => "unmasked",
            Self::Dazzled { .. } => "dazzled",
            Self::Forcing { .. } => "forcing",
            Self::Forced { .. } => "forced",
            Self::Locked(_) => "locked",
            Self::Unlocked(_) => "unlocked",
            Self::Switched { .. } => "switched",
            Self::BatteryFlat => "battery_flat",
            Self::Finished => "end",
        }
    }
}
