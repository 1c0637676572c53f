//! A run's house rules, conditions, adversaries and ranks, which are all one kind of thing.

use std::ops::RangeInclusive;

use datafile::{Invalid, ListEntry, Validate, ensure, line, within};
use serde::{Deserialize, Serialize};

use super::{Count, Effect, MAX_HEAT, MAX_PAY, Occasion, Skill, Work};

pub const CLAUSES_A_CARD: usize = 3;
/// As many as a night can hold.
pub const MOST_CLAUSES: usize = 32;
pub const MOST_TIERS: usize = 7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Card {
    /// It also names the card's drawing, and its place in the ledger.
    pub name: String,
    /// The rule, in one line.
    pub text: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub quip: String,
    /// How many adversaries must have been beaten before it is dealt.
    #[serde(default)]
    pub tier: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clauses: Vec<Clause>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trick: Option<Trick>,
}

/// A habit that everyone has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clause {
    pub when: Occasion,
    #[serde(default)]
    pub on: Work,
    pub gives: Vec<Effect>,
}

impl Clause {
    pub fn depends_on_company(&self) -> bool {
        let counts_them = self.gives.iter().any(|it| matches!(it, Effect::PayPer(Count::AtHq, _)));
        counts_them || self.when.depends_on_company()
    }
}

/// Made to a night before it is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    /// Scales the take that is asked for.
    TakePct(u32),
    CallGapPct(u32),
    EnvelopeGapPct(u32),
    StakesPct(u32),
    TimerPct(u32),
    /// Scales the heat of a loss.
    LossPct(u32),
    /// Added to the heat of rough work.
    RoughHeat(u32),
    /// Added to the heat of running the lights.
    LightsHeat(u32),
    /// Points added to the chance of PRIORITY.
    Priority(u32),
    WoundPct(u32),
    HeatUnder(u32),
    /// Seconds to drive a block.
    BlockS(u32),
    /// Calls that require it come twice as often.
    Heavy(Skill),
    Floods,
    Blackouts,
    Chains,
    TwoHanders,
    Radios,
    NoRest,
}

/// Something new to do or to see. Those that are done have so many `uses` a night.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Trick {
    /// Adds to a call's timer.
    Hold { extra_s: u32, uses: u32 },
    /// Ends a waiting call for a share of its pay, and no heat.
    Sell { pay_pct: u32, uses: u32 },
    /// Raises a waiting call's pay, and halves what is left of its timer.
    Haggle { pay_pct: u32, uses: u32 },
    /// Someone on their way home, or resting, is at HQ and free at once.
    Cab { uses: u32 },
    /// Takes off heat, and adds to the last night's take.
    Marker { heat: u32, debt: u32, uses: u32 },
    /// An extra envelope lands.
    Solicit { pay_pct: u32, uses: u32 },
    /// The next bunch can be seen coming.
    TipOff,
    /// Someone who is booked leaves from the scene of their last job.
    Relay,
}

impl Trick {
    pub fn uses(self) -> u32 {
        match self {
            Self::Hold { uses, .. }
            | Self::Sell { uses, .. }
            | Self::Haggle { uses, .. }
            | Self::Cab { uses }
            | Self::Marker { uses, .. }
            | Self::Solicit { uses, .. } => uses,
            Self::TipOff | Self::Relay => 0,
        }
    }
}

impl ListEntry for Card {
    const KIND: &str = "card";
    const COUNT: RangeInclusive<usize> = 0..=200;

    fn key(&self) -> &str {
        &self.name
    }
}

impl Validate for Card {
    fn validate(&self) -> Result<(), Invalid> {
        line("name", &self.name, 16)?;
        line("text", &self.text, 90)?;
        if !self.quip.is_empty() {
            line("quip", &self.quip, 120)?;
        }
        within("tier", self.tier, 0..=MOST_TIERS)?;
        within("the length of clauses", self.clauses.len(), 0..=CLAUSES_A_CARD)?;
        within("the length of changes", self.changes.len(), 0..=6)?;
        for Clause { when, on, gives } in &self.clauses {
            ensure(!when.helps_colleagues(), "a card has no owner, so its `when` cannot name one")?;
            when.validate()?;
            Effect::check_all(gives, *on)?;
        }
        self.changes.iter().try_for_each(Change::validate)?;
        self.trick.iter().try_for_each(Trick::validate)
    }
}

impl Validate for Change {
    fn validate(&self) -> Result<(), Invalid> {
        match *self {
            Self::TakePct(pct) => within("TakePct", pct, 10..=300),
            Self::CallGapPct(pct) => within("CallGapPct", pct, 50..=300),
            Self::EnvelopeGapPct(pct) => within("EnvelopeGapPct", pct, 25..=1_000),
            Self::StakesPct(pct) => within("StakesPct", pct, 10..=300),
            Self::TimerPct(pct) => within("TimerPct", pct, 50..=300),
            Self::LossPct(pct) => within("LossPct", pct, 0..=300),
            Self::RoughHeat(heat) => within("RoughHeat", heat, 1..=MAX_HEAT),
            Self::LightsHeat(heat) => within("LightsHeat", heat, 1..=MAX_HEAT),
            Self::Priority(points) => within("Priority", points, 1..=100),
            Self::WoundPct(pct) => within("WoundPct", pct, 0..=100),
            Self::HeatUnder(heat) => within("HeatUnder", heat, 1..=MAX_HEAT),
            Self::BlockS(seconds) => within("BlockS", seconds, 1..=12),
            Self::Heavy(_)
            | Self::Floods
            | Self::Blackouts
            | Self::Chains
            | Self::TwoHanders
            | Self::Radios
            | Self::NoRest => Ok(()),
        }
    }
}

impl Validate for Trick {
    fn validate(&self) -> Result<(), Invalid> {
        match *self {
            Self::Hold { extra_s, .. } => within("extra_s", extra_s, 1..=300)?,
            Self::Sell { pay_pct, .. }
            | Self::Haggle { pay_pct, .. }
            | Self::Solicit { pay_pct, .. } => within("pay_pct", pay_pct, 10..=500)?,
            Self::Marker { heat, debt, .. } => {
                within("heat", heat, 1..=MAX_HEAT)?;
                within("debt", debt, 0..=MAX_PAY)?;
            }
            Self::Cab { .. } => {}
            Self::TipOff | Self::Relay => return Ok(()),
        }
        within("uses", self.uses(), 1..=9)
    }
}
