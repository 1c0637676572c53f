//! Who could still take a waiting call, and what an order for another call would do to that.

use super::{Call, Duty, Grade, Homecoming, Night, Preview, RosterIndex, StoryCall, Timing};
use crate::sim::{Tick, seconds};

/// About what a story call's timer leaves, beyond the drive to it.
const CALLERS_PATIENCE: Tick = seconds(20);

/// The best that any order for a call could still do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Nobody,
    LongShot,
    Lights,
    /// Someone who qualifies may get there in time.
    Ordinary,
}

/// What one operative could do for a call, once their other orders are carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Hope {
    None,
    /// It hangs on the traffic, or on running the lights.
    Slim,
    Rough,
    Clean,
}

/// A call's three best hopes, the best first. That is enough for a two-hander less any one of them.
#[derive(Clone, Copy, Debug)]
pub struct Hopes([(Hope, Option<RosterIndex>); 3]);

/// What an order does to another call, from the least harm to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Toll {
    RoughHands,
    AtRisk,
    /// It and another call are left to the same person, who cannot take both.
    OneOfTwo,
    OutOfReach,
}

impl Hopes {
    const NONE: Self = Self([(Hope::None, None); 3]);

    fn add(&mut self, hope: Hope, who: RosterIndex) {
        if hope > self.0[2].0 {
            self.0[2] = (hope, Some(who));
            self.0.sort_unstable_by(|one, other| other.cmp(one));
        }
    }

    fn replacing(self, who: RosterIndex, hope: Hope) -> Self {
        let mut hopes = Self::NONE;
        for (kept, other) in self.0 {
            if let Some(other) = other.filter(|&other| other != who) {
                hopes.add(kept, other);
            }
        }
        hopes.add(hope, who);
        hopes
    }

    /// The one person who could take it, if there is just one.
    fn only_hand(self) -> Option<RosterIndex> {
        self.0[0].1.filter(|_| self.0[1].0 == Hope::None)
    }

    /// A pair is as good as its weaker hand.
    fn for_hands(self, hands: usize) -> Hope {
        self.0[hands.saturating_sub(1)].0
    }
}

impl Night {
    pub fn reach(&self, call: &Call) -> Reach {
        let mut best_two = [Reach::Nobody; 2];
        for who in self.everyone() {
            best_two[0] = best_two[0].max(self.reach_of(call, who));
            best_two.sort_unstable();
        }
        if self.hands_wanted(call) > 1 { best_two[0] } else { best_two[1] }
    }

    fn reach_of(&self, call: &Call, who: RosterIndex) -> Reach {
        let Some(preview) = self.preview(call, who) else { return Reach::Nobody };
        let may_arrive = preview.timing != Timing::TooLate;
        if !preview.assessment.qualifies() {
            let may_try = may_arrive && preview.assessment.excluded.is_none();
            return if may_try { Reach::LongShot } else { Reach::Nobody };
        }
        if may_arrive {
            return Reach::Ordinary;
        }
        match self.preview_with_lights(call, who) {
            Some(quicker) if quicker.timing != Timing::TooLate => Reach::Lights,
            _ => Reach::Nobody,
        }
    }

    /// Everyone keeps their booking.
    pub fn hopes(&self, call: &Call) -> Hopes {
        let mut hopes = Hopes::NONE;
        for who in self.everyone() {
            let other_booking = self.booking(who).filter(|booked| booked.id != call.id);
            let first = other_booking.and_then(|it| Some((it, self.preview_of_booking(who)?)));
            hopes.add(self.hope(call, who, first.filter(|it| it.1.timing != Timing::TooLate)), who);
        }
        hopes
    }

    /// What `other`, which has these hopes, would lose by the order that `preview` is of.
    pub fn toll(
        &self,
        (call, who, preview): (&Call, RosterIndex, Preview),
        other: &Call,
        hopes: Hopes,
    ) -> Option<Toll> {
        let hands = self.hands_wanted(other);
        let hope_after = self.hope(other, who, Some((call, preview)));
        match (hopes.for_hands(hands), hopes.replacing(who, hope_after).for_hands(hands)) {
            (before, after) if after >= before => None,
            (_, Hope::None) => Some(Toll::OutOfReach),
            (_, Hope::Slim) => Some(Toll::AtRisk),
            _ => Some(Toll::RoughHands),
        }
    }

