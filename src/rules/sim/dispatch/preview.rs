//! All that the roster says about sending someone, built on the one check.

use super::check::timing;
use super::travel::Eta;
use super::{Assessment, Call, Duty, HeatRange, Homecoming, Job, Night, RosterIndex, Timing};
use crate::content::HQ;
use crate::sim::streets::Spot;

/// Times count from now. They hold unless a street floods or drains meanwhile.
#[derive(Clone, Copy, Debug)]
pub struct Preview {
    pub assessment: Assessment,
    pub lights: bool,
    /// If it closes, with the cost of any lights, and less what an armed favor cancels.
    pub heat_change: HeatRange,
    /// After finishing whatever they are on.
    pub arrives: Eta,
    pub timing: Timing,
    /// The end of the work against the end of a night that stops dead at its last call.
    pub completion: Timing,
    /// When they could take another call.
    pub back: Eta,
}

impl Preview {
    /// A standing order would be taken.
    pub fn can_be_booked(&self) -> bool {
        self.assessment.qualifies()
            && self.assessment.held.is_some()
            && self.timing != Timing::TooLate
    }
}

impl Night {
    /// `None` for someone who is down.
    pub fn preview(&self, call: &Call, who: RosterIndex) -> Option<Preview> {
        self.preview_either_way(call, who, false)
    }

    /// `None` also on a night when the lights cannot be run.
    pub fn preview_with_lights(&self, call: &Call, who: RosterIndex) -> Option<Preview> {
        self.preview_either_way(call, who, true)
    }

    pub fn preview_either_way(
        &self,
        call: &Call,
        who: RosterIndex,
        runs_the_lights: bool,
    ) -> Option<Preview> {
        self.preview_leaving(call, who, runs_the_lights, self.free_in(who)?)
    }

    /// For someone who sets out that soon, from there.
    pub(super) fn preview_leaving(
        &self,
        call: &Call,
        who: RosterIndex,
        runs_the_lights: bool,
        (leaves, from): (Eta, Spot),
    ) -> Option<Preview> {
        let lights = if runs_the_lights { Some(self.setup.chapter.lights?) } else { None };
        let assessment = self.assess(call, who);
        let job = &assessment.job;
        let mut drive =
            self.drive_time(who, call.id, from, self.place(call).at).scaled(job.drive_pct);
        if let Some(lights) = lights {
            drive = drive.scaled(lights.drive_pct);
        }
        let arrives = leaves + drive;
        let work = self.work_starts(call, who, arrives) + Eta::exact(job.work);
        let heat_of_closing = self.heat_after_any_favor(call, self.heat_if_closed(call, job), work);
        let heat_of_lights = if runs_the_lights { job.lights_heat } else { 0 };
        Some(Preview {
            assessment,
            lights: runs_the_lights,
            heat_change: heat_of_closing.plus(heat_of_lights as i32),
            arrives,
            timing: timing(arrives, call.deadline.saturating_sub(self.now)),
            completion: if self.setup.chapter.is_scored() {
                timing(work, self.setup.last_call().saturating_sub(self.now))
            } else {
                Timing::InTime
            },
            back: work + self.after_work(call, who, job).0,
        })
    }

    /// How soon they can next be sent, and from where.
    pub fn free_in(&self, who: RosterIndex) -> Option<(Eta, Spot)> {
        let duty = &self.duties[who];
        let left = Eta::exact(duty.span().map_or(0, |(_, ends)| ends - self.now));
        Some(match *duty {
            _ if self.is_on_call(who) => (Eta::exact(0), self.spot(who)),
            _ if duty.is_wounded() => return None,
            Duty::Returning { then: Homecoming::Rest(rest), .. } => {
                (left + Eta::exact(rest), HQ.into())
            }
            Duty::EnRoute { job, .. } | Duty::Standby { job } | Duty::OnScene { job, .. } => {
                let call = self.call(job.call)?;
                let done = match duty {
                    Duty::OnScene { .. } => left,
                    _ => self.work_starts(call, who, left) + Eta::exact(job.work),
                };
                let (after, from) = self.after_work(call, who, &job);
                (done + after, from)
            }
            _ => (left, HQ.into()),
        })
    }

    /// A two-hander waits for its second, who may come as late as the deadline if not yet sent.
    fn work_starts(&self, call: &Call, who: RosterIndex, arrives: Eta) -> Eta {
        let (earliest, latest) = match self.crew(call.id).find(|&other| other != who) {
            Some(other) => {
                [self.duties[other].span().map_or(0, |(_, ends)| ends - self.now); 2].into()
            }
            None if self.template(call).two_hander => (0, call.deadline.saturating_sub(self.now)),
            None => (0, 0),
        };
        Eta { earliest: arrives.earliest.max(earliest), latest: arrives.latest.max(latest) }
    }

    /// From the end of the work until they can next be sent, and from where.
    pub fn after_work(&self, call: &Call, who: RosterIndex, job: &Job) -> (Eta, Spot) {
        let scene = self.place(call).at.into();
        if (self.can_be_raised(who) || self.has_a_relay()) && job.rest == 0 {
            (Eta::exact(0), scene)
        } else {
            (self.drive_time(who, call.id, scene, HQ) + Eta::exact(job.rest), HQ.into())
        }
    }
}
