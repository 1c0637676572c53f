//! What sending this operative to this call would do. The glow, the refusal, the preview, the
//! reducer and the bots all ask here.

use super::travel::Eta;
use super::{Call, Duty, Homecoming, Job, Night, RosterIndex};
use crate::content::{MAX_RATING, PerkStat, Ratings, Skill};
use crate::sim::{Tick, seconds};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    LongShot,
    Rough,
    Clean,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("No such call")]
    NoSuchCall,
    #[error("No such operative")]
    NoSuchOperative,
    #[error("Call already covered")]
    Covered,
    #[error("Named in the 10-99")]
    Barred,
    #[error("Burned on this code")]
    Burned,
    #[error("Down for the night")]
    Down,
    #[error("Must rest first")]
    MustRest,
    #[error("Already on this call")]
    OnIt,
    #[error("No favor to call in")]
    NoFavor,
    #[error("Not at HQ")]
    Busy,
    #[error("Needs {0}")]
    Lacks(Skill),
    #[error("Not en route")]
    NotEnRoute,
    #[error("Free to go now")]
    NotBusy,
    #[error("Not free in time")]
    NoTime,
    #[error("Can't arrive in time")]
    TooFar,
    #[error("Nothing booked")]
    NotBooked,
    #[error("Leeway out of range")]
    BadLeeway,
    #[error("The night is over")]
    Over,
    #[error("No orders on hold")]
    Held,
    #[error("This is a replay")]
    Replay,
}

/// Arrival against the deadline, leaving now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timing {
    InTime,
    DependsOnTraffic,
    TooLate,
}

#[derive(Clone, Copy, Debug)]
pub struct Assessment {
    pub job: Job,
    /// On a two-hander: whoever has been sent or booked, or else the best that could follow.
    pub partner: Option<RosterIndex>,
    pub eta: Eta,
    pub timing: Timing,
    /// A required skill that the operative has none of.
    pub lacks: Option<Skill>,
    /// What rules them out however long the player waits.
    pub excluded: Option<Refusal>,
    /// What rules them out just now.
    pub held: Option<Refusal>,
}

impl Assessment {
    /// The order would be taken as an ordinary one.
    pub fn can_send(&self) -> bool {
        self.permit(false).is_ok()
    }

    /// They could take it once free, with no long shot.
    pub fn qualifies(&self) -> bool {
        self.excluded.is_none() && self.lacks.is_none()
    }

    pub fn permit(&self, long_shot: bool) -> Result<(), Refusal> {
        let lacks = self.lacks.filter(|_| !long_shot).map(Refusal::Lacks);
        self.excluded.or(lacks).or(self.held).map_or(Ok(()), Err)
    }
}

impl Night {
    pub fn assess(&self, call: &Call, who: RosterIndex) -> Assessment {
        let partner = self.template(call).two_hander.then(|| self.partner(call, who)).flatten();
        self.assess_with(call, who, partner)
    }

    pub fn assess_with(
        &self,
        call: &Call,
        who: RosterIndex,
        partner: Option<RosterIndex>,
    ) -> Assessment {
        let (job, eta) = (self.job(call, who, partner), self.eta(call, who));
        Assessment {
            job,
            partner,
            eta,
            timing: timing(eta, call.deadline.saturating_sub(self.now)),
            lacks: self.template(call).required.iter().copied().find(|&it| job.skills[it] == 0),
            excluded: self.exclusion(call, who),
            held: self.hold(who),
        }
    }

    fn partner(&self, call: &Call, who: RosterIndex) -> Option<RosterIndex> {
        self.crew(call.id).chain(self.booked(call.id)).find(|&other| other != who).or_else(|| {
            let others = self
                .everyone()
                .filter(|&other| other != who && self.exclusion(call, other).is_none());
            others.max_by_key(|&other| {
                let grade = self.job(call, who, Some(other)).grade;
                (grade > Grade::LongShot, self.is_on_call(other), grade)
            })
        })
    }

