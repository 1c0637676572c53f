//! What sending this operative to this call would do. The glow, the refusal, the preview, the
//! reducer and the bots all ask here.

use super::travel::Eta;
use super::{Call, Duty, Homecoming, Job, Night, RosterIndex};
use crate::content::{MAX_RATING, Skill};
use crate::sim::Tick;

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
    #[error("Needs {0} {MAX_RATING}")]
    NoExpert(Skill),
    #[error("Other side taken")]
    RivalTaken,
    #[error("Not en route")]
    NotEnRoute,
    #[error("Free to go now")]
    NotBusy,
    #[error("Not free in time")]
    NoTime,
    #[error("Can't arrive in time")]
    TooFar,
    #[error("Not an envelope")]
    NotAnEnvelope,
    #[error("No lights tonight")]
    NoLights,
    #[error("Nothing booked")]
    NotBooked,
    #[error("None left tonight")]
    NoTrick,
    #[error("Not for that")]
    NotNow,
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

    pub timing: Timing,
    /// A required skill that the operative has too little of.
    pub lacks: Option<Refusal>,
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
        let lacks = self.lacks.filter(|_| !long_shot);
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
        let job = self.job(call, who, partner);
        let eta = self.eta(call, who).scaled(job.drive_pct);
        Assessment {
            job,
            partner,
            timing: timing(eta, call.deadline.saturating_sub(self.now)),
            lacks: self.shortfall(call, &job),
            excluded: self.exclusion(call, who),
            held: self.hold(who),
        }
    }

    fn shortfall(&self, call: &Call, job: &Job) -> Option<Refusal> {
        let (required, least) = (&self.template(call).required, self.least_rating(call));
        let &skill = required.iter().find(|&&skill| job.skills[skill] < least)?;
        Some(if least > 1 { Refusal::NoExpert(skill) } else { Refusal::Lacks(skill) })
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

    fn exclusion(&self, call: &Call, who: RosterIndex) -> Option<Refusal> {
        match &self.duties[who] {
            duty if duty.is_wounded() => Some(Refusal::Down),
            duty if duty.job().is_some_and(|job| job.call == call.id) => Some(Refusal::OnIt),
            _ if self.is_covered(call) => Some(Refusal::Covered),
            _ if self.opposed_rival(call).is_some_and(|it| self.is_covered(it)) => {
                Some(Refusal::RivalTaken)
            }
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
