//! A habit that needs a colleague somewhere lapses if that colleague turns back.

use super::habits::{HabitSet, may_be};
use super::job::Footing;
use super::{Call, Duty, Event, Job, Night, RosterIndex};
use crate::content::Occasion;

impl Night {
    /// Whose orders would lose which habits, were `leaver` to turn back now.
    pub fn habits_resting_on(
        &self,
        leaver: RosterIndex,
    ) -> impl Iterator<Item = (RosterIndex, HabitSet)> {
        self.everyone().filter(move |&who| who != leaver).filter_map(move |who| {
            let orders = [self.order_in_hand(who), self.standing_order(who)].into_iter().flatten();
            let lapsing = orders.map(|(call, footing)| self.lapsing(leaver, who, call, footing));
            Some((who, lapsing.reduce(HabitSet::union).filter(|it| !it.is_empty())?))
        })
    }

    /// Call it while `leaver` still has their job.
    pub(super) fn lapse_habits_resting_on(&mut self, leaver: RosterIndex, events: &mut Vec<Event>) {
        for who in self.everyone().filter(|&who| who != leaver) {
            if let Some((call, footing)) = self.lessened(leaver, who, self.standing_order(who)) {
                for booking in self.bookings.iter_mut().filter(|booking| booking.who == who) {
                    booking.footing = footing;
                }
                events.push(Event::HabitLapsed { call, who, leaver });
            }
            if let Some((call, footing)) = self.lessened(leaver, who, self.order_in_hand(who)) {
                events.push(Event::HabitLapsed { call, who, leaver });
                self.revise_the_job(&call, who, footing, events);
            }
        }
    }

    fn order_in_hand(&self, who: RosterIndex) -> Option<(&Call, Footing)> {
        let job = self.duties[who].job()?;
        Some((self.call(job.call)?, job.own))
    }

    fn standing_order(&self, who: RosterIndex) -> Option<(&Call, Footing)> {
        let booking = self.bookings.iter().find(|booking| booking.who == who)?;
        Some((self.call(booking.call)?, booking.footing))
    }

    /// `None` if the order loses nothing.
    fn lessened(
        &self,
        leaver: RosterIndex,
        who: RosterIndex,
        order: Option<(&Call, Footing)>,
    ) -> Option<(Call, Footing)> {
        let (call, footing) = order?;
        let lapsing = Some(self.lapsing(leaver, who, call, footing)).filter(|it| !it.is_empty())?;
        let mut habits = footing.habits.without(lapsing);
        if lapsing.overlaps(self.clauses_wanting_company(call, true)) {
            habits = habits.union(self.clauses_wanting_company(call, false));
        }
        let skills = self.skills_on(call, who, habits, footing.is_dark);
        Some((*call, Footing { skills, habits, ..footing }))
    }

    fn lapsing(
        &self,
        leaver: RosterIndex,
        who: RosterIndex,
        call: &Call,
        footing: Footing,
    ) -> HabitSet {
        let mut lapsing = HabitSet::default();
        let Some((errand, leavers)) = self.order_in_hand(leaver) else { return lapsing };
        if !self.setup.chapter.habits_lapse || leavers.given_at > footing.given_at {
            return lapsing;
        }
        let district = self.district(call);
        let was_there = self.district(errand) == district;
        let mut others = self.everyone().filter(|&other| other != who && other != leaver);
        let is_another_there = others.any(|other| self.is_sent_to(other, district));
        for (owner, slot) in footing.habits.members() {
            let lapses = match self.setup.kit(owner).habits[slot].when {
                Occasion::OwnerThere => owner == leaver && was_there,
                Occasion::ColleagueThere => was_there && !is_another_there,
                Occasion::LastAtHq => true,
                _ => false,
            };
            if lapses {
                lapsing = lapsing.with(owner, slot);
            }
        }
        let of_the_house = self.clauses_wanting_company(call, true);
        if was_there && !is_another_there && footing.habits.overlaps(of_the_house) {
            lapsing = lapsing.union(of_the_house);
        }
        lapsing
    }

    /// The house's clauses that hold with a colleague in the district, or those that hold with none.
    fn clauses_wanting_company(&self, call: &Call, is_wanted: bool) -> HabitSet {
        self.clauses_where(|clause| {
            clause.when.wants_a_colleague_there() == Some(is_wanted) && may_be(clause.on, call)
        })
    }

    /// The drive, the work and any lights now cost what they would have all along.
    fn revise_the_job(
        &mut self,
        call: &Call,
        who: RosterIndex,
        footing: Footing,
        events: &mut Vec<Event>,
    ) {
        let Some(job) = self.duties[who].job_mut() else { return };
        job.own = footing;
        let old = *job;
        let new = Job { runs_the_lights: old.runs_the_lights, ..self.job(call, who, None) };
        match &mut self.duties[who] {
            Duty::EnRoute { job, trip } => {
                *job = new;
                trip.slow_down(old.drive_pct, new.drive_pct, self.now);
            }
            Duty::OnScene { job, since, until } => {
                *job = new;
                *until = (*since + new.work).max(*until);
            }
            _ => {}
        }
        if new.runs_the_lights {
            let owed = new.lights_heat.saturating_sub(old.lights_heat);
            self.lights_heat += owed;
            self.change_heat(owed as i32, events);
        }
    }
}
