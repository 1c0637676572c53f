//! The terms on which an operative takes a call.

use super::habits::{Effects, HabitSet};
use super::house::Counts;
use super::{Call, CallId, Grade, Night, RosterIndex};
use crate::content::{MAX_RATING, PerkStat, Ratings, Skill};
use crate::sim::{Tick, seconds};

/// How things stood for an operative when they were sent or booked, so that the preview holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footing {
    /// With any blackout and habits counted.
    pub skills: Ratings,
    pub(super) habits: HabitSet,
    pub(super) counts: Counts,
    pub(super) is_dark: bool,
    pub(super) given_at: Tick,
}

/// The terms of a call for one operative, fixed when the last of its crew is sent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Job {
    pub call: CallId,
    pub own: Footing,
    /// Their own, pooled with a partner's.
    pub skills: Ratings,
    /// Those that bear on it. A pair shares them for pay, work and heat.
    pub habits: HabitSet,
    pub(super) counts: Counts,
    pub grade: Grade,
    pub pay: u32,
    /// Before a run's cards.
    pub plain_pay: u32,
    pub work: Tick,
    /// The chance that it closes; under 100 only for a long shot.
    pub odds_pct: u32,
    /// The chance of a wound if it does.
    pub wound_pct: u32,
    /// Time at HQ afterwards.
    pub rest: Tick,
    /// What habits make of the drive out.
    pub drive_pct: u32,
    /// What running the lights would add.
    pub lights_heat: u32,
    /// False until they have been sent.
    pub runs_the_lights: bool,
}

impl Night {
    pub(super) fn job(&self, call: &Call, who: RosterIndex, partner: Option<RosterIndex>) -> Job {
        let (template, rules, chapter) =
            (self.template(call), &self.setup.rules.outcomes, &self.setup.chapter);
        let own = self.footing(call, who);
        let other = partner.map_or(own, |partner| self.footing(call, partner));
        let skills = own.skills.pooled(other.skills);
        let weakest = template.required.iter().map(|&skill| skills[skill]).min().unwrap_or(0);
        let grade = match weakest {
            _ if weakest < self.least_rating(call) => Grade::LongShot,
            _ if weakest < rules.clean_rating => Grade::Rough,
            _ => Grade::Clean,
        };
        let habits = self.habits_for_grade(own.habits.union(other.habits), call, grade);
        let shared = self.effects(habits);
        let Effects { drive_pct, needs_no_rest, risks_no_wound, has_free_lights, .. } =
            self.effects(self.habits_for_grade(own.habits, call, grade));

        let skill_pct = match chapter.evacuation.filter(|_| call.people().is_some()) {
            _ if weakest == MAX_RATING => rules.expert_work_pct,
            Some(evacuation) if grade != Grade::Clean => evacuation.rough_work_pct,
            _ => 100,
        };
        let work = seconds(template.work_s) * skill_pct / 100 * shared.work_pct / 100;
        let is_risky = (grade != Grade::Clean || call.is_an_envelope())
            && template.required.contains(&Skill::Force)
            && !risks_no_wound;
        let wound_pct = if is_risky { chapter.wound_pct } else { 0 };
        let rest_s = chapter.rest_after(template).filter(|_| !needs_no_rest).unwrap_or(0);

        // A pair works at the pace of the quicker, and shares its luck.
        let [kit, other_kit] = [who, partner.unwrap_or(who)].map(|who| self.setup.kit(who));
        let [work, other_work] = [kit, other_kit].map(|kit| kit.scale(PerkStat::Work, work));
        let work = if self.needs_an_expert(call) {
            seconds(template.work_s)
        } else {
            work.min(other_work).max(1)
        };
        let [odds, other_odds] =
            [kit, other_kit].map(|kit| kit.scale(PerkStat::LongShot, rules.long_shot_pct));
        let plain_pay = self.pay(call, skills, grade) * shared.pay_pct / 100;
        let job = Job {
            call: call.id,
            own,
            skills,
            habits,
            counts: own.counts.max(other.counts),
            grade,
            pay: plain_pay,
            plain_pay,
            work,
            odds_pct: if grade == Grade::LongShot { odds.max(other_odds).min(100) } else { 100 },
            wound_pct: kit.scale(PerkStat::Wound, wound_pct).min(100),
            rest: kit.scale(PerkStat::Rest, seconds(rest_s)),
            drive_pct,
            lights_heat: chapter.lights.filter(|_| !has_free_lights).map_or(0, |it| it.heat),
            runs_the_lights: false,
        };
        Job { pay: self.pay_steps(&job).last().map_or(plain_pay, |step| step.pay), ..job }
    }

    fn pay(&self, call: &Call, skills: Ratings, grade: Grade) -> u32 {
        if grade == Grade::LongShot || call.is_an_envelope() {
            return self.base_pay(call);
        }
        let (template, rules) = (self.template(call), &self.setup.rules.outcomes);
        let skilled = template.required.iter().filter(|&&it| skills[it] >= rules.clean_rating);
        let extras = template.bonus.iter().filter(|&&skill| skills[skill] > 0);
        let bonuses = (skilled.count() + extras.count()) as u32;
        self.base_pay(call) * (100 + rules.bonus_pay_pct * bonuses) / 100
    }

    fn footing(&self, call: &Call, who: RosterIndex) -> Footing {
        if let Some(job) = self.duties[who].job().filter(|job| job.call == call.id) {
            return job.own;
        }
        if let Some(booking) = self.bookings.iter().find(|it| (it.who, it.call) == (who, call.id)) {
            return booking.footing;
        }
        let habits = self.habits_in_play(call, who);
        let is_dark = self.is_dark(self.place(call).at);
        let skills = self.skills_on(call, who, habits, is_dark);
        Footing { skills, habits, counts: self.counts(who), is_dark, given_at: self.now }
    }

    pub(super) fn skills_on(
        &self,
        call: &Call,
        who: RosterIndex,
        habits: HabitSet,
        is_dark: bool,
    ) -> Ratings {
        let mut skills = self.operative(who).skills;
        // Only their own rating makes an expert, so that the day before can tell who will do.
        if self.needs_an_expert(call) {
            return skills;
        }
        if self.effects(habits).is_sharper {
            for skill in Skill::ALL {
                if (1..MAX_RATING).contains(&skills[skill]) {
                    skills[skill] += 1;
                }
            }
        }
        if is_dark {
            skills[Skill::Stealth] = (skills[Skill::Stealth] + 1).min(MAX_RATING);
            skills[Skill::Tech] = skills[Skill::Tech].saturating_sub(1);
        }
        skills
    }
}
