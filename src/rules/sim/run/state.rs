//! Where a run stands, and what a night does to it.

use std::collections::BTreeSet;

use datafile::{Invalid, Validate, ensure, line, within};
use serde::{Deserialize, Serialize};

use super::{Book, Contract, Reward, RunCode};
use crate::content::{
    CLAUSES_A_CARD, Card, DESKS, HABITS_EACH, Habit, MAX_HEAT, MOST_CLAUSES, MOST_RANKS, Operative,
    RUN_NIGHTS,
};
use crate::sim::dispatch::{Kit, Night};
use crate::sim::{Dice, Stream};

/// Dollars. No sum in a run grows past it.
pub(super) const MOST_MONEY: u32 = 999_999;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub code: RunCode,
    pub crew_id: String,
    pub crew_name: String,
    pub crew_take_pct: u32,
    pub staff: Vec<Hand>,
    pub adversary: Card,
    pub ranks: Vec<Card>,
    pub rules: Vec<Card>,
    pub stage: Stage,
    pub nights: Vec<NightRecord>,
    pub cash: u32,
    pub heat: u32,
    pub favors: u32,
    /// Added to the last night's take.
    pub debt: u32,
    /// The ids of the cases that have been dealt.
    pub heard: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hand {
    pub operative: Operative,
    pub kit: Kit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    Draft,
    Contracts,
    Night(Box<(Contract, Deal)>),
    Over(Fate),
}

