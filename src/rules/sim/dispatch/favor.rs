//! What an armed favor will be spent on, as far as the player can know.
//!
//! It goes to the next strike: a lost call or a closed envelope, if that adds heat.

use super::travel::Eta;
use super::{Call, CallId, Duty, Night, RosterIndex, Timing};
use crate::sim::Tick;

/// A change in heat. The two differ only while it is open what an armed favor will go to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeatRange {
    pub least: i32,
    pub most: i32,
}

/// Something open that would use the favor up. Its times count from now.
#[derive(Clone, Copy)]
struct Strike {
    call: CallId,
    when: Eta,
    is_certain: bool,
    /// What the favor would take off the heat to come.
    envelope_heat: i32,
}

impl HeatRange {
    pub fn exact(heat: i32) -> Self {
        Self { least: heat, most: heat }
    }

    pub(super) fn plus(self, heat: i32) -> Self {
        Self { least: self.least + heat, most: self.most + heat }
    }
}

impl Night {
    /// The heat of the envelopes that someone has been sent to or booked for, if all of them close.
    pub fn heat_to_come(&self) -> HeatRange {
        let total = self.heat_committed() as i32;
        if !self.is_favor_armed || total == 0 {
            return HeatRange::exact(total);
        }
        let must_come = |strike: &Strike| strike.is_certain || strike.envelope_heat > 0;
        let used_by = self.strikes().filter(must_come).map(|it| it.when.latest).min();
        let mut range = HeatRange { least: total, most: 0 };
        for strike in self.strikes() {
            if strike.when.earliest <= used_by.unwrap_or(Tick::MAX) {
                range.least = range.least.min(total - strike.envelope_heat);
                range.most = range.most.max(total - strike.envelope_heat);
            }
        }
        range
    }

    /// What is left of `heat`, were `call` closed within `closes` of now.
    pub(super) fn heat_after_any_favor(&self, call: &Call, heat: i32, closes: Eta) -> HeatRange {
        if !self.is_favor_armed || !call.is_an_envelope() || heat <= 0 {
            return HeatRange::exact(heat);
        }
        let mut range = HeatRange::exact(0);
        for strike in self.strikes().filter(|strike| strike.call != call.id) {
            if strike.is_certain && strike.when.latest < closes.earliest {
                return HeatRange::exact(heat);
            }
            if strike.when.earliest <= closes.latest {
                range.most = heat;
            }
        }
        range
    }

    fn strikes(&self) -> impl Iterator<Item = Strike> {
        self.open.iter().filter_map(|call| {
            if call.is_an_envelope() { self.envelope_strike(call) } else { self.loss_strike(call) }
        })
    }

    fn envelope_strike(&self, call: &Call) -> Option<Strike> {
        let who = self.crew(call.id).chain(self.booked(call.id)).next()?;
        let job = self.assess(call, who).job;
        let envelope_heat = self.heat_if_closed(call, &job);
        let (when, is_certain) = match self.closing_time(call, who) {
            Some(closes) => (Eta::exact(closes), job.odds_pct == 100),
            None => {
                let left = call.deadline.saturating_sub(self.now);
                (Eta { earliest: job.work, latest: left + job.work }, false)
            }
        };
        (envelope_heat > 0).then_some(Strike { call: call.id, when, is_certain, envelope_heat })
    }

    fn loss_strike(&self, call: &Call) -> Option<Strike> {
        if self.heat_if_lost(call) <= 0 {
            return None;
        }
        let strike =
            |when, is_certain| Strike { call: call.id, when, is_certain, envelope_heat: 0 };
        let left = call.deadline.saturating_sub(self.now);
        let Some(who) = self.crew(call.id).next() else {
            return Some(strike(Eta::exact(left), false));
        };
        let job = self.duties[who].job()?;
        match self.closing_time(call, who) {
            Some(_) if job.odds_pct == 100 => None,
            Some(closes) => Some(strike(Eta::exact(closes), false)),
            None if self.arrival_timing(call) == Timing::TooLate => {
                Some(strike(Eta::exact(left), true))
            }
            // Its second may yet come, and then it may still be a long shot.
            None => Some(strike(Eta { earliest: job.work.min(left), latest: Tick::MAX }, false)),
        }
    }

    /// How soon its work ends, if its whole crew is there or will be in time.
    pub(super) fn closing_time(&self, call: &Call, who: RosterIndex) -> Option<Tick> {
        if let Some((_, until)) = self.work_span(call.id) {
            return Some(until - self.now);
        }
        if self.arrival_timing(call) != Timing::InTime {
            return None;
        }
        Some(self.last_arrival(call) - self.now + self.duties[who].job()?.work)
    }

    /// Of those who have been sent. It depends on what is yet to be ordered, until all have been.
    fn arrival_timing(&self, call: &Call) -> Timing {
        if self.last_arrival(call) > call.deadline {
            Timing::TooLate
        } else if self.is_covered(call) {
            Timing::InTime
        } else {
            Timing::DependsOnTraffic
        }
    }

    pub(super) fn last_arrival(&self, call: &Call) -> Tick {
        let mut last = self.now;
        for who in self.crew(call.id) {
            if let Duty::EnRoute { trip, .. } = &self.duties[who] {
                last = last.max(trip.arrives);
            }
        }
        last
    }
}
