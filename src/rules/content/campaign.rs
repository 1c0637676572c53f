//! What happens between nights. `assets/data/campaign.ron` explains each figure.

use std::ops::RangeInclusive;

use datafile::{Invalid, ListEntry, Validate, ensure, line, within};
use serde::{Deserialize, Serialize};

use super::{DESKS, Difficulty, Leeway, MAX_HEAT, Operative, TimeOfDay};

const PRICES: RangeInclusive<u32> = 0..=99_999;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CampaignRules {
    pub rent: u32,
    /// Added to the rent once for each night before this one.
    #[serde(default)]
    pub rent_rise: u32,
    pub wage: u32,
    pub heat_cap: u32,
    pub fewest_staff: usize,
    pub radio: u32,
    /// With none, everyone may have one.
    pub most_radios: Option<usize>,
    pub gear: u32,
    pub gear_a_night: usize,
    pub favor: u32,
    pub favors_held: u32,
    pub training: u32,
    pub trainee_reports_at: TimeOfDay,
    pub lie_low_a_point: u32,
    pub xp: XpRules,
    pub perks: Vec<Perk>,
    pub score: ScoreRules,
    pub easy: Leeway,
    pub hard: Leeway,
}

impl CampaignRules {
    pub fn leeway(&self, difficulty: Difficulty) -> Leeway {
        match difficulty {
            Difficulty::Easy => self.easy,
            Difficulty::Normal => Leeway::NORMAL,
            Difficulty::Hard => self.hard,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct XpRules {
    pub close: u32,
    pub clean: u32,
    pub perks_at: Vec<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreRules {
    pub clean: u32,
    pub loss: u32,
    pub survival: u32,
    /// For each person who is got out.
    #[serde(default)]
    pub rescued: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Perk {
    pub name: String,
    pub text: String,
    #[serde(rename = "knack")]
    pub stat: PerkStat,
    pub pct: u32,
}

/// The figure that a perk scales.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PerkStat {
    Drive,
    Work,
    Rest,
    Wound,
    LongShot,
}

/// Someone who can be hired.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Resume {
    pub price: u32,
    pub past: String,
    pub operative: Operative,
}

impl Validate for CampaignRules {
    fn validate(&self) -> Result<(), Invalid> {
        for (field, price) in [
            ("rent", self.rent),
            ("rent_rise", self.rent_rise),
            ("wage", self.wage),
            ("radio", self.radio),
            ("gear", self.gear),
            ("favor", self.favor),
            ("training", self.training),
            ("lie_low_a_point", self.lie_low_a_point),
            ("score.clean", self.score.clean),
            ("score.loss", self.score.loss),
            ("score.survival", self.score.survival),
            ("score.rescued", self.score.rescued),
        ] {
            within(field, price, PRICES)?;
        }
        self.easy.validate()?;
        self.hard.validate()?;
        within("heat_cap", self.heat_cap, 0..=MAX_HEAT - 1)?;
        within("fewest_staff", self.fewest_staff, 1..=DESKS)?;
        within("gear_a_night", self.gear_a_night, 0..=9)?;
        within("favors_held", self.favors_held, 0..=9)?;
        self.trainee_reports_at.check("trainee_reports_at")?;
        within("xp.close", self.xp.close, 0..=99)?;
        within("xp.clean", self.xp.clean, 0..=99)?;
        within("the length of xp.perks_at", self.xp.perks_at.len(), 0..=3)?;
        ensure(self.xp.perks_at.is_sorted(), "xp.perks_at must rise")?;

        self.perks.validate()
    }
}

impl ListEntry for Perk {
    const KIND: &str = "perk";
    const COUNT: RangeInclusive<usize> = 0..=50;

    fn key(&self) -> &str {
        &self.name
    }
}

impl Validate for Perk {
    fn validate(&self) -> Result<(), Invalid> {
        line("name", &self.name, 12)?;
        line("text", &self.text, 80)?;
        within("pct", self.pct, 10..=300)
    }
}

impl ListEntry for Resume {
    const KIND: &str = "résumé";
    const COUNT: RangeInclusive<usize> = 0..=200;

    fn key(&self) -> &str {
        self.operative.id()
    }
}

impl Validate for Resume {
    fn validate(&self) -> Result<(), Invalid> {
        within("price", self.price, PRICES)?;
        line("past", &self.past, 140)?;
        self.operative.validate()
    }
}
