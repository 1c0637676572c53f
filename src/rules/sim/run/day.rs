//! What a day offers: house rules, contracts and things to buy.

use serde::{Deserialize, Serialize};

use super::state::MOST_MONEY;
use super::{Book, Run, Stage};
use crate::content::{Card, Change, DESKS, Habit, OFFERED, Operative, RUN_NIGHTS};
use crate::sim::{Dice, Stream};

/// Dollars.
pub const ROUND_TAKE: u32 = 100;
const MOST_FAVORS: u32 = 2;
/// From 0. With a hire on offer every day, no other contract is worth signing.
const HIRING_DAYS: [usize; 2] = [1, 3];

/// What a day's dice are for. The numbers are part of every run code.
#[derive(Clone, Copy)]
enum Question {
    Offers = 0,
    Conditions = 1,
    Rewards = 2,
    Seeds = 3,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contract {
    pub condition: Card,
    pub take: u32,
    pub reward: Reward,
}

/// Each number is a position in the staff.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reward {
    Nothing,
    Radio(usize),
    Deepening(usize, Habit),
    Hire(Box<Operative>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spending {
    /// For the one at this position in the staff.
    Radio(usize),
    Favor,
    /// So many points.
    LieLow(u32),
}

impl Reward {
    pub fn describe(&self, run: &Run) -> Option<String> {
        let surname = |who: usize| run.staff[who].operative.surname();
        Some(match self {
            Self::Nothing => return None,
            Self::Radio(who) => format!("A radio for {}", surname(*who)),
            Self::Deepening(who, habit) => format!("{} learns {}", surname(*who), habit.name),
            Self::Hire(operative) => format!("{} joins", operative.name),
        })
    }
}

impl Run {
    fn dice(&self, question: Question, turn: u32) -> Dice {
        Dice::new(self.code.seed, Stream::Run, &[question as u32, self.day() as u32, turn])
    }

    /// The first of today's shuffle of those cards that are open, and not held.
    fn draw<'a>(&self, cards: &'a [Card], question: Question) -> Vec<&'a Card> {
        let mut open: Vec<_> = cards.iter().filter(|card| card.tier <= self.code.tier).collect();
        self.dice(question, 0).shuffle(&mut open);
        open.retain(|card| self.rules.iter().all(|held| held.name != card.name));
        open.truncate(OFFERED);
        open
    }

    pub fn offers<'a>(&self, book: &Book<'a>) -> Vec<&'a Card> {
        self.draw(&book.run.house_rules, Question::Offers)
    }

    pub fn draft(&mut self, card: &Card) {
        if self.stage == Stage::Draft {
            self.rules.push(card.clone());
            self.stage = Stage::Contracts;
        }
    }

    /// From the easiest to the best rewarded. On the last night they differ only in their conditions.
    pub fn contracts(&self, book: &Book) -> Vec<Contract> {
        let small = self.a_deepening(book, 0);
        let large =
            self.a_hire(book).or_else(|| self.a_radio()).or_else(|| self.a_deepening(book, 2));
        let terms = book.run.asks_pct.into_iter().zip([None, small, large]);
        let mut contracts = Vec::new();
        for (condition, (pct, reward)) in
            self.draw(&book.run.conditions, Question::Conditions).into_iter().zip(terms)
        {
            let (pct, reward) =
                if self.is_on_its_last_night() { (100, None) } else { (pct, reward) };
            let take = self.take_asked(book, self.day(), Some(condition), pct);
            contracts.push(Contract {
                condition: condition.clone(),
                take,
                reward: reward.unwrap_or(Reward::Nothing),
            });
        }
        contracts
    }

    /// With the debt so far, and before any condition.
    pub fn last_nights_take(&self, book: &Book) -> u32 {
        self.take_asked(book, RUN_NIGHTS - 1, None, 100)
    }

    fn take_asked(&self, book: &Book, day: usize, condition: Option<&Card>, pct: u32) -> u32 {
        let is_the_last = day == RUN_NIGHTS - 1;
        let scale = |take: u32, pct: u32| (take * pct / 100).min(MOST_MONEY);
        let mut take = scale(scale(book.run.nights[day].take, self.crew_take_pct), pct);
        for change in self.cards(condition, is_the_last).flat_map(|card| &card.changes) {
            if let Change::TakePct(pct) = *change {
                take = scale(take, pct);
            }
        }
        let debt = if is_the_last { self.debt } else { 0 };
        (take + debt + ROUND_TAKE / 2).min(MOST_MONEY) / ROUND_TAKE * ROUND_TAKE
    }

    /// The seeds that a contract may be dealt from, in the order in which they are tried.
    pub fn candidate_seed(&self, contract: usize, attempt: u32) -> u64 {
        self.dice(Question::Seeds, 100 * contract as u32 + attempt).between(0, u32::MAX - 1).into()
    }

    pub fn has_radios_for_all(&self) -> bool {
        self.rules.iter().any(|rule| rule.changes.contains(&Change::Radios))
    }

    fn a_radio(&self) -> Option<Reward> {
        let without: Vec<_> =
            (0..self.staff.len()).filter(|&who| !self.staff[who].kit.radio).collect();
        let &who = self.dice(Question::Rewards, 0).pick(&without)?;
        (!self.has_radios_for_all()).then_some(Reward::Radio(who))
    }

    pub(super) fn a_deepening(&self, book: &Book, turn: u32) -> Option<Reward> {
        let mut unlearnt = Vec::new();
        for (who, hand) in self.staff.iter().enumerate() {
            let deeper = book.character(hand.operative.id()).into_iter().flat_map(|it| &it.deeper);
            unlearnt.extend(
                deeper.filter(|habit| !hand.kit.habits.contains(habit)).map(|it| (who, it)),
            );
        }
        let &(who, habit) = self.dice(Question::Rewards, 1 + turn).pick(&unlearnt)?;
        Some(Reward::Deepening(who, habit.clone()))
    }

    fn a_hire(&self, book: &Book) -> Option<Reward> {
        let is_free =
            |it: &&Operative| self.staff.iter().all(|hand| hand.operative.id() != it.id());
        let free: Vec<_> = book.operatives.iter().copied().filter(is_free).collect();
        let &operative = self.dice(Question::Rewards, 9).pick(&free)?;
        let is_hiring = HIRING_DAYS.contains(&self.day()) && self.staff.len() < DESKS;
        is_hiring.then(|| Reward::Hire(Box::new(operative.clone())))
    }

    /// `None` if it would be of no use.
    pub fn price(&self, book: &Book, spending: Spending) -> Option<u32> {
        let prices = book.run.prices;
        let (price, is_of_use) = match spending {
            Spending::Radio(who) => {
                (prices.radio, !self.staff.get(who)?.kit.radio && !self.has_radios_for_all())
            }
            Spending::Favor => (prices.favor, self.favors < MOST_FAVORS),
            Spending::LieLow(points) => {
                (prices.lie_low_a_point * points.min(self.heat), (1..=self.heat).contains(&points))
            }
        };
        (is_of_use && self.stage == Stage::Contracts).then_some(price)
    }

    /// False if it is of no use, or costs too much.
    pub fn spend(&mut self, book: &Book, spending: Spending) -> bool {
        let Some(price) = self.price(book, spending).filter(|&price| price <= self.cash) else {
            return false;
        };
        self.cash -= price;
        match spending {
            Spending::Radio(who) => self.staff[who].kit.radio = true,
            Spending::Favor => self.favors += 1,
            Spending::LieLow(points) => self.heat -= points,
        }
        true
    }
}
