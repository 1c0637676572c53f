//! Players for `simulate`, the ladder and the benchmark. They give the same orders as a person,
//! use only what the HUD shows, and think between orders.

mod career;
mod fair_seed;
mod first_lesson;
mod lazy;
mod planner;
mod proof;
mod reader;
mod reference;
mod runner;
mod shopper;
#[cfg(test)]
mod tests;
mod tricks;

use std::cmp::Reverse;
use std::sync::Arc;

pub use career::Career;
#[cfg(test)]
pub use fair_seed::honest_order;
pub use fair_seed::{Advice, FairSeedSearch, SEEDS_TRIED, Verdict};
pub use first_lesson::first_lesson;
pub use proof::Proof;
pub use reference::{References, reference};
pub use runner::{Drafter, Judgement, PlayedRun, RunBot};
pub use shopper::{Item, Shopper};

use super::dispatch::{Call, Event, Night, Order, Recorder, RosterIndex, Setup, Tape, Timing};
use super::{Dice, Stream, Tick, seconds};
use crate::content::Leeway;
use lazy::Appetite;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bot {
    Idle,
    Careless,
    Steady,
    Green,
    Greedy,
    Cautious,
    Needy,
    Reader,
    Planner,
}

/// A bot, its difficulty, and how often it looks at the desk. It gives at most one order each time.
#[derive(Clone, Copy)]
pub struct PacedBot {
    pub bot: Bot,
    pub thinks: Tick,
    pub leeway: Leeway,
    /// What it never buys.
    pub shuns: Option<Item>,
}

impl Bot {
    pub const ALL: [Self; 9] = [
        Self::Idle,
        Self::Careless,
        Self::Steady,
        Self::Green,
        Self::Greedy,
        Self::Cautious,
        Self::Needy,
        Self::Reader,
        Self::Planner,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Careless => "careless",
            Self::Steady => "steady",
            Self::Green => "green",
            Self::Greedy => "greedy",
            Self::Cautious => "cautious",
            Self::Needy => "needy",
            Self::Reader => "reader",
            Self::Planner => "planner",
        }
    }

    pub fn at_its_own_pace(self) -> PacedBot {
        let thinks = seconds(if self == Self::Careless { 6 } else { 3 });
        PacedBot { bot: self, thinks, leeway: Leeway::NORMAL, shuns: None }
    }

    pub fn decide(self, night: &Night) -> Option<Order> {
        self.at_its_own_pace().decide(night)
    }

    pub fn play(self, setup: Arc<Setup>) -> Played {
        self.play_until(setup, |_, _| false)
    }

    pub fn play_until(
        self,
        setup: Arc<Setup>,
        stop: impl FnMut(&Night, &[Event]) -> bool,
    ) -> Played {
        self.at_its_own_pace().play_until(setup, stop)
    }
}

impl PacedBot {
    /// The order for this tick, if any.
    pub fn decide(self, night: &Night) -> Option<Order> {
        if !night.now.is_multiple_of(self.thinks) || night.finish.is_some() {
            return None;
        }
        let favor = || self.wants_favor(night).then_some(Order::Favor { armed: true });
        let send = |(call, operative): (&Call, _)| Order::Send {
            call: call.id,
            operative,
            long_shot: false,
        };
        let order = match self.bot {
            Bot::Idle => None,
            Bot::Careless => careless(night).map(send),
            Bot::Steady => steady(night).map(send),
            Bot::Green => lazy::choose(night, Appetite::None),
            Bot::Greedy => lazy::choose(night, Appetite::All),
            Bot::Cautious => lazy::choose(night, Appetite::WhileCool),
            Bot::Needy => lazy::choose(night, Appetite::WhileBehind),
            Bot::Reader => reader::choose(night),
            Bot::Planner => planner::choose(night, self.thinks),
        };
        let plays_tricks = matches!(self.bot, Bot::Reader | Bot::Planner);
        let trick = plays_tricks.then(|| tricks::choose(night, order, self.thinks)).flatten();
        trick.or(order).or_else(favor)
    }

    /// `steady`, `reader` and the lazy bots arm a favor at once. `planner` picks its own moment.
    fn wants_favor(self, night: &Night) -> bool {
        let is_hasty = match self.bot {
            Bot::Idle | Bot::Careless | Bot::Planner => false,
            Bot::Steady | Bot::Green | Bot::Greedy | Bot::Cautious | Bot::Needy | Bot::Reader => {
                true
            }
        };
        is_hasty && night.favors > 0 && !night.is_favor_armed
    }

    /// Plays until the night ends or `stop`, which sees each tick and its events, says so.
    pub fn play_until(
        self,
        setup: Arc<Setup>,
        mut stop: impl FnMut(&Night, &[Event]) -> bool,
    ) -> Played {
        let mut night = Night::new(setup);
        let (mut recorder, mut events) = (Recorder::default(), Vec::new());
        if self.leeway != Leeway::NORMAL {
            let taken = recorder.order(&mut night, Order::Leeway(self.leeway), &mut events);
            debug_assert_eq!(taken, Ok(()), "the content's leeways are valid");
        }
        loop {
            events.clear();
            recorder.step(&mut night, &mut events);
            if let Some(order) = self.decide(&night) {
                let taken = recorder.order(&mut night, order, &mut events);
                debug_assert_eq!(taken, Ok(()), "bots check before they order");
            }
            if stop(&night, &events) || night.finish.is_some() {
                return Played { tape: recorder.tape(&night), night };
            }
        }
    }
}

pub struct Played {
    pub night: Night,
    pub tape: Tape,
}

/// The oldest call, and anyone who can be sent.
fn careless(night: &Night) -> Option<(&Call, RosterIndex)> {
    night.waiting().find_map(|call| {
        let sendable: Vec<_> =
            night.everyone().filter(|&who| night.assess(call, who).can_send()).collect();
        let whim = Dice::new(night.now.into(), Stream::Bot, &[call.id]).pick(&sendable).copied();
        Some((call, whim?))
    })
}

/// The nearest deadline that can be met, and the best match at HQ.
fn steady(night: &Night) -> Option<(&Call, RosterIndex)> {
    let best_match = |call| {
        night
            .everyone()
            .map(|who| (who, night.assess(call, who)))
            .filter(|(_, assessment)| assessment.can_send() && assessment.timing == Timing::InTime)
            // A two-hander can be met only if the second can follow.
            .filter(|(_, it)| {
                night.hands_wanted(call) == 1 || it.partner.is_some_and(|who| night.is_on_call(who))
            })
            .min_by_key(|(_, assessment)| Reverse((assessment.job.grade, assessment.job.pay)))
            .map(|(who, _)| (call, who))
    };
    night
        .waiting()
        .filter(|call| !call.is_an_envelope())
        .filter_map(best_match)
        .min_by_key(|(call, _)| call.deadline)
}
