//! A run's cards, as they bear on an order.

use super::habits::HabitSet;
use super::{Job, Night, RosterIndex, Setup};
use crate::content::{Card, Clause, Count, Effect, MAX_PAY};

const LONGEST_STREAK: usize = 10;

/// Of what a card's pay can depend on, as it was at the order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Counts {
    clean_streak: u8,
    at_hq: u8,
}

/// One card's part in a fee.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PayStep {
    /// A position among the night's cards.
    pub card: usize,
    pub pct: u32,
    /// With this card and those before it.
    pub pay: u32,
}

impl Setup {
    /// Each with the position of its card.
    pub fn clauses(&self) -> impl Iterator<Item = (usize, &Clause)> {
        let cards = self.house.iter().enumerate();
        cards.flat_map(|(index, card)| card.clauses.iter().map(move |clause| (index, clause)))
    }
}

impl Night {
    pub(super) fn clauses_in(&self, set: HabitSet) -> impl Iterator<Item = (usize, &Clause)> {
        let numbered = self.setup.clauses().enumerate();
        numbered.filter(move |&(bit, _)| set.overlaps(HabitSet::of_clause(bit))).map(|it| it.1)
    }

    pub(super) fn clauses_where(&self, holds: impl Fn(&Clause) -> bool) -> HabitSet {
        let mut set = HabitSet::default();
        for (bit, (_, clause)) in self.setup.clauses().enumerate() {
            if holds(clause) {
                set = set.union(HabitSet::of_clause(bit));
            }
        }
        set
    }

    /// Those that bear on the job, each with its position.
    pub fn cards_of(&self, job: &Job) -> impl Iterator<Item = (usize, &Card)> {
        let set = job.habits;
        let bears = move |index: usize| self.clauses_in(set).any(|(card, _)| card == index);
        self.setup.house.iter().enumerate().filter(move |&(index, _)| bears(index))
    }

    /// What one card's clauses give to the job.
    pub fn effects_of(&self, job: &Job, card: usize) -> impl Iterator<Item = Effect> {
        let own = self.clauses_in(job.habits).filter(move |it| it.0 == card);
        own.flat_map(|(_, clause)| clause.gives.iter().copied())
    }

    /// From the job's plain pay to its fee, for each card that changes it.
    pub fn pay_steps(&self, job: &Job) -> impl Iterator<Item = PayStep> {
        let (job, mut pay) = (*job, job.plain_pay);
        (0..self.setup.house.len()).filter_map(move |card| {
            let mut pct = 100;
            for effect in self.effects_of(&job, card) {
                pct = (pct * factor_pct(effect, job.counts) / 100).min(MOST_PCT);
            }
            pay = (u64::from(pay) * u64::from(pct) / 100).min(MAX_PAY.into()) as u32;
            (pct != 100).then_some(PayStep { card, pct, pay })
        })
    }

    /// As [`Count::CleanStreak`] has it.
    pub fn clean_streak(&self) -> usize {
        let latest_first = self.settled.iter().rev();
        let cases = latest_first.filter(|it| !it.call.is_an_envelope() && !it.outcome.is_sold());
        cases.take(LONGEST_STREAK).take_while(|it| it.outcome.is_clean()).count()
    }

    pub(super) fn counts(&self, who: RosterIndex) -> Counts {
        if self.setup.house.is_empty() {
            return Counts::default();
        }
        let at_hq = self.everyone().filter(|&other| other != who && self.is_at_hq(other)).count();
        Counts { clean_streak: self.clean_streak() as u8, at_hq: at_hq as u8 }
    }
}

/// However a mod piles them up, one card scales a fee by no more than this.
const MOST_PCT: u32 = 3_000;

fn factor_pct(effect: Effect, counts: Counts) -> u32 {
    match effect {
        Effect::PayPct(pct) => pct,
        Effect::PayPer(Count::CleanStreak, pct) => 100 + pct * u32::from(counts.clean_streak),
        Effect::PayPer(Count::AtHq, pct) => 100 + pct * u32::from(counts.at_hq),
        _ => 100,
    }
}
