//! What a run is made of: its nights, its crews and its cards.

use std::ops::RangeInclusive;

use datafile::{Invalid, ListEntry, Validate, ensure, line, within};
use serde::{Deserialize, Serialize};

use super::card::{CLAUSES_A_CARD, MOST_CLAUSES, MOST_TIERS};
use super::{Card, Chapter, DESKS, MAX_HEAT, MAX_PAY, TimeOfDay};

pub const RUN_NIGHTS: usize = 6;
pub const MOST_RANKS: usize = 15;
pub const MOST_CREWS: usize = 16;
/// Of house rules at a draft, and of contracts.
pub const OFFERED: usize = 3;
/// What a night's house rules, condition and adversary leave for its ranks.
const CLAUSES_OF_RANKS: usize = MOST_CLAUSES - (RUN_NIGHTS + 2) * CLAUSES_A_CARD;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunRules {
    /// What every night starts from.
    pub chapter: Chapter,
    pub block_s: u32,
    pub nights: Vec<RunNight>,
    pub strikes: u32,
    /// The most that carries to the next night.
    pub heat_cap: u32,
    /// Of the take, for the contract with no reward, a small one and a hire.
    pub asks_pct: [u32; OFFERED],
    pub prices: Prices,
    pub crews: Vec<Crew>,
    pub house_rules: Vec<Card>,
    pub conditions: Vec<Card>,
    /// In the order in which they are met.
    pub adversaries: Vec<Card>,
    /// From the first. Each adds to those before it.
    pub ranks: Vec<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunNight {
    pub take: u32,
    pub gap_s: (u32, u32),
    pub last_call: TimeOfDay,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prices {
    pub radio: u32,
    pub favor: u32,
    pub lie_low_a_point: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crew {
    /// As the command line spells it.
    pub id: String,
    pub name: String,
    pub text: String,
    /// Operatives' ids.
    pub members: Vec<String>,
    #[serde(default)]
    pub has_radios: bool,
    pub take_pct: u32,
    /// It opens once so many adversaries have been beaten, and a run has been won at this rank.
    #[serde(default)]
    pub tier: usize,
    #[serde(default)]
    pub after_rank: usize,
}

impl RunRules {
    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        let lists = [&self.house_rules, &self.conditions, &self.adversaries, &self.ranks];
        lists.into_iter().flatten()
    }

    /// With every adversary beaten.
    pub fn top_tier(&self) -> usize {
        self.adversaries.len()
    }
}

impl ListEntry for Crew {
    const KIND: &str = "crew";
    const COUNT: RangeInclusive<usize> = 1..=MOST_CREWS;

    fn key(&self) -> &str {
        &self.id
    }
}

impl Validate for Crew {
    fn validate(&self) -> Result<(), Invalid> {
        line("id", &self.id, 20)?;
        line("name", &self.name, 16)?;
        line("text", &self.text, 120)?;
        within("the number of members", self.members.len(), 1..=DESKS)?;
        for (index, member) in self.members.iter().enumerate() {
            ensure(
                !self.members[..index].contains(member),
                format_args!("{member:?} is listed twice"),
            )?;
        }
        within("take_pct", self.take_pct, 10..=300)?;
        within("tier", self.tier, 0..=MOST_TIERS)?;
        within("after_rank", self.after_rank, 0..=MOST_RANKS)
    }
}

impl Validate for RunRules {
    fn validate(&self) -> Result<(), Invalid> {
        self.chapter.validate()?;
        let is_plain = self.chapter.evacuation.is_none() && !self.chapter.is_scored();
        ensure(is_plain, "the chapter needs a target, and cannot be scored or have an evacuation")?;
        within("block_s", self.block_s, 1..=12)?;
        within("the number of nights", self.nights.len(), RUN_NIGHTS..=RUN_NIGHTS)?;
        for RunNight { take, gap_s, last_call } in &self.nights {
            within("a night's take", *take, 0..=99_999)?;
            within("a night's gap_s", gap_s.0, 4..=600)?;
            within("a night's gap_s", gap_s.1, 4..=600)?;
            last_call.check("last_call")?;
        }
        within("strikes", self.strikes, 1..=RUN_NIGHTS as u32)?;
        within("heat_cap", self.heat_cap, 0..=MAX_HEAT - 1)?;
        self.asks_pct.iter().try_for_each(|&pct| within("asks_pct", pct, 10..=300))?;
        let Prices { radio, favor, lie_low_a_point } = self.prices;
        [radio, favor, lie_low_a_point]
            .into_iter()
            .try_for_each(|it| within("a price", it, 0..=MAX_PAY))?;

        self.crews.validate()?;
        for list in [&self.house_rules, &self.conditions, &self.adversaries, &self.ranks] {
            list.validate()?;
        }
        let first_crew = &self.crews[0];
        ensure((first_crew.tier, first_crew.after_rank) == (0, 0), "the first crew must be open")?;
        let open = |cards: &[Card]| cards.iter().filter(|card| card.tier == 0).count();
        let needed = RUN_NIGHTS + OFFERED - 1;
        within("the number of house rules at tier 0", open(&self.house_rules), needed..=200)?;
        within("the number of conditions at tier 0", open(&self.conditions), OFFERED..=200)?;
        within("the number of adversaries", self.adversaries.len(), 1..=MOST_TIERS)?;
        within("the number of ranks", self.ranks.len(), 1..=MOST_RANKS)?;
        let clauses = self.ranks.iter().map(|rank| rank.clauses.len()).sum();
        within("the number of clauses in all the ranks", clauses, 0..=CLAUSES_OF_RANKS)
    }
}
