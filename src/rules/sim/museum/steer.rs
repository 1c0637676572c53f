//! The guard's one order, which stands until the next.

use serde::{Deserialize, Serialize};

use super::geometry::Point;

const IS_REACHING: u8 = 1;
const IS_DARK: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Figures", into = "Figures")]
pub struct Steer {
    /// Steps across and down, each from -1 to 1.
    pub walk: Point,
    /// The flashlight's bearing, in degrees clockwise from the right.
    pub facing: i32,
    /// As this comes on, a lock is hung or taken off.
    pub is_reaching: bool,
    /// The flashlight is switched off.
    pub is_dark: bool,
}

/// As tapes hold it.
#[derive(Serialize, Deserialize)]
struct Figures(i32, i32, i32, #[serde(default, skip_serializing_if = "is_zero")] u8);

fn is_zero(hands: &u8) -> bool {
    *hands == 0
}

impl Steer {
    pub fn new(across: i32, down: i32, facing: i32) -> Self {
        Self { walk: Point(across, down), facing, is_reaching: false, is_dark: false }
    }
}

impl From<Figures> for Steer {
    fn from(Figures(across, down, facing, hands): Figures) -> Self {
        let (is_reaching, is_dark) = (hands & IS_REACHING != 0, hands & IS_DARK != 0);
        Self { is_reaching, is_dark, ..Self::new(across, down, facing) }
    }
}

impl From<Steer> for Figures {
    fn from(Steer { walk, facing, is_reaching, is_dark }: Steer) -> Self {
        Self(
            walk.0,
            walk.1,
            facing,
            u8::from(is_reaching) * IS_REACHING + u8::from(is_dark) * IS_DARK,
        )
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("not a way to walk or face")]
pub struct BadSteer;