    /// Whether the order would leave two other calls to one person, who cannot take both.
    pub fn leaves_one_of_two(
        &self,
        (call, who, preview): (&Call, RosterIndex, Preview),
        others: [(&Call, Hopes); 2],
    ) -> bool {
        let [one, other] = others.map(|(other, hopes)| {
            let could_go = hopes.0.iter().any(|&(_, hand)| hand == Some(who));
            let hope =
                if could_go { self.hope(other, who, Some((call, preview))) } else { Hope::None };
            hopes.replacing(who, hope).only_hand()
        });
        let Some(hand) = one.filter(|&hand| other == Some(hand) && hand != who) else {
            return false;
        };
        let was_so_already = others.iter().all(|(_, hopes)| hopes.only_hand().is_some());
        let can_follow = |first: &Call, second| {
            self.hope(second, hand, self.preview(first, hand).map(|it| (first, it))) > Hope::Slim
        };
        let [(one, _), (other, _)] = others;
        !was_so_already && !can_follow(one, other) && !can_follow(other, one)
    }

    /// The announced caller who would find nobody else with their skills, if `who` were out until `free`.
    pub fn caller_left_waiting(&self, who: RosterIndex, free: Tick) -> Option<&StoryCall> {
        let (lands, story) = self.story_to_come().next()?;
        let required = &self.setup.template_at(story.template).required;
        let is_able = |who| required.iter().all(|&skill| self.operative(who).skills[skill] > 0);
        let is_back = |other| {
            let booked = self.preview_of_booking(other).map(|preview| preview.back);
            let free = booked.or(self.free_in(other).map(|(eta, _)| eta));
            free.is_some_and(|eta| self.now + eta.likeliest() <= lands + CALLERS_PATIENCE)
        };
        let has_another =
            self.everyone().any(|other| other != who && is_able(other) && is_back(other));
        (is_able(who) && is_back(who) && free > lands + CALLERS_PATIENCE && !has_another)
            .then_some(story)
    }

    fn hope(&self, call: &Call, who: RosterIndex, first: Option<(&Call, Preview)>) -> Hope {
        let start = match first {
            Some((first, preview)) => {
                Some((preview.back, self.after_work(first, who, &preview.assessment.job).1))
            }
            None => self.free_in(who),
        };
        let leaving = |lights| self.preview_leaving(call, who, lights, start?);
        let Some(preview) = leaving(false).filter(|it| it.assessment.qualifies()) else {
            return Hope::None;
        };
        match preview.timing {
            Timing::InTime if preview.assessment.job.grade == Grade::Clean => Hope::Clean,
            Timing::InTime => Hope::Rough,
            Timing::DependsOnTraffic => Hope::Slim,
            Timing::TooLate if leaving(true).is_some_and(|it| it.timing != Timing::TooLate) => {
                Hope::Slim
            }
            Timing::TooLate => Hope::None,
        }
    }

    /// The last tick at which someone who is free now could leave and be sure to arrive.
    pub fn last_safe_moment(&self, call: &Call) -> Option<Tick> {
        let previews = self.everyone().filter_map(|who| self.preview(call, who));
        let safe = previews.filter(|it| it.assessment.can_send() && it.timing == Timing::InTime);
        safe.map(|preview| call.deadline - preview.arrives.latest).max()
    }

    /// Whether they are on their way home, and could get there in time from the road.
    pub fn wants_a_radio(&self, call: &Call, who: RosterIndex) -> bool {
        let is_homeward =
            matches!(self.duties[who], Duty::Returning { then: Homecoming::Ready, .. });
        if !is_homeward || self.can_be_raised(who) {
            return false;
        }
        let from_the_road =
            self.preview_leaving(call, who, false, (Default::default(), self.spot(who)));
        from_the_road.is_some_and(|it| it.assessment.qualifies() && it.timing != Timing::TooLate)
    }
}
