//! The figures every night shares. `assets/data/rules.ron` explains each.

use datafile::{Invalid, Validate, ensure, within};
use serde::{Deserialize, Serialize};

use super::{MAX_RATING, Place, Template, TimeOfDay};

pub const MAX_HEAT: u32 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub calls: CallRules,
    pub travel: TravelRules,
    pub outcomes: OutcomeRules,
    pub heat: HeatRules,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CallRules {
    pub first_s: u32,
    pub gap_jitter_s: u32,
    pub priority_pct: (u32, u32),
    pub priority_peak: TimeOfDay,
    pub priority_timer_pct: u32,
    pub slack_s: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TravelRules {
    pub base_s: u32,
    pub block_s: u32,
    pub traffic_pct: (u32, u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OutcomeRules {
    pub clean_rating: u8,
    pub expert_work_pct: u32,
    pub bonus_pay_pct: u32,
    pub long_shot_pct: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeatRules {
    pub lost: u32,
    pub lost_priority: u32,
    pub clean_relief: u32,
    pub decay_every_s: u32,
    pub watched_from: u32,
    pub hot_from: u32,
    pub burnt_from: u32,
    pub watched_timer_pct: u32,
    pub bar_pct: u32,
    pub notice_s: u32,
}

impl Rules {
    /// To reach the nearest place, with the slack.
    fn time_needed_s(&self, places: &[Place]) -> u32 {
        let nearest = places.iter().map(|place| place.at.blocks_from_hq()).min().unwrap_or(0);
        let trip_s = self.travel.base_s + self.travel.block_s * nearest;
        (trip_s * self.travel.traffic_pct.1).div_ceil(100) + self.calls.slack_s
    }

    /// The least that a template can have, and pass [`Self::check_reach`].
    pub fn shortest_timer_s(&self, places: &[Place]) -> u32 {
        let shortening = self.calls.priority_timer_pct * self.heat.watched_timer_pct;
        (self.time_needed_s(places) * 10_000).div_ceil(shortening)
    }

    /// Every template must have somewhere to land, even as a PRIORITY call while Watched.
    pub fn check_reach(&self, templates: &[Template], places: &[Place]) -> Result<(), Invalid> {
        let needed_s = self.time_needed_s(places);
        templates.iter().try_for_each(|Template { code, timer_s, .. }| {
            let shortest_s =
                timer_s * self.calls.priority_timer_pct * self.heat.watched_timer_pct / 10_000;
            ensure(
                shortest_s >= needed_s,
                format_args!(
                    "the timer of {code} in calls.ron can shrink to {shortest_s} s, \
                     but rules.ron asks for {needed_s} s to reach the nearest place"
                ),
            )
        })
    }
}

impl Validate for Rules {
    fn validate(&self) -> Result<(), Invalid> {
        let Self { calls, travel, outcomes, heat } = self;
        within("calls.first_s", calls.first_s, 1..=600)?;
        within("calls.gap_jitter_s", calls.gap_jitter_s, 0..=600)?;
        within("calls.priority_pct", calls.priority_pct.0, 0..=100)?;
        within("calls.priority_pct", calls.priority_pct.1, 0..=100)?;
        calls.priority_peak.check("calls.priority_peak")?;
        within("calls.priority_timer_pct", calls.priority_timer_pct, 1..=100)?;
        within("calls.slack_s", calls.slack_s, 0..=600)?;

        within("travel.base_s", travel.base_s, 1..=60)?;
        within("travel.block_s", travel.block_s, 1..=60)?;
        let (lightest, heaviest) = travel.traffic_pct;
        within("the first travel.traffic_pct", lightest, 10..=300)?;
        within("the second travel.traffic_pct", heaviest, lightest..=300)?;

        within("outcomes.clean_rating", outcomes.clean_rating, 1..=MAX_RATING)?;
        within("outcomes.expert_work_pct", outcomes.expert_work_pct, 10..=100)?;
        within("outcomes.bonus_pay_pct", outcomes.bonus_pay_pct, 0..=300)?;
        within("outcomes.long_shot_pct", outcomes.long_shot_pct, 0..=100)?;

        within("heat.lost", heat.lost, 0..=MAX_HEAT)?;
        within("heat.lost_priority", heat.lost_priority, 0..=MAX_HEAT)?;
        within("heat.clean_relief", heat.clean_relief, 0..=MAX_HEAT)?;
        within("heat.decay_every_s", heat.decay_every_s, 1..=3_600)?;
        within("heat.watched_from", heat.watched_from, 1..=MAX_HEAT)?;
        within("heat.hot_from", heat.hot_from, heat.watched_from..=MAX_HEAT)?;
        within("heat.burnt_from", heat.burnt_from, heat.hot_from..=MAX_HEAT)?;
        within("heat.watched_timer_pct", heat.watched_timer_pct, 1..=100)?;
        within("heat.bar_pct", heat.bar_pct, 0..=100)?;
        within("heat.notice_s", heat.notice_s, 1..=590)
    }
}
