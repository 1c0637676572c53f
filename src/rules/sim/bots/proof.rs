//! Before a contract is signed, `planner` must have met it with the player's own build.

use super::Bot;
use crate::sim::Tick;
use crate::sim::dispatch::{Night, Setup};
use crate::sim::run::{Book, Contract, Deal, ROUND_TAKE, Run};

/// More would hand a weak build a lucky night.
const SEEDS_TRIED: u32 = 3;
/// If none of those ends under the heat, up to this many more are played with no eye on the take.
const CAUTIOUS_TRIES: u32 = 6;

/// A search that can be run a slice at a time.
pub struct Proof {
    asked: u32,
    /// Those still to be tried, the next last.
    seeds: Vec<u64>,
    night: Night,
    /// Of the tries that ended under the heat.
    best: Option<Deal>,
    pub deal: Option<Deal>,
}

impl Proof {
    /// `position` is the contract's among today's.
    pub fn new(run: &Run, book: &Book, position: usize, contract: &Contract) -> Self {
        let seed = |attempt| run.candidate_seed(position, attempt);
        let setup = run.setup(book, Some(&contract.condition), seed(0), contract.take);
        let seeds = (1..SEEDS_TRIED + CAUTIOUS_TRIES).rev().map(seed).collect();
        Self {
            asked: contract.take,
            seeds,
            night: Night::new(setup.into()),
            best: None,
            deal: None,
        }
    }

    pub fn heat_limit(&self) -> u32 {
        self.night.heat_limit()
    }

    pub fn finish(mut self) -> Deal {
        loop {
            self.run(Tick::MAX);
            if let Some(deal) = self.deal {
                return deal;
            }
        }
    }

    /// Plays at most this many ticks.
    pub fn run(&mut self, ticks: Tick) {
        let events = &mut Vec::new();
        for _ in 0..ticks {
            if self.deal.is_some() {
                return;
            }
            self.night.step(events);
            if let Some(order) = Bot::Planner.decide(&self.night) {
                let _ = self.night.order(order, events);
            }
            events.clear();
            if self.night.finish.is_some() {
                self.judge();
            }
        }
    }

    fn judge(&mut self) {
        let (night, tally) = (&self.night, self.night.tally());
        let seed = night.setup.seed;
        if tally.heat < night.heat_limit() && night.now >= night.setup.last_call() {
            let owed = if night.setup.is_the_last_of_a_run() { night.debt() } else { 0 };
            let take = (tally.take.saturating_sub(owed) / ROUND_TAKE * ROUND_TAKE).min(self.asked);
            if self.best.is_none_or(|best| take > best.take) {
                self.best = Some(Deal { seed, take, is_proved: true });
            }
        }
        let is_cautious = self.seeds.len() <= CAUTIOUS_TRIES as usize;
        if let Some(best) = self.best.filter(|best| best.take == self.asked || is_cautious) {
            self.deal = Some(best);
            return;
        }
        let Some(next) = self.seeds.pop() else {
            self.deal = Some(Deal { seed, take: self.asked, is_proved: false });
            return;
        };
        let mut setup = Setup { seed: next, ..Setup::clone(&night.setup) };
        if let Some(target) = setup.chapter.target.as_mut().filter(|_| is_cautious) {
            target.take = 0;
        }
        self.night = Night::new(setup.into());
    }
}
