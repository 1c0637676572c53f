//! Each operative's rule of their own. `assets/data/habits.ron` explains the terms.

use std::ops::RangeInclusive;

use datafile::{Invalid, ListEntry, Validate, ensure, line, within};
use serde::{Deserialize, Serialize};

use super::text::LONGEST_ID;
use super::{District, MAX_HEAT};

/// A habit, and its two deepenings.
pub const HABITS_EACH: usize = 3;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    /// An operative's id.
    pub operative: String,
    pub habit: Habit,
    pub deeper: Vec<Habit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Habit {
    pub name: String,
    pub text: String,
    pub when: Occasion,
    #[serde(default)]
    pub on: Work,
    pub gives: Vec<Effect>,
}

/// How things must stand at the moment of the order. "There" is the district of the call.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Occasion {
    NoColleagueThere,
    ColleagueThere,
    ColleagueClosedThere { within_s: u32 },
    LastAtHq,
    In(Vec<District>),
    FromHq { blocks: u32 },
    SameSkillAsLast,
    OtherDistrictThanLast,
    OwnerAtHq,
    OwnerThere,
    OwnerClosedThere { within_s: u32 },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Work {
    #[default]
    Any,
    Rough,
    Envelope,
    Rescue,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    /// Points off the heat of the close.
    Cooling(u32),
    /// Scales the heat of a close that adds any.
    HeatPct(u32),
    PayPct(u32),
    WorkPct(u32),
    /// Scales the drive out.
    DrivePct(u32),
    NoRest,
    NoWound,
    FreeLights,
    /// Each skill that they have counts one higher.
    Sharper,
}

impl Occasion {
    pub fn depends_on_company(&self) -> bool {
        matches!(
            self,
            Self::NoColleagueThere
                | Self::ColleagueThere
                | Self::LastAtHq
                | Self::OwnerAtHq
                | Self::OwnerThere
        )
    }

    pub fn depends_on_the_district(&self) -> bool {
        !matches!(
            self,
            Self::LastAtHq | Self::OwnerAtHq | Self::FromHq { .. } | Self::SameSkillAsLast
        )
    }

    pub fn needs_a_colleague_out(&self) -> bool {
        matches!(self, Self::ColleagueThere | Self::OwnerThere | Self::LastAtHq)
    }

    /// Such a habit acts on the calls of its owner's colleagues, and any other on the owner's.
    pub fn helps_colleagues(&self) -> bool {
        matches!(self, Self::OwnerAtHq | Self::OwnerThere | Self::OwnerClosedThere { .. })
    }
}

impl ListEntry for Character {
    const KIND: &str = "operative";
    const COUNT: RangeInclusive<usize> = 0..=200;

    fn key(&self) -> &str {
        &self.operative
    }
}

impl Validate for Character {
    fn validate(&self) -> Result<(), Invalid> {
        line("operative", &self.operative, LONGEST_ID)?;
        within("the length of deeper", self.deeper.len(), 0..=HABITS_EACH - 1)?;
        self.habit.validate()?;
        self.deeper.iter().try_for_each(Habit::validate)
    }
}

impl Validate for Habit {
    fn validate(&self) -> Result<(), Invalid> {
        line("name", &self.name, 14)?;
        line("text", &self.text, 120)?;
        if let Occasion::ColleagueClosedThere { within_s }
        | Occasion::OwnerClosedThere { within_s } = self.when
        {
            within("within_s", within_s, 1..=3_600)?;
        }
        Effect::check_all(&self.gives, self.on)
    }
}

impl Effect {
    pub(super) fn check_all(gives: &[Self], on: Work) -> Result<(), Invalid> {
        within("the length of gives", gives.len(), 1..=4)?;
        for effect in gives {
            match *effect {
                Effect::Cooling(points) => within("Cooling", points, 1..=MAX_HEAT)?,
                Effect::HeatPct(pct) => within("HeatPct", pct, 0..=300)?,
                Effect::PayPct(pct) => within("PayPct", pct, 10..=300)?,
                Effect::WorkPct(pct) => within("WorkPct", pct, 10..=300)?,
                Effect::DrivePct(pct) => within("DrivePct", pct, 10..=100)?,
                Effect::Sharper => ensure(
                    on != Work::Rough,
                    "Sharper decides whether work is rough, so it cannot be on Rough",
                )?,
                Effect::NoRest | Effect::NoWound | Effect::FreeLights => {}
            }
        }
        Ok(())
    }
}
