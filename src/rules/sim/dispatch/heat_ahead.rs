//! Where the heat is heading, by what has been ordered and what can no longer be saved.

use arrayvec::ArrayVec;

use super::{Call, HeatRange, Night, Preview, Reach, Timing};
use crate::content::MAX_HEAT;
use crate::sim::Tick;

/// More than a desk can have in hand. Any beyond it are left out.
const MOST_CHANGES: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Luck {
    Good,
    Bad,
}

#[derive(Clone, Copy)]
struct Change {
    at: Tick,
    heat: i32,
    /// An armed favor would cancel it.
    is_a_strike: bool,
}

impl Night {
    /// The heat once those calls have ended, before any cooling with time. It is a range while a long
    /// shot or a booking's traffic is open. A call that could still be answered counts for nothing.
    pub fn heat_ahead(&self) -> HeatRange {
        self.heat_outlook(|call| self.reach(call)).0
    }

    /// The same and the highest that it is sure to reach on the way, for a caller that knows the
    /// reach of each waiting call.
    pub fn heat_outlook(&self, reach: impl Fn(&Call) -> Reach) -> (HeatRange, i32) {
        let (lucky, peak) = self.heat_with(Luck::Good, &reach);
        let (unlucky, _) = self.heat_with(Luck::Bad, &reach);
        (HeatRange { least: lucky.min(unlucky), most: lucky.max(unlucky) }, peak)
    }

    /// At the end, and at its highest.
    fn heat_with(&self, luck: Luck, reach: &impl Fn(&Call) -> Reach) -> (i32, i32) {
        let lights = self.everyone().filter_map(|who| {
            let preview = self.preview_of_booking(who).filter(|it| it.lights)?;
            let at = self.now + self.free_in(who)?.0.earliest;
            let heat = preview.assessment.job.lights_heat as i32;
            (preview.timing != Timing::TooLate).then_some(Change { at, heat, is_a_strike: false })
        });
        let fates = self.open.iter().filter_map(|call| self.fate(call, luck, reach));
        let mut changes: ArrayVec<_, MOST_CHANGES> =
            lights.chain(fates).take(MOST_CHANGES).collect();
        changes.sort_unstable_by_key(|change| change.at);

        let stops = if self.setup.chapter.is_scored() { self.setup.last_call() } else { Tick::MAX };
        let (mut heat, mut has_a_favor) = (self.heat as i32, self.is_favor_armed);
        let mut peak = heat;
        for change in changes.iter().filter(|change| change.at <= stops) {
            if has_a_favor && change.is_a_strike && change.heat > 0 {
                has_a_favor = false;
            } else if heat < MAX_HEAT as i32 {
                heat = (heat + change.heat).clamp(0, MAX_HEAT as i32);
                peak = peak.max(heat);
            }
        }
        (heat, peak)
    }

    fn fate(&self, call: &Call, luck: Luck, reach: &impl Fn(&Call) -> Reach) -> Option<Change> {
        let loss = |at| Change { at, heat: self.heat_if_lost(call), is_a_strike: true };
        let close = |at, job| Change {
            at,
            heat: self.heat_if_closed(call, job),
            is_a_strike: call.is_an_envelope(),
        };
        if self.is_late(call) {
            return Some(loss(call.deadline));
        }
        if self.is_covered(call) {
            let who = self.crew(call.id).next()?;
            let (job, at) = (self.duties[who].job()?, self.now + self.closing_time(call, who)?);
            let is_blown = job.odds_pct < 100 && luck == Luck::Bad;
            return Some(if is_blown { loss(at) } else { close(at, job) });
        }
        if let Some(last) = self.last_booking(call) {
            let job = &last.assessment.job;
            let is_late = last.timing != Timing::InTime && luck == Luck::Bad;
            let at = self.now + last.arrives.likeliest() + job.work;
            return Some(if is_late { loss(call.deadline) } else { close(at, job) });
        }
        match (reach(call), luck) {
            (Reach::Nobody, _) | (Reach::LongShot, Luck::Bad) => Some(loss(call.deadline)),
            _ => None,
        }
    }

    /// Of the one who would arrive last, if enough are booked and all of them may be in time.
    pub fn last_booking(&self, call: &Call) -> Option<Preview> {
        if self.booked(call.id).count() < self.hands_wanted(call) {
            return None;
        }
        let previews = self.booked(call.id).filter_map(|who| self.preview_of_booking(who));
        let last = previews.max_by_key(|preview| (preview.timing, preview.arrives.latest))?;
        (last.timing != Timing::TooLate && last.assessment.qualifies()).then_some(last)
    }

    /// Someone has been sent who will not get there in time.
    pub fn is_late(&self, call: &Call) -> bool {
        self.work_span(call.id).is_none() && self.last_arrival(call) > call.deadline
    }
}