    /// A blackout counts as it stood when the operative was sent or booked.
    fn skills_for(&self, call: &Call, who: RosterIndex) -> Ratings {
        if let Some(job) = self.duties[who].job().filter(|job| job.call == call.id) {
            return job.own;
        }
        if let Some(booking) = self.bookings.iter().find(|it| (it.who, it.call) == (who, call.id)) {
            return booking.skills;
        }
        let mut skills = self.operative(who).skills;
        if self.is_dark(self.place(call).at) {
            skills[Skill::Stealth] = (skills[Skill::Stealth] + 1).min(MAX_RATING);
            skills[Skill::Tech] = skills[Skill::Tech].saturating_sub(1);
        }
        skills
    }

    pub(super) fn job(&self, call: &Call, who: RosterIndex, partner: Option<RosterIndex>) -> Job {
        let (template, rules, chapter) =
            (self.template(call), &self.setup.rules.outcomes, &self.setup.chapter);
        let own = self.skills_for(call, who);
        let skills = partner.map_or(own, |partner| own.pooled(self.skills_for(call, partner)));
        let required = || template.required.iter().map(|&skill| skills[skill]);
        let weakest = required().min().unwrap_or(0);
        let grade = match weakest {
            0 => Grade::LongShot,
            _ if weakest < rules.clean_rating => Grade::Rough,
            _ => Grade::Clean,
        };
        let bonuses = required().filter(|&rating| rating >= rules.clean_rating).count()
            + template.bonus.iter().filter(|&&skill| skills[skill] > 0).count();
        let bonuses = if grade == Grade::LongShot { 0 } else { bonuses as u32 };
        let work = seconds(template.work_s)
            * if weakest == MAX_RATING { rules.expert_work_pct } else { 100 }
            / 100;
        let is_risky = grade != Grade::Clean && template.required.contains(&Skill::Force);

        // A pair works at the pace of the quicker, and shares its luck.
        let [kit, other] = [who, partner.unwrap_or(who)].map(|who| self.setup.kit(who));
        let [odds, other_odds] =
            [kit, other].map(|kit| kit.scale(PerkStat::LongShot, rules.long_shot_pct));
        Job {
            call: call.id,
            own,
            skills,
            grade,
            pay: template.pay * (100 + rules.bonus_pay_pct * bonuses) / 100,
            work: kit.scale(PerkStat::Work, work).min(other.scale(PerkStat::Work, work)).max(1),
            odds_pct: if grade == Grade::LongShot { odds.max(other_odds).min(100) } else { 100 },
            wound_pct: if is_risky {
                kit.scale(PerkStat::Wound, chapter.wound_pct).min(100)
            } else {
                0
            },
            rest: kit.scale(PerkStat::Rest, seconds(chapter.rest_after(template).unwrap_or(0))),
        }
    }

    fn exclusion(&self, call: &Call, who: RosterIndex) -> Option<Refusal> {
        match &self.duties[who] {
            duty if duty.is_wounded() => Some(Refusal::Down),
            duty if duty.job().is_some_and(|job| job.call == call.id) => Some(Refusal::OnIt),
            _ if self.is_covered(call) => Some(Refusal::Covered),
            _ if call.barred == Some(who) => Some(Refusal::Barred),
            _ => self.burned.contains(&(who, call.template)).then_some(Refusal::Burned),
        }
    }

    fn hold(&self, who: RosterIndex) -> Option<Refusal> {
        match self.duties[who] {
            _ if self.is_on_call(who) => None,
            Duty::Resting { .. } | Duty::Returning { then: Homecoming::Rest(_), .. } => {
                Some(Refusal::MustRest)
            }
            _ => Some(Refusal::Busy),
        }
    }
}

pub(super) fn timing(eta: Eta, left: Tick) -> Timing {
    if eta.latest <= left {
        Timing::InTime
    } else if eta.earliest <= left {
        Timing::DependsOnTraffic
    } else {
        Timing::TooLate
    }
}
