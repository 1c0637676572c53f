//! How hard a night is made, and what help a score was made with.

use datafile::{Invalid, Validate, within};
use serde::{Deserialize, Serialize};

use super::{Chapter, Target};

/// Dollars.
const ROUND_TAKE: u32 = 100;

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
    /// Added to the take that a target asks for, once for each night before this one.
    #[serde(default)]
    pub take_rise_pct: u32,
}

impl Leeway {
    pub const NORMAL: Self =
        Self { timer_pct: 100, loss_pct: 100, relief_pct: 100, take_rise_pct: 0 };

    /// What the chapter of this number asks for at this difficulty.
    pub fn target(self, chapter: &Chapter, number: usize) -> Option<Target> {
        let target = chapter.target?;
        let rise = target.take * self.take_rise_pct / 100 * (number as u32 - 1);
        Some(Target { take: target.take + rise / ROUND_TAKE * ROUND_TAKE, ..target })
    }
}

impl Validate for Leeway {
    fn validate(&self) -> Result<(), Invalid> {
        within("timer_pct", self.timer_pct, 100..=300)?;
        within("loss_pct", self.loss_pct, 0..=300)?;
        within("take_rise_pct", self.take_rise_pct, 0..=50)?;
        within("relief_pct", self.relief_pct, 0..=300)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Assist {
    Easy,
    Slowed,
    PausedOrders,
    /// The night was dealt or begun on hard, and played on below that.
    Eased,
}

pub type Assists = std::collections::BTreeSet<Assist>;

impl Assist {
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Slowed => "slowed",
            Self::PausedOrders => "clock held",
            Self::Eased => "eased",
        }
    }
}
