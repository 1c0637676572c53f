use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{MAX_HEAT, Template};
use crate::datafile::{Invalid, ListEntry, Validate, line, within};

pub const CHAPTERS: usize = 7;

const SHIFT_STARTS_MIN: u32 = 19 * 60;
const DAY_MIN: u32 = 24 * 60;

/// Hour and minute on the wall clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeOfDay(pub u32, pub u32);

impl TimeOfDay {
    pub fn after_minutes_on_shift(minutes: u32) -> Self {
        let of_day = (SHIFT_STARTS_MIN + minutes) % DAY_MIN;
        Self(of_day / 60, of_day % 60)
    }

    pub fn minutes_on_shift(self) -> u32 {
        (self.0 * 60 + self.1 + DAY_MIN - SHIFT_STARTS_MIN) % DAY_MIN
    }

    pub fn check(self, field: &str) -> Result<(), Invalid> {
        within(format_args!("the hour of {field}"), self.0, 0..=23)?;
        within(format_args!("the minute of {field}"), self.1, 0..=59)?;
        within(format_args!("{field}, in minutes after 19:00,"), self.minutes_on_shift(), 1..=720)
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0, self.1)
    }
}

/// The figures that differ from night to night.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub title: String,
    pub hour_s: u32,
    pub last_call: TimeOfDay,
    pub gap_s: (u32, u32),
    pub rough_heat: u32,
    /// With none, the night ends at its last call and is won by getting there.
    pub target: Option<Target>,
    pub rest: Option<Rest>,
    /// The risk of a wound on a FRC case that is not clean.
    #[serde(default)]
    pub wound_pct: u32,
    pub floods: Option<Spells>,
    pub blackouts: Option<Spells>,
    /// Whether training is sold on the day before.
    #[serde(default)]
    pub training: bool,
    /// What the player is told about tonight.
    #[serde(default)]
    pub new: Vec<Wrinkle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rest {
    /// The base pay from which a case is hard.
    pub hard_pay: u32,
    pub rest_s: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spells {
    pub every_s: u32,
    pub lasts_s: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wrinkle {
    Resting,
    RoughHeat,
    Wounds,
    Floods,
    Blackouts,
    Chains,
    TwoHanders,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Target {
    pub closed: u32,
    pub clean: u32,
    pub heat_under: u32,
}

impl Chapter {
    /// Seconds of rest, if this is a hard case tonight.
    pub fn rest_after(&self, template: &Template) -> Option<u32> {
        self.rest.filter(|rest| template.pay >= rest.hard_pay).map(|rest| rest.rest_s)
    }
}

impl ListEntry for Chapter {
    const KIND: &str = "chapter";
    const COUNT: RangeInclusive<usize> = CHAPTERS..=CHAPTERS;

    fn key(&self) -> &str {
        &self.title
    }
}

impl Validate for Chapter {
    fn validate(&self) -> Result<(), Invalid> {
        line("title", &self.title, 20)?;
        within("hour_s", self.hour_s, 1..=300)?;
        self.last_call.check("last_call")?;
        within("gap_s", self.gap_s.0, 1..=600)?;
        within("gap_s", self.gap_s.1, 1..=600)?;
        within("rough_heat", self.rough_heat, 0..=MAX_HEAT)?;
        within("wound_pct", self.wound_pct, 0..=100)?;
        within("the length of new", self.new.len(), 0..=2)?;
        if let Some(rest) = self.rest {
            within("rest.rest_s", rest.rest_s, 1..=590)?;
        }
        if let Some(Spells { every_s, lasts_s }) = self.floods {
            within("floods.every_s", every_s, 2..=3_600)?;
            within("floods.lasts_s", lasts_s, 1..=3_600)?;
        }
        if let Some(Spells { every_s, lasts_s }) = self.blackouts {
            within("blackouts.every_s", every_s, 2..=3_600)?;
            within("blackouts.lasts_s", lasts_s, 1..=every_s)?;
        }
        let Some(target) = self.target else { return Ok(()) };
        within("target.closed", target.closed, 0..=999)?;
        within("target.clean", target.clean, 0..=999)?;
        within("target.heat_under", target.heat_under, 1..=MAX_HEAT + 1)
    }
}
