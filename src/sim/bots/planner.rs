//! Tries every way of sharing the waiting calls among the roster, those still out included, and
//! gives the most pressing order of the best plan. A plan may well be to wait.

use crate::content::Skill;
use crate::sim::dispatch::{Call, Duty, Grade, Night, OperativeId};
use crate::sim::{Tick, seconds};

/// Only the most urgent calls are planned, which bounds the search.
const HORIZON: usize = 6;

// What the planner cares about, in points.
const CLOSE: i32 = 6_000;
const CLEAN: i32 = 5_000;
const POINT_OF_HEAT: i32 = 600;
/// For each second of an operative's time and each skill they would do clean.
const SECOND_AWAY: i32 = 30;
const SECOND_OF_DELAY: i32 = 25;

/// One operative on one call.
#[derive(Clone, Copy)]
struct Pairing {
    who: OperativeId,
    worth: i32,
    /// The last moments to leave and be sure, and to leave and have any chance.
    sure_until: Tick,
    possible_until: Tick,
    round_trip: Tick,
}

struct Search<'a> {
    night: &'a Night,
    thinks: Tick,
    calls: Vec<(&'a Call, Vec<Pairing>)>,
    free_at: Vec<Tick>,
}

/// A plan's points, and its first order that can be given now.
type Plan<'a> = (i32, Option<(&'a Call, OperativeId)>);

pub fn choose(night: &Night, thinks: Tick) -> Option<(&Call, OperativeId)> {
    let free_at: Vec<_> = night.everyone().map(|who| free_at(night, who)).collect();
    if !free_at.contains(&night.now) {
        return None;
    }
    let mut calls: Vec<_> =
        night.waiting().map(|call| (call, pairings(night, call, &free_at))).collect();
    calls.retain(|(_, pairings)| !pairings.is_empty());
    calls.sort_by_key(|(_, pairings)| pairings[0].sure_until);
    calls.truncate(HORIZON);
    Search { night, thinks, calls, free_at }.best_from(0).1
}

impl<'a> Search<'a> {
    fn best_from(&mut self, index: usize) -> Plan<'a> {
        let Some(&(call, ref pairings)) = self.calls.get(index) else {
            return (0, None);
        };
        let choices = pairings.len();
        let mut best = self.best_from(index + 1);
        for choice in 0..choices {
            let pairing = self.calls[index].1[choice];
            let free_at = self.free_at[pairing.who];
            let leaves = free_at.next_multiple_of(self.thinks);
            if leaves > pairing.possible_until {
                continue;
            }
            self.free_at[pairing.who] = leaves + pairing.round_trip;
            let (rest, next_order) = self.best_from(index + 1);
            self.free_at[pairing.who] = free_at;
            let points = rest + self.points(&pairing, leaves);
            if points > best.0 {
                let now = (leaves == self.night.now).then_some((call, pairing.who));
                best = (points, now.or(next_order));
            }
        }
        best
    }

    fn points(&self, pairing: &Pairing, leaves: Tick) -> i32 {
        let Pairing { worth, sure_until, possible_until, .. } = *pairing;
        let window = (possible_until - sure_until + 1) as i32;
        let margin = window.min((possible_until - leaves + 1) as i32);
        let delay_s = ((leaves - self.night.now) / seconds(1)) as i32;
        worth * (100 * margin / window) / 100
            - delay_s * SECOND_OF_DELAY
            - self.cost_of_absence(pairing)
    }

    /// An operative who is out cannot take the calls still to land.
    fn cost_of_absence(&self, pairing: &Pairing) -> i32 {
        let until_last_call = self.night.setup.last_call().saturating_sub(self.night.now);
        let away_s = (pairing.round_trip.min(until_last_call) / seconds(1)) as i32;
        let skills = self.night.operative(pairing.who).skills;
        let clean_rating = self.night.setup.rules.outcomes.clean_rating;
        let strengths = Skill::ALL.iter().filter(|&&skill| skills[skill] >= clean_rating).count();
        away_s * SECOND_AWAY * (2 + strengths as i32)
    }
}

fn pairings(night: &Night, call: &Call, free_at: &[Tick]) -> Vec<Pairing> {
    let pairing = |who| {
        let assessment = night.assess(call, who);
        let (job, eta) = (assessment.job, assessment.eta);
        let possible_until = call.deadline.checked_sub(eta.earliest)?;
        let heat_saved = night.heat_if_lost(call) - night.heat_if_closed(job.grade);
        let clean = if job.grade == Grade::Clean { CLEAN } else { 0 };
        (assessment.qualifies() && free_at[who] <= possible_until).then_some(Pairing {
            who,
            worth: CLOSE + clean + heat_saved * POINT_OF_HEAT + job.pay as i32,
            sure_until: call.deadline.saturating_sub(eta.latest),
            possible_until,
            round_trip: eta.earliest + job.work + eta.latest,
        })
    };
    night.everyone().filter_map(pairing).collect()
}

/// When the operative should be at HQ again, from the timers on their row.
fn free_at(night: &Night, who: OperativeId) -> Tick {
    match &night.duties[who] {
        Duty::Available => night.now,
        Duty::Returning { trip } => trip.arrives,
        Duty::EnRoute { job, trip } => trip.arrives + job.work + (trip.arrives - trip.departs),
        Duty::OnScene { job, until, .. } => {
            let drive = night.call(job.call).map(|call| night.assess(call, who).eta);
            until + drive.map_or(0, |eta| eta.earliest.midpoint(eta.latest))
        }
    }
}
