//! Each operative's rule of their own. `assets/data/habits.ron` explains the terms.

use std::ops::RangeInclusive;

use datafile::{Invalid, ListEntry, Validate, ensure, line, within};
use serde::{Deserialize, Serialize};

use super::text::LONGEST_ID;
use super::{District, MAX_HEAT};

/// A habit, and its two deepenings.
pub const HABITS_EACH: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    ColleagueClosedThere {
        within_s: u32,
    },
    LastAtHq,
    In(Vec<District>),
    FromHq {
        blocks: u32,
    },
    SameSkillAsLast,
    OtherDistrictThanLast,
    OwnerAtHq,
    OwnerThere,
    OwnerClosedThere {
        within_s: u32,
    },
    Always,
    Priority,
    /// The call's district is blacked out.
    Dark,
    /// They are not at HQ.
    Away,
    HeatFrom(u32),
    Not(Box<Occasion>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Work {
    #[default]
    Any,
    Rough,
    Envelope,
    /// Anything but an envelope.
    Ordinary,
    Rescue,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    /// Points off the heat of the close.
    Cooling(u32),
    /// Points on top of it.
    Warming(u32),
    /// Scales the heat of a close that adds any.
    HeatPct(u32),
    PayPct(u32),
    /// This many per cent more for each, as counted at the order. Only for a run's cards.
    PayPer(Count, u32),
    WorkPct(u32),
    /// Scales the drive out.
    DrivePct(u32),
    NoRest,
    NoWound,
    FreeLights,
    /// Each skill that they have counts one higher.
    Sharper,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Count {
    /// The agency's clean closes since its last rough or lost one, up to ten.
    CleanStreak,
    /// Colleagues at HQ.
    AtHq,
}

impl Occasion {
    /// Without any `Not`, and whether that turns it round.
    pub fn plain(&self) -> (&Self, bool) {
        let (mut plain, mut is_negated) = (self, false);
        while let Self::Not(inner) = plain {
            plain = inner;
            is_negated = !is_negated;
        }
        (plain, is_negated)
    }

    pub fn depends_on_company(&self) -> bool {
        matches!(
            self.plain().0,
            Self::NoColleagueThere
                | Self::ColleagueThere
                | Self::LastAtHq
                | Self::OwnerAtHq
                | Self::OwnerThere
        )
    }

    pub fn depends_on_the_district(&self) -> bool {
        matches!(
            self.plain().0,
            Self::NoColleagueThere
                | Self::ColleagueThere
                | Self::ColleagueClosedThere { .. }
                | Self::In(_)
                | Self::OtherDistrictThanLast
                | Self::OwnerThere
                | Self::OwnerClosedThere { .. }
        )
    }

    /// Whether it wants a colleague in the district, or wants none. `None` if it is about neither.
    pub fn wants_a_colleague_there(&self) -> Option<bool> {
        match self.plain() {
            (Self::ColleagueThere, is_negated) => Some(!is_negated),
            (Self::NoColleagueThere, is_negated) => Some(is_negated),
            _ => None,
        }
    }

    pub fn needs_a_colleague_out(&self) -> bool {
        matches!(self, Self::OwnerThere | Self::LastAtHq)
            || self.wants_a_colleague_there() == Some(true)
    }

    /// Such a habit acts on the calls of its owner's colleagues, and any other on the owner's.
    pub fn helps_colleagues(&self) -> bool {
        matches!(self.plain().0, Self::OwnerAtHq | Self::OwnerThere | Self::OwnerClosedThere { .. })
    }
}

impl Validate for Occasion {
    fn validate(&self) -> Result<(), Invalid> {
        match *self.plain().0 {
            Self::ColleagueClosedThere { within_s } | Self::OwnerClosedThere { within_s } => {
                within("within_s", within_s, 1..=3_600)
            }
            Self::HeatFrom(heat) => within("HeatFrom", heat, 1..=MAX_HEAT),
            _ => Ok(()),
        }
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
        self.when.validate()?;
        let counts = self.gives.iter().any(|effect| matches!(effect, Effect::PayPer(..)));
        ensure(!counts, "PayPer is only for a run's cards")?;
        Effect::check_all(&self.gives, self.on)
    }
}

impl Effect {
    pub(super) fn check_all(gives: &[Self], on: Work) -> Result<(), Invalid> {
        within("the length of gives", gives.len(), 1..=4)?;
        for effect in gives {
            match *effect {
                Effect::Cooling(points) => within("Cooling", points, 1..=MAX_HEAT)?,
                Effect::Warming(points) => within("Warming", points, 1..=MAX_HEAT)?,
                Effect::PayPer(_, pct) => within("PayPer", pct, 1..=100)?,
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
