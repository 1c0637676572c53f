//! What an operative is doing.

use super::{Job, Trip};
use crate::sim::Tick;

#[derive(Clone, Debug, PartialEq)]
pub enum Duty {
    Available,
    EnRoute {
        job: Job,
        trip: Trip,
    },
    /// At a two-hander, before the other has arrived.
    Standby {
        job: Job,
    },
    OnScene {
        job: Job,
        since: Tick,
        until: Tick,
    },
    Returning {
        trip: Trip,
        then: Homecoming,
    },
    Resting {
        since: Tick,
        until: Tick,
    },
    Training {
        until: Tick,
    },
    Down,
}

/// What awaits an operative at HQ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Homecoming {
    Ready,
    Rest(Tick),
    Down,
}

impl Duty {
    pub fn job(&self) -> Option<&Job> {
        match self {
            Self::EnRoute { job, .. } | Self::Standby { job } | Self::OnScene { job, .. } => {
                Some(job)
            }
            _ => None,
        }
    }

    pub(super) fn job_mut(&mut self) -> Option<&mut Job> {
        match self {
            Self::EnRoute { job, .. } | Self::Standby { job } | Self::OnScene { job, .. } => {
                Some(job)
            }
            _ => None,
        }
    }

    pub fn is_out(&self) -> bool {
        self.job().is_some() || matches!(self, Self::Returning { .. })
    }

    pub fn is_at_the_scene(&self) -> bool {
        matches!(self, Self::Standby { .. } | Self::OnScene { .. })
    }

    pub fn is_wounded(&self) -> bool {
        matches!(self, Self::Down | Self::Returning { then: Homecoming::Down, .. })
    }

    pub fn can_be_recalled(&self) -> bool {
        matches!(self, Self::EnRoute { .. } | Self::Standby { .. })
    }

    /// When this duty began and when it ends, if it ends by itself.
    pub fn span(&self) -> Option<(Tick, Tick)> {
        match self {
            Self::Available | Self::Standby { .. } | Self::Down => None,
            Self::EnRoute { trip, .. } | Self::Returning { trip, .. } => {
                Some((trip.departs, trip.arrives))
            }
            Self::OnScene { since, until, .. } | Self::Resting { since, until } => {
                Some((*since, *until))
            }
            Self::Training { until } => Some((0, *until)),
        }
    }
}
