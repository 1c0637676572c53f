//! The ways of taking one call, and what each is worth.

use arrayvec::ArrayVec;

use super::outlook::Outlook;
use super::sides::worth_to_the_story;
use crate::content::Skill;
use crate::sim::dispatch::{Call, Job, Night, RosterIndex};
use crate::sim::{Tick, seconds};

/// Points for an order that stands already, so that plans do not flicker.
const STANDING_ORDER: i64 = 20;

/// Points for a wound: the next night off, and each second left of this one.
const WOUND: i64 = 600;
const WOUND_A_SECOND: i64 = 8;
/// Points for a minute of anyone's time, and for a minute of a skill, shared among its holders.
const MINUTE_AWAY: i64 = 220;
const MINUTE_OF_A_SKILL: i64 = 60;
/// How long after the last call someone may still be wanted for it.
const LAST_DEPARTURE: Tick = seconds(30);

/// One operative on a call, or two on a two-hander.
#[derive(Clone)]
pub struct Crew {
    pub hands: ArrayVec<(RosterIndex, Job), 2>,
    pub lights: bool,
    /// Of closing the call, and of arriving too late, against leaving it alone.
    pub worth: i64,
    pub worth_if_late: i64,
}

pub fn crews(night: &Night, outlook: &Outlook, call: &Call) -> Vec<Crew> {
    let Some(story) = worth_to_the_story(night, call) else { return Vec::new() };
    let mut teams: Vec<ArrayVec<_, 2>> = Vec::new();
    for who in night.everyone() {
        if night.hands_wanted(call) == 1 {
            let assessment = night.assess(call, who);
            if assessment.qualifies() {
                teams.push(ArrayVec::from_iter([(who, assessment.job)]));
            }
            continue;
        }
        for partner in 0..who {
            let one = night.assess_with(call, who, Some(partner));
            let other = night.assess_with(call, partner, Some(who));
            if one.qualifies() && other.qualifies() {
                teams.push([(who, one.job), (partner, other.job)].into());
            }
        }
    }

    let heat_if_lost = night.heat_if_lost(call);
    let lost = outlook.worth(0, heat_if_lost);
    let mut crews = Vec::new();
    for hands in teams {
        let job = hands[0].1;
        let heat = night.heat_if_closed(call, &job);
        let mut extras = story;
        for (who, job) in &hands {
            extras -= cost_of_a_wound(night) * i64::from(job.wound_pct) / 100;
            if night.booking(*who) == Some(call) {
                extras += STANDING_ORDER;
            }
        }
        if night.setup.chapter.lights.is_some() {
            let lights: i32 = hands.iter().map(|(_, job)| job.lights_heat as i32).sum();
            crews.push(Crew {
                hands: hands.clone(),
                lights: true,
                worth: outlook.worth(job.pay, heat + lights) - lost + extras,
                worth_if_late: outlook.worth(0, heat_if_lost + lights) - lost,
            });
        }
        let worth = outlook.worth(job.pay, heat) - lost + extras;
        crews.push(Crew { hands, lights: false, worth, worth_if_late: 0 });
    }
    crews.retain(|crew| crew.worth > 0);
    crews
}

fn cost_of_a_wound(night: &Night) -> i64 {
    let left_s = night.setup.last_call().saturating_sub(night.now) / seconds(1);
    WOUND + WOUND_A_SECOND * i64::from(left_s)
}

/// Points for each minute that they are out, and so cannot take the calls still to land. Someone
/// whose skills few others have is missed more.
pub fn cost_of_absence(night: &Night, who: RosterIndex) -> i64 {
    let clean_rating = night.setup.rules.outcomes.clean_rating;
    let mut cost = MINUTE_AWAY;
    for skill in Skill::ALL {
        let is_skilled = |who: RosterIndex| {
            night.operative(who).skills[skill] >= clean_rating && !night.duties[who].is_wounded()
        };
        if is_skilled(who) {
            cost +=
                MINUTE_OF_A_SKILL / night.everyone().filter(|&it| is_skilled(it)).count() as i64;
        }
    }
    cost
}

/// The part of `from..until` in which a new call could want them.
pub fn time_missed(night: &Night, from: Tick, until: Tick) -> i64 {
    until.min(night.setup.last_call() + LAST_DEPARTURE).saturating_sub(from).into()
}
