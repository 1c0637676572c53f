//! Which habits bear on an order, and what they add up to.

use super::{Call, Duty, Grade, Job, Night, RosterIndex};
use crate::content::{
    DESKS, District, Effect, HABITS_EACH, Habit, Help, MOST_CLAUSES, MOST_HELPS, Occasion, Work,
};
use crate::sim::seconds;

/// However many habits a mod piles up, they scale a figure by no more than this.
const MOST_PCT: u32 = 1_000;

/// The bits of a [`HabitSet`] from this one up are helps.
const FIRST_HELP: usize = DESKS * HABITS_EACH;
/// Those from this one up are the clauses of a run's cards.
const FIRST_CLAUSE: usize = FIRST_HELP + MOST_HELPS;
const _: () = assert!(FIRST_CLAUSE + MOST_CLAUSES <= u64::BITS as usize);

/// Some of the roster's habits, the night's helps and the house's clauses, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HabitSet(u64);

impl HabitSet {
    pub(super) fn with(self, owner: RosterIndex, slot: usize) -> Self {
        Self(self.0 | 1 << (owner * HABITS_EACH + slot))
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn of_help(index: usize) -> Self {
        Self(1 << (FIRST_HELP + index))
    }

    pub(super) fn of_clause(index: usize) -> Self {
        Self(1 << (FIRST_CLAUSE + index))
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Each habit's owner, and its position among that owner's habits.
    pub(super) fn members(mut self) -> impl Iterator<Item = (RosterIndex, usize)> {
        self.0 &= (1 << FIRST_HELP) - 1;
        std::iter::from_fn(move || {
            if self.0 == 0 {
                return None;
            }
            let bit = self.0.trailing_zeros() as usize;
            self.0 ^= 1 << bit;
            Some((bit / HABITS_EACH, bit % HABITS_EACH))
        })
    }
}

/// The sum of some habits' effects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effects {
    pub cooling: u32,
    pub warming: u32,
    pub heat_pct: u32,
    pub pay_pct: u32,
    pub work_pct: u32,
    pub drive_pct: u32,
    pub needs_no_rest: bool,
    pub risks_no_wound: bool,
    pub has_free_lights: bool,
    pub is_sharper: bool,
}

impl Effects {
    const NONE: Self = Self {
        cooling: 0,
        warming: 0,
        heat_pct: 100,
        pay_pct: 100,
        work_pct: 100,
        drive_pct: 100,
        needs_no_rest: false,
        risks_no_wound: false,
        has_free_lights: false,
        is_sharper: false,
    };

    fn add(&mut self, effect: Effect) {
        let scale = |figure: &mut u32, pct: u32| *figure = (*figure * pct / 100).min(MOST_PCT);
        match effect {
            Effect::Cooling(points) => self.cooling += points,
            Effect::Warming(points) => self.warming += points,
            Effect::HeatPct(pct) => scale(&mut self.heat_pct, pct),
            Effect::PayPct(pct) => scale(&mut self.pay_pct, pct),
            Effect::WorkPct(pct) => scale(&mut self.work_pct, pct),
            Effect::DrivePct(pct) => scale(&mut self.drive_pct, pct),
            Effect::NoRest => self.needs_no_rest = true,
            Effect::NoWound => self.risks_no_wound = true,
            Effect::FreeLights => self.has_free_lights = true,
            Effect::Sharper => self.is_sharper = true,
            Effect::PayPer(..) => {}
        }
    }
}

impl Night {
    /// Each with its owner.
    pub fn habits(&self, set: HabitSet) -> impl Iterator<Item = (RosterIndex, &Habit)> {
        set.members().map(|(owner, slot)| (owner, &self.setup.kit(owner).habits[slot]))
    }

    pub fn helps(&self, set: HabitSet) -> impl Iterator<Item = &Help> {
        let numbered = self.setup.helps.iter().enumerate();
        numbered.filter(move |&(index, _)| set.overlaps(HabitSet::of_help(index))).map(|it| it.1)
    }

    /// What habits and helps make of the job's pay, before any card.
    pub fn habits_pay_pct(&self, job: &Job) -> u32 {
        self.effects(job.habits).pay_pct
    }

    pub(super) fn effects(&self, set: HabitSet) -> Effects {
        let mut effects = Effects::NONE;
        let of_habits = self.habits(set).flat_map(|(_, habit)| &habit.gives);
        for &effect in of_habits.chain(self.helps(set).flat_map(|help| &help.gives)) {
            effects.add(effect);
        }
        // A card's pay is worked out a card at a time, so that it can be shown so.
        for &effect in self.clauses_in(set).flat_map(|(_, clause)| &clause.gives) {
            if !matches!(effect, Effect::PayPct(_)) {
                effects.add(effect);
            }
        }
        effects
    }

