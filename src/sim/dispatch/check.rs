//! What sending this operative to this call would do. The glow, the refusal, the preview, the
//! reducer and the bots all ask here.

use super::night::Job;
use super::travel::Eta;
use super::{Call, Duty, Night, OperativeId};
use crate::content::{HQ, MAX_RATING, Ratings, Skill};
use crate::sim::streets::Distances;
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
    #[error("Not at HQ")]
    Busy,
    #[error("Needs {0}")]
    Lacks(Skill),
    #[error("Not en route")]
    NotEnRoute,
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
    /// The drive from HQ.
    pub eta: Eta,
    pub timing: Timing,
    /// A required skill that the operative has none of.
    pub lacks: Option<Skill>,
    /// What rules them out for as long as the call is open.
    pub excluded: Option<Refusal>,
    /// What rules them out just now.
    pub held: Option<Refusal>,
}

impl Assessment {
    /// The order would be taken as an ordinary one.
    pub fn glows(&self) -> bool {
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
    pub fn assess(&self, call: &Call, who: OperativeId) -> Assessment {
        let skills = self.operative(who).skills;
        let eta = self.setup.eta(Distances::to(self.place(call).at).from(HQ.into()));
        Assessment {
            job: self.job(call, skills),
            eta,
            timing: timing(eta, call.deadline.saturating_sub(self.now)),
            lacks: self.template(call).required.iter().copied().find(|&skill| skills[skill] == 0),
            excluded: self.exclusion(call, who),
            held: self.hold(call, who),
        }
    }

    fn job(&self, call: &Call, skills: Ratings) -> Job {
        let (template, rules) = (self.template(call), &self.setup.rules.outcomes);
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
        let work_pct = if weakest == MAX_RATING { rules.expert_work_pct } else { 100 };
        Job {
            call: call.id,
            skills,
            grade,
            pay: template.pay * (100 + rules.bonus_pay_pct * bonuses) / 100,
            work: seconds(template.work_s) * work_pct / 100,
        }
    }

    fn exclusion(&self, call: &Call, who: OperativeId) -> Option<Refusal> {
        if call.barred == Some(who) {
            Some(Refusal::Barred)
        } else {
            self.burned.contains(&(who, call.template)).then_some(Refusal::Burned)
        }
    }

    fn hold(&self, call: &Call, who: OperativeId) -> Option<Refusal> {
        if self.is_covered(call) {
            Some(Refusal::Covered)
        } else {
            (self.duties[who] != Duty::Available).then_some(Refusal::Busy)
        }
    }
}

fn timing(eta: Eta, left: Tick) -> Timing {
    if eta.latest <= left {
        Timing::InTime
    } else if eta.earliest <= left {
        Timing::DependsOnTraffic
    } else {
        Timing::TooLate
    }
}
