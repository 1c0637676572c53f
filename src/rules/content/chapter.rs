use std::fmt;
use std::ops::RangeInclusive;

use datafile::{Invalid, ListEntry, Validate, ensure, line, within};
use serde::{Deserialize, Serialize};

use super::{DESKS, District, Envelope, Evacuation, MAX_HEAT, Template};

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
        // Content is sorted by this before its hours have been checked.
        (self.0 % 24 * 60 + self.1 % 60 + DAY_MIN - SHIFT_STARTS_MIN) % DAY_MIN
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
    /// With none, the night is scored, and is won by getting to its end.
    pub target: Option<Target>,
    /// The night ends at its last call, and goes on the leaderboard.
    #[serde(default, skip_serializing_if = "is_default")]
    pub scored: bool,
    pub rest: Option<Rest>,
    /// The risk of a wound on a FRC case that is not clean.
    #[serde(default)]
    pub wound_pct: u32,
    pub floods: Option<Spells>,
    pub blackouts: Option<Spells>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub envelopes: Option<EnvelopeRules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lights: Option<Lights>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rising_water: Option<RisingWater>,
    /// How long nothing else lands after a story call.
    #[serde(default, skip_serializing_if = "is_default")]
    pub story_quiet_s: u32,
    /// The most who can be fielded. With a limit, a wound costs the next night too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub on_shift: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub habits: bool,
    /// Whether the story's choice for the night, if it has one, is put to the player.
    #[serde(default, skip_serializing_if = "is_default")]
    pub choices: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bunches: Option<Bunches>,
    /// A habit that needs a colleague somewhere lapses if they turn back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub habits_lapse: bool,
    /// Whether a suspect can be named on the day before.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tails: bool,
    /// Whether a client who has been worked for often may ask for more.
    #[serde(default, skip_serializing_if = "is_default")]
    pub regulars: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evacuation: Option<Evacuation>,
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
#[serde(deny_unknown_fields)]
pub struct EnvelopeRules {
    /// The least and the most time between two.
    pub gap_s: (u32, u32),
    /// How far one's pay may lie from its job's, either way.
    pub pay_spread_pct: u32,
    /// Scales their pay and their heat alike.
    #[serde(default = "unscaled")]
    pub stakes_pct: u32,
}

/// Ordinary calls land several at a time, and no more often on the whole.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bunches {
    /// The fewest and the most in one.
    pub calls: (u32, u32),
    /// From its first call to its last, at most.
    pub within_s: u32,
    /// The chance that a call is picked to share a skill with the one before it.
    pub alike_pct: u32,
}

/// The streets of one district flood in turn, and stay flooded.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RisingWater {
    pub district: District,
    pub every_s: u32,
    /// When the water starts to rise, if not at dusk.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<TimeOfDay>,
    /// When the sea wall is seen and heard to go. It ends any evacuation.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wall_goes: Option<TimeOfDay>,
}

/// Running the lights: a quicker drive out, for heat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lights {
    pub drive_pct: u32,
    pub heat: u32,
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
    Envelopes,
    Lights,
    RisingWater,
    Habits,
    Bunches,
    Evacuation,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Target {
    #[serde(default)]
    pub closed: u32,
    #[serde(default)]
    pub clean: u32,
    /// In dollars.
    #[serde(default)]
    pub take: u32,
    pub heat_under: u32,
}

fn unscaled() -> u32 {
    100
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Chapter {
    /// Such a night stops dead at its last call.
    pub fn is_scored(&self) -> bool {
        self.scored || self.target.is_none()
    }

    /// An hour has as many minutes as a second has ticks. An evacuation has a clock of its own.
    pub fn tick_at(&self, time: TimeOfDay) -> u32 {
        let minutes = time.minutes_on_shift();
        let Some(evacuation) = self.evacuation else { return minutes * self.hour_s };
        let before = minutes.min(evacuation.from.minutes_on_shift());
        before * self.hour_s + (minutes - before) * evacuation.hour_s
    }

    pub fn time_at(&self, tick: u32) -> TimeOfDay {
        let begun = self.evacuation.filter(|it| tick > self.tick_at(it.from));
        TimeOfDay::after_minutes_on_shift(match begun {
            None => tick / self.hour_s,
            Some(Evacuation { from, hour_s, .. }) => {
                from.minutes_on_shift() + (tick - self.tick_at(from)) / hour_s
            }
        })
    }

    /// No ordinary call or envelope lands after this.
    pub fn trade_ends(&self) -> TimeOfDay {
        self.evacuation.map_or(self.last_call, |evacuation| evacuation.from)
    }

    /// The envelopes that tonight deals from, at tonight's stakes.
    pub fn envelopes_from(&self, all: &[Envelope]) -> Vec<Envelope> {
        let Some(rules) = self.envelopes else { return Vec::new() };
        all.iter().map(|envelope| envelope.scaled(rules.stakes_pct)).collect()
    }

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
        within("the length of new", self.new.len(), 0..=6)?;
        if let Some(EnvelopeRules { gap_s: (least, most), pay_spread_pct, stakes_pct }) =
            self.envelopes
        {
            within("the first envelopes.gap_s", least, 5..=3_600)?;
            within("the second envelopes.gap_s", most, least..=3_600)?;
            within("envelopes.stakes_pct", stakes_pct, 10..=300)?;
            within("envelopes.pay_spread_pct", pay_spread_pct, 0..=100)?;
        }
        if let Some(Lights { drive_pct, heat }) = self.lights {
            within("lights.drive_pct", drive_pct, 10..=100)?;
            within("lights.heat", heat, 0..=MAX_HEAT)?;
        }
        within("story_quiet_s", self.story_quiet_s, 0..=60)?;
        if let Some(most) = self.on_shift {
            within("on_shift", most, 1..=DESKS)?;
        }
        if let Some(water) = self.rising_water {
            within("rising_water.every_s", water.every_s, 2..=3_600)?;
            water.from.iter().try_for_each(|time| time.check("rising_water.from"))?;
            water.wall_goes.iter().try_for_each(|time| time.check("rising_water.wall_goes"))?;
        }
        if let Some(Bunches { calls: (fewest, most), within_s, alike_pct }) = self.bunches {
            within("the first bunches.calls", fewest, 1..=6)?;
            within("the second bunches.calls", most, fewest..=6)?;
            within("bunches.within_s", within_s, 0..=60)?;
            within("bunches.alike_pct", alike_pct, 0..=100)?;
        }
        if let Some(evacuation) = self.evacuation {
            evacuation.validate()?;
            let is_in_time = evacuation.from.minutes_on_shift() < self.last_call.minutes_on_shift();
            ensure(is_in_time, "evacuation.from must come before last_call")?;
        }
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
        within("target.take", target.take, 0..=999_999)?;
        within("target.heat_under", target.heat_under, 1..=MAX_HEAT + 1)
    }
}
