//! Fair nights: before a campaign night is dealt, `planner` must have met its target on that seed.

use super::Bot;
use crate::content::{Content, Leeway, Skill};
use crate::sim::Tick;
use crate::sim::campaign::Agency;
use crate::sim::dispatch::{Night, Order, Origin, Setup};

pub const SEEDS_TRIED: u32 = 12;

/// A search that can be run a slice at a time.
pub struct FairSeedSearch {
    agency: Agency,
    leeway: Leeway,
    tried: u32,
    night: Night,
    /// The miss that came nearest.
    nearest: Option<Night>,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub seed: u64,
    /// `None` if the night is fair.
    pub advice: Option<Advice>,
}

/// What would have helped on the nearest miss.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// The skill most often wanted by the calls that were not closed clean.
    pub skill: Skill,
    /// It came in with heat, which could have been spent on envelopes.
    pub lie_low: bool,
}

impl FairSeedSearch {
    pub fn new(agency: &Agency, content: &Content, leeway: Leeway) -> Self {
        let night = open(agency.setup(content, agency.night_seed()), leeway);
        Self { agency: agency.clone(), leeway, tried: 0, night, nearest: None, verdict: None }
    }

    pub fn is_for(&self, agency: &Agency) -> bool {
        self.agency == *agency
    }

    /// Plays at most this many ticks.
    pub fn run(&mut self, ticks: Tick) {
        let events = &mut Vec::new();
        for _ in 0..ticks {
            if self.verdict.is_some() {
                return;
            }
            self.night.step(events);
            if let Some(order) = honest_order(&self.night) {
                let _ = self.night.order(order, events);
            }
            events.clear();
            if self.night.finish.is_some() {
                self.judge();
            }
        }
    }

    fn judge(&mut self) {
        if self.night.tally().met {
            self.verdict = Some(Verdict { seed: self.night.setup.seed, advice: None });
            return;
        }
        self.tried += 1;
        let next =
            Setup { seed: self.agency.spare_seed(self.tried), ..Setup::clone(&self.night.setup) };
        let missed = std::mem::replace(&mut self.night, open(next, self.leeway));

        let nearest =
            self.nearest.take().filter(|old| merit(old) >= merit(&missed)).unwrap_or(missed);
        if self.tried == SEEDS_TRIED {
            self.verdict =
                Some(Verdict { seed: nearest.setup.seed, advice: Some(advise(&nearest)) });
        }
        self.nearest = Some(nearest);
    }
}

/// `planner`'s order, except that it turns down a bribe: a night is not fair if it takes one.
pub fn honest_order(night: &Night) -> Option<Order> {
    match night.open.iter().find(|call| matches!(call.origin, Origin::Bribe(_))) {
        Some(bribe) => Some(Order::Refuse { call: bribe.id }),
        None => Bot::Planner.decide(night),
    }
}

fn open(setup: Setup, leeway: Leeway) -> Night {
    let mut night = Night::new(setup.into());
    night.order(Order::Leeway(leeway), &mut Vec::new()).expect("the content's leeways are valid");
    night
}

/// In dollars, with a point of heat at about what an envelope pays for it.
fn merit(night: &Night) -> i64 {
    i64::from(night.tally().take) - 50 * i64::from(night.heat)
}

fn advise(night: &Night) -> Advice {
    let failures =
        night.settled.iter().filter(|it| !it.outcome.is_clean() && !it.call.is_an_envelope());
    let wanted = |skill: &Skill| {
        failures.clone().filter(|it| night.template(&it.call).required.contains(skill)).count()
    };

    Advice {
        skill: Skill::ALL.into_iter().max_by_key(wanted).unwrap_or(Skill::Force),
        lie_low: night.setup.heat > 0,
    }
}