/// The night that a contract was proved on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    pub seed: u64,
    /// Less than the contract's, if that has been marked down.
    pub take: u32,
    /// False if no way was found to end under the heat at all.
    pub is_proved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fate {
    Won,
    /// The last night was met, but only as it was marked down.
    Scraped,
    Beaten,
    StruckOut,
    GivenUp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NightRecord {
    pub condition: String,
    pub asked: u32,
    pub deal: Deal,
    pub take: u32,
    pub heat: u32,
    pub met: bool,
    /// What it earned besides money, in words.
    pub gains: Vec<String>,
}

impl Run {
    /// The code must fit the book.
    pub fn new(code: RunCode, book: &Book) -> Self {
        let crew = &book.run.crews[code.crew];
        let find = |id: &String| book.operatives.iter().copied().find(|it| it.id() == id);
        let mut members: Vec<_> = crew.members.iter().filter_map(find).collect();
        // A mod may have taken some of them away.
        let stand_ins =
            book.operatives.iter().filter(|it| !crew.members.iter().any(|id| id == it.id()));
        members.extend(stand_ins.take(crew.members.len() - members.len()));
        let mut staff: Vec<_> = members.into_iter().map(|it| Hand::new(it, book)).collect();
        for hand in &mut staff {
            hand.kit.radio = crew.has_radios;
        }
        let adversaries = &book.run.adversaries;
        let any = Dice::new(code.seed, Stream::Run, &[]).below(adversaries.len());
        Self {
            code,
            crew_id: crew.id.clone(),
            crew_name: crew.name.clone(),
            crew_take_pct: crew.take_pct,
            staff,
            adversary: adversaries.get(code.tier).unwrap_or(&adversaries[any]).clone(),
            ranks: book.run.ranks[..code.rank].to_vec(),
            rules: Vec::new(),
            stage: Stage::Draft,
            nights: Vec::new(),
            cash: 0,
            heat: 0,
            favors: 0,
            debt: 0,
            heard: BTreeSet::new(),
        }
    }

    /// From 0.
    pub fn day(&self) -> usize {
        self.nights.len().min(RUN_NIGHTS - 1)
    }

    pub fn is_on_its_last_night(&self) -> bool {
        self.day() == RUN_NIGHTS - 1
    }

    pub fn strikes(&self) -> u32 {
        self.nights.iter().filter(|night| !night.met).count() as u32
    }

    pub fn fate(&self) -> Option<Fate> {
        if let Stage::Over(fate) = self.stage { Some(fate) } else { None }
    }

    pub fn sign(&mut self, contract: Contract, deal: Deal) {
        if self.stage == Stage::Contracts {
            self.stage = Stage::Night(Box::new((contract, deal)));
        }
    }

    /// Banks the night that was signed for.
    pub fn settle(&mut self, night: &Night, book: &Book) {
        let Stage::Night(signed) = self.stage.clone() else { return };
        let (Contract { condition, take: mut asked, reward }, mut deal) = *signed;
        let (tally, was_the_last) = (night.tally(), self.is_on_its_last_night());
        let mut gains = Vec::new();
        if tally.met && !was_the_last {
            self.cash = (self.cash + tally.take.saturating_sub(deal.take)).min(MOST_MONEY);
            gains.extend(self.take_reward(reward, book));
            gains.extend(self.a_deepening(book, 1).and_then(|it| self.take_reward(it, book)));
        }
        if was_the_last {
            asked = (asked + night.debt()).min(MOST_MONEY);
            deal.take = (deal.take + night.debt()).min(MOST_MONEY);
        } else {
            self.debt =
                (self.debt + asked.saturating_sub(deal.take) + night.debt()).min(MOST_MONEY);
        }
        self.heat = night.heat.min(book.run.heat_cap);
        self.favors = night.favors;
        let cases = night.settled.iter().map(|settled| night.case_text(&settled.call));
        self.heard.extend(cases.filter_map(|text| Some(text.id()?.into())));
        let (take, heat, met) = (tally.take, tally.heat, tally.met);
        self.nights.push(NightRecord {
            condition: condition.name,
            asked,
            deal,
            take,
            heat,
            met,
            gains,
        });
        self.stage = match (was_the_last, met) {
            (true, true) if take >= asked => Stage::Over(Fate::Won),
            (true, true) => Stage::Over(Fate::Scraped),
            (true, false) => Stage::Over(Fate::Beaten),
            _ if self.strikes() >= book.run.strikes => Stage::Over(Fate::StruckOut),
            _ => Stage::Draft,
        };
    }

    /// Returns what it was, in words.
    fn take_reward(&mut self, reward: Reward, book: &Book) -> Option<String> {
        let words = reward.describe(self)?;
        match reward {
            Reward::Nothing => {}
            Reward::Radio(who) => self.staff[who].kit.radio = true,
            Reward::Deepening(who, habit) => self.staff[who].deepen(habit),
            Reward::Hire(operative) if self.staff.len() < DESKS => {
                self.staff.push(Hand::new(&operative, book))
            }
            Reward::Hire(_) => return None,
        }
        Some(words)
    }
}

impl Hand {
    fn new(operative: &Operative, book: &Book) -> Self {
        let habit = book.character(operative.id()).map(|character| character.habit.clone());
        Self {
            operative: operative.clone(),
            kit: Kit { habits: habit.into_iter().collect(), ..Kit::default() },
        }
    }

    fn deepen(&mut self, habit: Habit) {
        if self.kit.habits.len() < HABITS_EACH {
            self.kit.habits.push(habit);
        }
    }
}

impl Validate for NightRecord {
    fn validate(&self) -> Result<(), Invalid> {
        line("a night's condition", &self.condition, 16)?;
        ensure(self.deal.take <= self.asked, "a night's deal asks for more than its contract")?;
        within("the number of a night's gains", self.gains.len(), 0..=2)?;
        self.gains.iter().try_for_each(|gain| line("a gain", gain, 80))
    }
}

impl Validate for Run {
    fn validate(&self) -> Result<(), Invalid> {
        self.code.validate()?;
        line("crew_id", &self.crew_id, 20)?;
        line("crew_name", &self.crew_name, 16)?;
        within("crew_take_pct", self.crew_take_pct, 10..=300)?;
        self.staff.iter().map(|hand| hand.operative.clone()).collect::<Vec<_>>().validate()?;
        self.staff.iter().try_for_each(|hand| hand.kit.validate())?;
        self.adversary.validate()?;
        self.ranks.validate()?;
        self.rules.validate()?;
        within("the number of ranks", self.ranks.len(), 1..=MOST_RANKS)?;
        let of_ranks: usize = self.ranks.iter().map(|rank| rank.clauses.len()).sum();
        let room = MOST_CLAUSES - (RUN_NIGHTS + 2) * CLAUSES_A_CARD;
        within("the number of clauses in the ranks", of_ranks, 0..=room)?;
        let most_nights = RUN_NIGHTS - usize::from(self.fate().is_none());
        within("the number of nights", self.nights.len(), 0..=most_nights)?;
        let most_rules = self.nights.len() + usize::from(self.stage != Stage::Draft);
        within("the number of rules", self.rules.len(), 0..=most_rules.min(RUN_NIGHTS))?;
        self.nights.iter().try_for_each(NightRecord::validate)?;
        within("cash", self.cash, 0..=MOST_MONEY)?;
        within("debt", self.debt, 0..=MOST_MONEY)?;
        within("heat", self.heat, 0..=MAX_HEAT - 1)?;
        within("favors", self.favors, 0..=9)?;
        let Stage::Night(signed) = &self.stage else { return Ok(()) };
        let (Contract { condition, take, reward }, deal) = &**signed;
        condition.validate()?;
        within("the contract's take", *take, 0..=MOST_MONEY)?;
        ensure(deal.take <= *take, "the deal asks for more than its contract")?;
        match reward {
            Reward::Nothing => Ok(()),
            Reward::Radio(who) => within("the radio's owner", *who, 0..=self.staff.len() - 1),
            Reward::Deepening(who, habit) => {
                within("the habit's owner", *who, 0..=self.staff.len() - 1)?;
                habit.validate()
            }
            Reward::Hire(operative) => {
                let is_new = self.staff.iter().all(|hand| hand.operative.id() != operative.id());
                ensure(is_new, "the hire is on the staff already")?;
                operative.validate()
            }
        }
    }
}
