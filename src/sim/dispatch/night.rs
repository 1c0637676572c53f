//! The state of a night, and what can be read off it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::deal::{Dealt, deal};
use super::{Grade, Outcome, Setup, Trip};
use crate::content::{HQ, Operative, Place, Ratings, Template};
use crate::sim::streets::Spot;
use crate::sim::{Digest, Tick};

/// Counts from 1 in the order dealt.
pub type CallId = u32;
/// A position in the roster.
pub type OperativeId = usize;

#[derive(Clone, Debug)]
pub struct Night {
    pub setup: Arc<Setup>,
    pub now: Tick,
    pub heat: u32,
    /// While Burnt, when the countdown runs out.
    pub notice_ends: Option<Tick>,
    /// Oldest first.
    pub open: Vec<Call>,
    pub settled: Vec<Settled>,
    /// One for each of the roster.
    pub duties: Vec<Duty>,
    /// Who may not take which template again tonight.
    pub burned: Vec<(OperativeId, usize)>,
    pub finish: Option<Finish>,
    /// Private, so that neither a bot nor the HUD can see ahead.
    pub(super) to_come: VecDeque<Dealt>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Call {
    pub id: CallId,
    pub template: usize,
    pub text: usize,
    pub place: usize,
    pub priority: bool,
    pub landed: Tick,
    pub deadline: Tick,
    /// Whom a 10-99 names.
    pub barred: Option<OperativeId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settled {
    pub call: Call,
    pub at: Tick,
    pub outcome: Outcome,
    /// The rule's figure, before heat is held within its range.
    pub heat_change: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Duty {
    Available,
    EnRoute { job: Job, trip: Trip },
    OnScene { job: Job, since: Tick, until: Tick },
    Returning { trip: Trip },
}

/// The terms of a call, fixed when the operative is sent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Job {
    pub call: CallId,
    pub skills: Ratings,
    pub grade: Grade,
    pub pay: u32,
    pub work: Tick,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    Sunrise,
    /// The police closed the desk.
    ShutDown,
}

impl Duty {
    pub fn job(&self) -> Option<&Job> {
        match self {
            Self::EnRoute { job, .. } | Self::OnScene { job, .. } => Some(job),
            Self::Available | Self::Returning { .. } => None,
        }
    }

    pub fn is_out(&self) -> bool {
        *self != Self::Available
    }

    /// When this duty began and when it ends.
    pub fn span(&self) -> Option<(Tick, Tick)> {
        match self {
            Self::Available => None,
            Self::EnRoute { trip, .. } | Self::Returning { trip } => {
                Some((trip.departs, trip.arrives))
            }
            Self::OnScene { since, until, .. } => Some((*since, *until)),
        }
    }
}

impl Night {
    pub fn new(setup: Arc<Setup>) -> Self {
        let mut night = Self {
            now: 0,
            heat: setup.heat,
            notice_ends: None,
            open: Vec::new(),
            settled: Vec::new(),
            duties: vec![Duty::Available; setup.roster.len()],
            burned: Vec::new(),
            finish: None,
            to_come: deal(&setup).into(),
            setup,
        };
        night.review_notice();
        night
    }

    pub fn call(&self, id: CallId) -> Option<&Call> {
        self.open.iter().find(|call| call.id == id)
    }

    pub fn template(&self, call: &Call) -> &Template {
        &self.setup.templates[call.template]
    }

    pub fn place(&self, call: &Call) -> &Place {
        &self.setup.places[call.place]
    }

    pub fn case_text(&self, call: &Call) -> &str {
        &self.template(call).texts[call.text]
    }

    pub fn operative(&self, who: OperativeId) -> &Operative {
        &self.setup.roster[who]
    }

    pub fn everyone(&self) -> std::ops::Range<OperativeId> {
        0..self.duties.len()
    }

    /// Whoever is driving to or working this call.
    pub fn assignee(&self, id: CallId) -> Option<OperativeId> {
        self.duties.iter().position(|duty| duty.job().is_some_and(|job| job.call == id))
    }

    pub fn is_covered(&self, call: &Call) -> bool {
        self.assignee(call.id).is_some()
    }

    /// When work on a call began and will end. Its timer no longer runs.
    pub fn work_span(&self, id: CallId) -> Option<(Tick, Tick)> {
        self.duties.iter().find_map(|duty| match duty {
            Duty::OnScene { job, since, until } if job.call == id => Some((*since, *until)),
            _ => None,
        })
    }

    /// Open calls that still need someone sent, oldest first.
    pub fn waiting(&self) -> impl Iterator<Item = &Call> {
        self.open.iter().filter(|call| !self.is_covered(call))
    }

    pub fn spot(&self, who: OperativeId) -> Spot {
        match &self.duties[who] {
            Duty::Available => HQ.into(),
            Duty::EnRoute { trip, .. } | Duty::Returning { trip } => trip.spot(self.now),
            Duty::OnScene { job, .. } => {
                self.call(job.call).map_or(HQ, |call| self.place(call).at).into()
            }
        }
    }

    /// Tapes store this. A new mechanic may add words only on nights that use it.
    pub fn hash(&self) -> Digest {
        let mut digest = Digest::default();
        digest.add(&[self.now, self.heat, self.notice_ends.unwrap_or(0)]);
        for call in self.open.iter().chain(self.settled.iter().map(|settled| &settled.call)) {
            let barred = call.barred.map_or(0, |who| who as u32 + 1);
            digest.add(&[call.id, call.template as u32, call.place as u32, call.deadline, barred]);
        }
        for Settled { at, outcome, heat_change, .. } in &self.settled {
            digest.add(&[*at, outcome.pay(), heat_change.cast_unsigned()]);
        }
        for duty in &self.duties {
            let (from, to) = duty.span().unwrap_or_default();
            digest.add(&[duty.job().map_or(0, |job| job.call), from, to]);
        }
        digest
    }
}