    /// The habits whose occasion would have come, were `who` given this call now.
    pub(super) fn habits_in_play(&self, call: &Call, who: RosterIndex) -> HabitSet {
        // Sending the first of a pair changes who is where, which must not change the terms shown.
        let is_a_two_hander = self.template(call).two_hander;
        let mut set = HabitSet::default();
        for owner in self.everyone() {
            for (slot, habit) in self.setup.kit(owner).habits.iter().enumerate() {
                if habit.when.helps_colleagues() == (owner != who)
                    && !(is_a_two_hander && habit.when.depends_on_company())
                    && may_be(habit.on, call)
                    && self.has_come(&habit.when, owner, call)
                {
                    set = set.with(owner, slot);
                }
            }
        }
        for (index, help) in self.setup.helps.iter().enumerate() {
            if may_be(help.on, call)
                && help.there.is_none_or(|district| district == self.district(call))
                && self.is_at_hand(help)
            {
                set = set.union(HabitSet::of_help(index));
            }
        }
        set.union(self.clauses_where(|clause| {
            may_be(clause.on, call)
                && !(is_a_two_hander && clause.depends_on_company())
                && self.has_come(&clause.when, who, call)
        }))
    }

    /// Whether the story call that it waits for, if any, has been closed.
    pub fn is_at_hand(&self, help: &Help) -> bool {
        let Some(id) = &help.after else { return true };
        let mut closed = self.settled.iter().filter(|it| it.outcome.is_closed());
        closed.any(|it| self.story(&it.call).is_some_and(|story| story.id == *id))
    }

    /// Leaves out the habits that want rough work, unless this is.
    pub(super) fn habits_for_grade(&self, set: HabitSet, call: &Call, grade: Grade) -> HabitSet {
        if grade == Grade::Rough && !call.is_an_envelope() {
            return set;
        }
        let mut kept = set;
        for (owner, slot) in set.members() {
            if self.setup.kit(owner).habits[slot].on == Work::Rough {
                kept = kept.without(HabitSet::default().with(owner, slot));
            }
        }
        for (index, help) in self.setup.helps.iter().enumerate() {
            if help.on == Work::Rough {
                kept = kept.without(HabitSet::of_help(index));
            }
        }
        kept.without(self.clauses_where(|clause| clause.on == Work::Rough))
    }

    fn has_come(&self, occasion: &Occasion, owner: RosterIndex, call: &Call) -> bool {
        let district = self.district(call);
        let mut colleagues = self.everyone().filter(|&who| who != owner);
        match *occasion {
            Occasion::NoColleagueThere => !colleagues.any(|who| self.is_sent_to(who, district)),
            Occasion::ColleagueThere => colleagues.any(|who| self.is_sent_to(who, district)),
            Occasion::ColleagueClosedThere { within_s } => {
                colleagues.any(|who| self.has_closed_in(who, district, within_s))
            }
            Occasion::LastAtHq => self.is_at_hq(owner) && !colleagues.any(|who| self.is_at_hq(who)),
            Occasion::In(ref districts) => districts.contains(&district),
            Occasion::FromHq { blocks } => self.place(call).at.blocks_from_hq() >= blocks,
            Occasion::SameSkillAsLast => self.last_call_of(owner).is_some_and(|last| {
                let required = &self.template(call).required;
                self.template(last).required.iter().any(|skill| required.contains(skill))
            }),
            Occasion::OtherDistrictThanLast => {
                self.last_call_of(owner).is_some_and(|last| self.district(last) != district)
            }
            Occasion::OwnerAtHq => self.is_at_hq(owner),
            Occasion::OwnerThere => self.is_sent_to(owner, district),
            Occasion::OwnerClosedThere { within_s } => {
                self.has_closed_in(owner, district, within_s)
            }
            Occasion::Always => true,
            Occasion::Priority => call.priority,
            Occasion::Dark => self.is_dark(self.place(call).at),
            Occasion::Away => !self.is_at_hq(owner),
            Occasion::HeatFrom(heat) => self.heat >= heat,
            Occasion::Not(ref occasion) => !self.has_come(occasion, owner, call),
        }
    }

    pub fn district(&self, call: &Call) -> District {
        District::of(self.place(call).at)
    }

    pub(super) fn is_at_hq(&self, who: RosterIndex) -> bool {
        matches!(self.duties[who], Duty::Available | Duty::Resting { .. })
    }

    fn call_in_hand(&self, who: RosterIndex) -> Option<&Call> {
        self.call(self.duties[who].job()?.call)
    }

    pub(super) fn is_sent_to(&self, who: RosterIndex, district: District) -> bool {
        self.call_in_hand(who).is_some_and(|call| self.district(call) == district)
    }

    fn has_closed_in(&self, who: RosterIndex, district: District, within_s: u32) -> bool {
        let mut recent =
            self.settled.iter().rev().take_while(|it| self.now - it.at <= seconds(within_s));
        recent.any(|it| it.outcome.was_closed_by(who) && self.district(&it.call) == district)
    }

    /// The one in hand or, with none, the last that they closed.
    fn last_call_of(&self, who: RosterIndex) -> Option<&Call> {
        self.call_in_hand(who).or_else(|| {
            let closed = self.settled.iter().rev().find(|it| it.outcome.was_closed_by(who))?;
            Some(&closed.call)
        })
    }
}

/// Whether work is rough is not known until the habits are.
pub(super) fn may_be(work: Work, call: &Call) -> bool {
    match work {
        Work::Any | Work::Rough => true,
        Work::Envelope => call.is_an_envelope(),
        Work::Ordinary => !call.is_an_envelope(),
        Work::Rescue => call.people().is_some(),
    }
}
