//! What the story is worth to `planner`. In a choice it takes a side by the seed, and keeps its experts in.

use crate::sim::dispatch::{Call, Night, RosterIndex};
use crate::sim::{Dice, Stream, Tick};

/// Points for a story call, on top of its pay and heat.
const STORY: i64 = 1_500;
/// Points for each person in a rescue.
const PERSON: i64 = 200;
/// Points against a job that would keep an expert from the choice.
const EXPERT_AWAY: i64 = 1_200;

/// `None` for the side of a bribe that it has decided against.
pub fn worth_to_the_story(night: &Night, call: &Call) -> Option<i64> {
    let Some(rival) = night.rival(call) else {
        let matters = night.story(call).is_some() && !call.is_an_envelope();
        return Some(if matters { STORY } else { PERSON * i64::from(call.people().unwrap_or(0)) });
    };
    let favors_the_first = Dice::new(night.setup.seed, Stream::Bot, &[]).chance(50);
    if (call.id < rival.id) == favors_the_first {
        Some(2 * STORY)
    } else {
        night.needs_an_expert(call).then_some(STORY)
    }
}

/// Points for having them out until `free`.
pub fn cost_to_the_choice(night: &Night, who: RosterIndex, free: Tick) -> i64 {
    if night.would_miss_the_choice(who, free) { EXPERT_AWAY } else { 0 }
}
