//! How a bot gets through a run's days: what it drafts, buys and signs.

use std::cmp::Reverse;

use super::{Bot, PacedBot, Played, Proof};
use crate::content::{Card, OFFERED, RUN_NIGHTS};
use crate::sim::dispatch::{Event, Night, Setup};
use crate::sim::run::{Book, Contract, Deal, Reward, Run, Spending, Stage};
use crate::sim::{Dice, Stream};

/// Nights that it plays in its head for each rule, and for each contract.
const TRIALS: u32 = 6;
/// Clear of every candidate seed.
const FIRST_TRIAL_SEED: u64 = 1 << 40;
/// Per cent of a trial's take that is lost for each point of heat over the limit.
const OVER_THE_LIMIT_PCT: i64 = 3;
/// What things are worth, in per cent of the last night's take.
const HIRE_PCT: i64 = 9;
const SMALL_REWARD_PCT: i64 = 3;
const MET_NIGHT_PCT: i64 = 3;
const STRIKE_PCT: [i64; 3] = [6, 14, 100];
/// It lies low down to this before it buys anything else.
const COMFORTABLE_HEAT: u32 = 10;

/// By their mean gain in `planner`'s trials, the best first. Any other comes last.
const RANKING: &[&str] = &[
    "Plain Cars",
    "Ward Boss",
    "Card Table",
    "Second Ledger",
    "Two-Way Sets",
    "Quiet Money",
    "Brass Knuckles",
    "Night Cab",
    "Yellow Pages",
    "Regulars",
    "Danger Money",
    "Straight On",
    "Bagman",
    "Please Hold",
    "Siren",
    "Back Door",
    "Good Name",
    "The Marker",
    "Taxi Meter",
    "Tip-Off",
    "Hush Money",
    "Cat's Eyes",
    "Night Operator",
    "Press Card",
    "Cab Stand",
    "Black Book",
    "Lookout",
    "The Shyster",
    "Hard Bargain",
    "Fuse Puller",
    "Double Billing",
    "The Competition",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drafter {
    /// Tries each rule on its own crew and build, against the adversary.
    Judging,
    Ranking,
    Random,
}

#[derive(Clone, Copy)]
pub struct RunBot {
    pub player: PacedBot,
    pub drafter: Drafter,
    /// The position of the contract that it always signs. With none, it judges.
    pub always_signs: Option<usize>,
}

/// The names on offer at a draft, each with its worth.
pub type Judgement = Vec<(String, i64)>;

pub struct PlayedRun {
    pub run: Run,
    pub nights: Vec<Played>,
    pub judgements: Vec<Judgement>,
}

impl Drafter {
    pub const ALL: [Self; 3] = [Self::Judging, Self::Ranking, Self::Random];

    pub fn name(self) -> &'static str {
        match self {
            Self::Judging => "judging",
            Self::Ranking => "ranking",
            Self::Random => "random",
        }
    }
}

impl RunBot {
    pub fn new(player: PacedBot, drafter: Drafter) -> Self {
        Self { player, drafter, always_signs: None }
    }

    /// Until the run is over, or has had so many nights.
    pub fn play(
        self,
        run: Run,
        book: &Book,
        most_nights: usize,
        mut watch: impl FnMut(&Night, &[Event]),
    ) -> PlayedRun {
        let mut played = PlayedRun { run, nights: Vec::new(), judgements: Vec::new() };
        while played.nights.len() < most_nights
            && let Some(setup) =
                self.sign_for_tonight(&mut played.run, book, &mut played.judgements)
        {
            let night = self.player.play_until(setup.into(), |night, events| {
                watch(night, events);
                false
            });
            played.run.settle(&night.night, book);
            played.nights.push(night);
        }
        played
    }

    /// Drafts, shops and signs. `None` if the run is over.
    pub fn sign_for_tonight(
        self,
        run: &mut Run,
        book: &Book,
        judgements: &mut Vec<Judgement>,
    ) -> Option<Setup> {
        if run.stage != Stage::Draft {
            return None;
        }
        self.draft(run, book, judgements);
        shop(run, book);
        let (contract, deal) = self.choose_a_contract(run, book);
        let setup = run.setup(book, Some(&contract.condition), deal.seed, deal.take);
        run.sign(contract, deal);
        Some(setup)
    }

