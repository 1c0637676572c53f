//! What the player can do.

use datafile::Validate;
use serde::{Deserialize, Serialize};

use super::{CallId, Duty, Event, Grade, Homecoming, Job, Mark, Night, Refusal, RosterIndex};
use crate::content::{HQ, Leeway};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Order {
    Send {
        call: CallId,
        operative: RosterIndex,
        long_shot: bool,
    },
    Recall {
        operative: RosterIndex,
    },
    Favor {
        armed: bool,
    },
    Book {
        call: CallId,
        operative: RosterIndex,
    },
    Unbook {
        operative: RosterIndex,
    },
    /// Sends them, or books them if they are busy, to drive out quicker for heat.
    RunTheLights {
        call: CallId,
        operative: RosterIndex,
    },
    /// Turns an envelope down.
    Refuse {
        call: CallId,
    },
    /// `card` is a position among the night's.
    Trick {
        card: usize,
        on: Mark,
    },
    /// The difficulty has changed.
    Leeway(Leeway),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    Ordinary,
    LongShot,
    Lights,
}

impl Night {
    /// A refused order changes nothing.
    pub fn order(&mut self, order: Order, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let event = match order {
            _ if self.finish.is_some() => Err(Refusal::Over),
            Order::Send { call, operative, long_shot } => {
                let manner = if long_shot { Manner::LongShot } else { Manner::Ordinary };
                return self.send(call, operative, manner, events);
            }
            Order::RunTheLights { .. } if self.setup.chapter.lights.is_none() => {
                Err(Refusal::NoLights)
            }
            Order::RunTheLights { call, operative } => {
                match self.send(call, operative, Manner::Lights, events) {
                    Err(Refusal::Busy | Refusal::MustRest) => {
                        self.book(call, operative, true, events)
                    }
                    sent => return sent,
                }
            }
            Order::Trick { card, on } => return self.play(card, on, events),
            Order::Refuse { call } => return self.refuse(call, events),
            Order::Recall { operative } => return self.recall(operative, events),
            Order::Book { call, operative } => self.book(call, operative, false, events),
            Order::Unbook { operative } => return self.unbook(operative),
            Order::Leeway(leeway) => {
                leeway.validate().map_err(|_| Refusal::BadLeeway)?;
                self.leeway = leeway;
                return Ok(());
            }
            Order::Favor { armed } => return self.arm_favor(armed),
        };
        events.push(event?);
        Ok(())
    }

    pub(super) fn send(
        &mut self,
        id: CallId,
        who: RosterIndex,
        manner: Manner,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let call = *self.call(id).ok_or(Refusal::NoSuchCall)?;
        self.duties.get(who).ok_or(Refusal::NoSuchOperative)?;
        let assessment = self.assess(&call, who);
        assessment.permit(manner == Manner::LongShot)?;
        let lights = self.setup.chapter.lights.filter(|_| manner == Manner::Lights);
        let job = Job { runs_the_lights: lights.is_some(), ..assessment.job };
        let mut trip = self.trip(who, id, self.place(&call).at);
        trip.hasten(job.drive_pct);
        if let Some(lights) = lights {
            trip.hasten(lights.drive_pct);
        }
        self.duties[who] = Duty::EnRoute { job, trip };
        // The first of a pair went on terms that only guessed at the second.
        let first = self.crew(id).find(|&other| other != who);
        if let Some(first) = first {
            let terms = self.job(&call, first, Some(who));
            if let Duty::EnRoute { job, .. } | Duty::Standby { job } = &mut self.duties[first] {
                *job = Job { runs_the_lights: job.runs_the_lights, ..terms };
            }
        }
        let long_shot = job.grade == Grade::LongShot;
        events.push(Event::Sent { call, who, long_shot, lights: lights.is_some() });
        if lights.is_some() {
            self.lights_run += 1;
            self.lights_heat += job.lights_heat;
            self.change_heat(job.lights_heat as i32, events);
        }
        Ok(())
    }

    fn recall(&mut self, who: RosterIndex, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let duty = self.duties.get(who).filter(|duty| duty.can_be_recalled());
        let job = duty.and_then(Duty::job).ok_or(Refusal::NotEnRoute)?;
        let call = *self.call(job.call).ok_or(Refusal::NoSuchCall)?;
        events.push(Event::Recalled { call, who });
        self.lapse_habits_resting_on(who, events);
        self.send_home(who, call.id, Homecoming::Ready);
        Ok(())
    }

    fn arm_favor(&mut self, armed: bool) -> Result<(), Refusal> {
        if self.favors == 0 {
            return Err(Refusal::NoFavor);
        }
        self.is_favor_armed = armed;
        Ok(())
    }

    pub(super) fn send_home(&mut self, who: RosterIndex, from: CallId, then: Homecoming) {
        self.duties[who] = Duty::Returning { trip: self.trip(who, from, HQ), then };
    }
}
