//! The night's choice: two story calls that one expert cannot both reach, or a call and a bribe.

use super::{Call, Event, Loss, Night, RosterIndex, Side, StoryCall};
use crate::content::{MAX_RATING, Skill};
use crate::sim::{Tick, seconds};

/// An expert who is free this long after the choice lands can still get there.
const GRACE: Tick = seconds(22);
/// At any speed, the desk has stopped for a choice within this of its landing.
const FRESH: Tick = seconds(1) / 10;

impl Night {
    pub fn side(&self, call: &Call) -> Option<&Side> {
        self.story(call)?.side.as_ref()
    }

    /// The other side of its choice, while that is open.
    pub fn rival(&self, call: &Call) -> Option<&Call> {
        self.side(call)?;
        self.open.iter().find(|other| other.id != call.id && self.side(other).is_some())
    }

    /// Whether a choice has only just landed, with nobody sent to either side.
    pub fn has_a_fresh_choice(&self) -> bool {
        let is_fresh = |call: &&Call| {
            self.side(call).is_some() && self.now < call.landed + FRESH && !self.is_taken_on(call)
        };
        self.open.iter().filter(is_fresh).count() == 2
    }

    /// The rating that a required skill must have, short of a long shot.
    pub fn least_rating(&self, call: &Call) -> u8 {
        if self.needs_an_expert(call) { MAX_RATING } else { 1 }
    }

    pub fn needs_an_expert(&self, call: &Call) -> bool {
        self.story(call).and_then(StoryCall::expertise).is_some()
    }

    /// When two calls will land that need an expert, and in what. The briefing has told as much.
    pub fn coming_need(&self) -> Option<(Tick, Skill)> {
        let need = |call: &StoryCall| Some((self.setup.tick_at(call.at), call.expertise()?));
        self.setup.story.iter().find_map(need).filter(|&(at, _)| self.now < at)
    }

    pub fn experts(&self, skill: Skill) -> impl Iterator<Item = RosterIndex> + Clone {
        self.everyone().filter(move |&who| {
            self.operative(who).skills[skill] == MAX_RATING && !self.duties[who].is_wounded()
        })
    }

    /// Whether being out until `free` would keep one of the first two experts from the choice.
    pub fn would_miss_the_choice(&self, who: RosterIndex, free: Tick) -> bool {
        let Some((lands, skill)) = self.coming_need() else { return false };
        free > lands + GRACE && self.experts(skill).take(2).any(|expert| expert == who)
    }

    /// The agency cannot work for both sides of a bribe.
    pub(super) fn opposed_rival(&self, call: &Call) -> Option<&Call> {
        self.rival(call).filter(|_| !self.needs_an_expert(call))
    }

    /// Work on `call` has begun.
    pub(super) fn give_up_its_rival(&mut self, call: &Call, events: &mut Vec<Event>) {
        if let Some(&rival) = self.opposed_rival(call) {
            self.lose(rival, Loss::Refused, events);
        }
    }
}
