//! Who was doing what, and how hot it was, all through a night.

use crate::sim::Tick;
use crate::sim::dispatch::{Duty, Event, Grade, Night};

/// Points on the heat curve.
const SAMPLES: Tick = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Driving,
    Working {
        is_clean: bool,
    },
    /// Driving home, resting or in class.
    Away,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    pub activity: Activity,
    pub from: Tick,
    pub to: Tick,
}

pub struct Timeline {
    pub length: Tick,
    /// One for each of the roster. Time at HQ is a gap.
    pub lanes: Vec<Vec<Stretch>>,
    /// Each with its moment.
    pub heat: Vec<(Tick, u32)>,
    pub losses: Vec<Tick>,
}

impl Timeline {
    pub(super) fn new(ended: &Night) -> Self {
        let (lanes, heat) = (vec![Vec::new(); ended.duties.len()], vec![(0, ended.setup.heat)]);
        Self { length: ended.now.max(1), lanes, heat, losses: Vec::new() }
    }

    pub(super) fn watch(&mut self, night: &Night, events: &[Event]) {
        for (lane, duty) in self.lanes.iter_mut().zip(&night.duties) {
            let activity = match duty {
                Duty::Available => continue,
                _ if duty.is_wounded() => Activity::Down,
                Duty::EnRoute { .. } | Duty::Standby { .. } => Activity::Driving,
                Duty::OnScene { job, .. } => {
                    Activity::Working { is_clean: job.grade == Grade::Clean }
                }
                _ => Activity::Away,
            };
            match lane
                .last_mut()
                .filter(|last| last.activity == activity && last.to + 1 == night.now)
            {
                Some(last) => last.to = night.now,
                None => lane.push(Stretch { activity, from: night.now - 1, to: night.now }),
            }
        }
        if night.now.is_multiple_of(self.length.div_ceil(SAMPLES)) || night.now == self.length {
            self.heat.push((night.now, night.heat));
        }
        let is_loss = |event: &&Event| matches!(event, Event::Settled(it) if it.outcome.is_lost() && !it.call.is_an_envelope());
        self.losses.extend(events.iter().filter(is_loss).map(|_| night.now));
    }
}
