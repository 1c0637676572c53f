//! How hard a night is made, and what help a score was made with.

use serde::{Deserialize, Serialize};

use crate::datafile::{Invalid, Validate, within};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

/// What a difficulty does to the rules, in per cent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leeway {
    /// Never under 100: a call is placed by its usual timer, and must stay within reach.
    pub timer_pct: u32,
    /// The heat of a lost call, and the relief of a clean close.
    pub loss_pct: u32,
    pub relief_pct: u32,
}

impl Leeway {
    pub const NORMAL: Self = Self { timer_pct: 100, loss_pct: 100, relief_pct: 100 };
}

impl Validate for Leeway {
    fn validate(&self) -> Result<(), Invalid> {
        within("timer_pct", self.timer_pct, 100..=300)?;
        within("loss_pct", self.loss_pct, 0..=300)?;
        within("relief_pct", self.relief_pct, 0..=300)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Assist {
    Easy,
    Slowed,
    PausedOrders,
}

pub type Assists = std::collections::BTreeSet<Assist>;

impl Assist {
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Slowed => "slowed",
            Self::PausedOrders => "held",
        }
    }
}
