//! All that the roster says about sending someone, built on the one check.

use super::check::timing;
use super::travel::Eta;
use super::{Assessment, Call, Duty, HeatRange, Homecoming, Job, Night, RosterIndex, Timing};
use crate::content::{HQ, Skill};
use crate::sim::Tick;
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
        let lights = if runs_the_lights { Some(self.setup.chapter.lights?) } else { None };
        let (assessment, (leaves, from)) = (self.assess(call, who), self.free_in(who)?);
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

    /// False once everyone who qualifies would be too late, even with the lights.
    pub fn is_within_reach(&self, call: &Call) -> bool {
        let has_lights = self.setup.chapter.lights.is_some();
        let previews =
            self.everyone().filter_map(|who| self.preview_either_way(call, who, has_lights));
        let soonest = previews.filter(|it| it.assessment.qualifies()).map(|it| it.timing).min();
        soonest != Some(Timing::TooLate)
    }

    /// The skill that HQ would be without for longest if they left until `back`, and for how long.
    pub fn uncovered(&self, who: RosterIndex, back: Tick) -> Option<(Skill, Tick)> {
        let has = |who, skill| self.operative(who).skills[skill] > 0;
        let gap = |skill| {
            let others = self.everyone().filter(|&other| other != who && has(other, skill));
            let free = others
                .filter(|&other| self.booking(other).is_none())
                .filter_map(|other| self.free_in(other));
            (skill, free.map(|(eta, _)| eta.likeliest()).fold(back, Tick::min))
        };
        Skill::ALL
            .into_iter()
            .filter(|&skill| has(who, skill))
            .map(gap)
            .filter(|gap| gap.1 > 0)
            .max_by_key(|gap| gap.1)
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
        if self.can_be_raised(who) && job.rest == 0 {
            (Eta::exact(0), scene)
        } else {
            (self.drive_time(who, call.id, scene, HQ) + Eta::exact(job.rest), HQ.into())
        }
    }
}