    fn draft(self, run: &mut Run, book: &Book, judgements: &mut Vec<Judgement>) {
        let offers = run.offers(book);
        let choice = match self.drafter {
            Drafter::Random => {
                Dice::new(run.code.seed, Stream::Bot, &[run.day() as u32]).below(offers.len())
            }
            Drafter::Ranking => {
                let rank = |card: &Card| RANKING.iter().position(|name| *name == card.name);
                (0..offers.len())
                    .min_by_key(|&it| rank(offers[it]).unwrap_or(usize::MAX))
                    .unwrap_or(0)
            }
            Drafter::Judging => {
                let worths: Vec<_> = offers
                    .iter()
                    .map(|card| (card.name.clone(), self.worth(run, book, card)))
                    .collect();
                let best = (0..worths.len()).min_by_key(|&it| Reverse(worths[it].1));
                judgements.push(worths);
                best.unwrap_or(0)
            }
        };
        run.draft(offers[choice]);
    }

    /// The mean take of some short nights with the card, less for ending over the heat.
    fn worth(self, run: &Run, book: &Book, card: &Card) -> i64 {
        let mut total = 0;
        for trial in 0..TRIALS {
            let has_the_adversary = trial as usize % RUN_NIGHTS <= run.day() + 1;
            let house = run.cards(Some(card), has_the_adversary).cloned().collect();
            let mut setup = run.setup_under(book, house, trial_seed(run, trial), 0);
            setup.chapter.last_call = book.run.nights[0].last_call;
            setup.heat = COMFORTABLE_HEAT;
            setup.heard = None;
            let night = self.try_out(setup);
            let over = (i64::from(night.heat) - i64::from(night.heat_limit()) + 1).max(0);
            let take = i64::from(night.tally().take) - i64::from(night.debt());
            total += take * (100 - OVER_THE_LIMIT_PCT * over).max(0) / 100;
        }
        total / i64::from(TRIALS)
    }

    fn try_out(self, setup: Setup) -> Night {
        self.player.play_until(setup.into(), |_, _| false).night
    }

    fn choose_a_contract(self, run: &Run, book: &Book) -> (Contract, Deal) {
        let mut proved = Vec::new();
        for (position, contract) in run.contracts(book).into_iter().enumerate() {
            if self.always_signs.is_none_or(|only| only.min(OFFERED - 1) == position) {
                let deal = Proof::new(run, book, position, &contract).finish();
                proved.push((contract, deal));
            }
        }
        if proved.len() > 1 {
            proved.sort_by_cached_key(|(contract, deal)| {
                Reverse(self.prospect(run, book, contract, *deal))
            });
        }
        proved.swap_remove(0)
    }

    /// In dollars of the last night's take.
    fn prospect(self, run: &Run, book: &Book, contract: &Contract, deal: Deal) -> i64 {
        let met_pct = self.chance_pct(run, book, contract, deal);
        let debt = i64::from(contract.take - deal.take);
        let one_pct = i64::from(run.last_nights_take(book)) / 100;
        if run.is_on_its_last_night() {
            return if debt > 0 { -debt } else { met_pct };
        }
        let reward_pct = match contract.reward {
            Reward::Nothing => 0,
            Reward::Radio(_) | Reward::Deepening(..) => SMALL_REWARD_PCT,
            Reward::Hire(_) => HIRE_PCT,
        };
        let to_spare = book.run.strikes - run.strikes();
        let strike_pct = STRIKE_PCT[STRIKE_PCT.len().saturating_sub(to_spare as usize)];
        one_pct * (met_pct * (reward_pct + MET_NIGHT_PCT) - (100 - met_pct) * strike_pct) / 100
            - debt
    }

    /// `planner` has the proof to go by. Anyone else tries the contract on other seeds.
    fn chance_pct(self, run: &Run, book: &Book, contract: &Contract, deal: Deal) -> i64 {
        if self.player.bot == Bot::Planner {
            return if deal.is_proved { 100 } else { 0 };
        }
        let is_met = |&trial: &u32| {
            let setup =
                run.setup(book, Some(&contract.condition), trial_seed(run, trial), deal.take);
            self.try_out(setup).tally().met
        };
        100 * (0..TRIALS).filter(is_met).count() as i64 / i64::from(TRIALS)
    }
}

fn trial_seed(run: &Run, trial: u32) -> u64 {
    (FIRST_TRIAL_SEED + u64::from(trial) + 100 * run.day() as u64).wrapping_add(run.code.seed << 10)
}

fn shop(run: &mut Run, book: &Book) {
    let floor = if run.is_on_its_last_night() { 0 } else { COMFORTABLE_HEAT };
    while run.heat > floor && run.spend(book, Spending::LieLow(1)) {}
    if run.is_on_its_last_night() || run.strikes() > 0 {
        while run.spend(book, Spending::Favor) {}
    }
    for who in 0..run.staff.len() {
        run.spend(book, Spending::Radio(who));
    }
}
