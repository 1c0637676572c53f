//! Tries every way of sharing the waiting calls among the roster, those still out included, and
//! gives the most pressing order of the best plan. A plan may well be to wait.

use std::cmp::Reverse;

use crate::content::Skill;
use crate::sim::dispatch::{Assessment, Call, Duty, Grade, Homecoming, Night, RosterIndex};
use crate::sim::{Tick, seconds};

/// Only the most urgent calls are planned, and only their best crews, which bounds the search.
const HORIZON: usize = 6;
const CREWS_PER_CALL: usize = 4;

// What the planner cares about, in points.
const CLOSE: i32 = 6_000;
const CLEAN: i32 = 5_000;
const STORY: i32 = 12_000;
const POINT_OF_HEAT: i32 = 600;
const PER_CENT_OF_A_WOUND: i32 = 300;
/// For each second of an operative's time, and again for each skill they would do clean.
const SECOND_AWAY: i32 = 30;
const SECOND_OF_DELAY: i32 = 25;

/// One operative on a call, or two on a two-hander.
#[derive(Clone, Copy)]
struct Crew {
    hands: [RosterIndex; 2],
    worth: i32,
    absence: i32,
    /// The last moments to leave and be sure, and to leave and have any chance.
    sure_until: Tick,
    possible_until: Tick,
    /// From leaving until the work ends, and from then until they are at HQ and rested.
    out: Tick,
    back: Tick,
}

struct Search<'a> {
    night: &'a Night,
    thinks: Tick,
    calls: Vec<(&'a Call, Vec<Crew>)>,
    free_at: Vec<Tick>,
}

/// A plan's points, and its first order that can be given now.
type Plan<'a> = (i32, Option<(&'a Call, RosterIndex)>);

pub fn choose(night: &Night, thinks: Tick) -> Option<(&Call, RosterIndex)> {
    if !night.everyone().any(|who| night.is_on_call(who)) {
        return None;
    }
    let free_at: Vec<_> = night.everyone().map(|who| free_at(night, who)).collect();
    let mut calls: Vec<_> =
        night.waiting().map(|call| (call, crews(night, call, &free_at))).collect();
    calls.retain(|(_, crews)| !crews.is_empty());
    calls.sort_by_key(|(_, crews)| crews[0].sure_until);
    calls.truncate(HORIZON);
    Search { night, thinks, calls, free_at }.best_from(0).1
}

impl<'a> Search<'a> {
    fn best_from(&mut self, index: usize) -> Plan<'a> {
        let Some(&(call, ref crews)) = self.calls.get(index) else {
            return (0, None);
        };
        let choices = crews.len();
        let mut best = self.best_from(index + 1);
        for choice in 0..choices {
            let crew = self.calls[index].1[choice];
            let free_at = crew.hands.map(|who| self.free_at[who]);
            let leaves = free_at[0].max(free_at[1]).next_multiple_of(self.thinks);
            if leaves > crew.possible_until {
                continue;
            }
            crew.hands.iter().for_each(|&who| self.free_at[who] = leaves + crew.out + crew.back);
            let (rest, next_order) = self.best_from(index + 1);
            crew.hands.iter().zip(free_at).for_each(|(&who, at)| self.free_at[who] = at);
            let points = rest + crew.points(leaves, self.night.now);
            if points > best.0 {
                let now = (leaves == self.night.now).then_some((call, crew.hands[0]));
                best = (points, now.or(next_order));
            }
        }
        best
    }
}

impl Crew {
    fn new(
        night: &Night,
        call: &Call,
        hands: [RosterIndex; 2],
        assessment: Assessment,
    ) -> Option<Self> {
        let Assessment { job, eta, .. } = assessment;
        let heat_saved = night.heat_if_lost(call) - night.heat_if_closed(job.grade);
        let worth = CLOSE
            + CLEAN * i32::from(job.grade == Grade::Clean)
            + STORY * i32::from(night.story(call).is_some())
            + POINT_OF_HEAT * heat_saved
            - PER_CENT_OF_A_WOUND * job.wound_pct as i32
            + job.pay as i32;
        let drive = eta.likeliest();
        let (out, back) = (drive + job.work, drive + job.rest);
        // A second order takes a second look at the desk.
        let sent = if hands[0] == hands[1] { &hands[..1] } else { &hands[..] };
        let deadline = call.deadline - seconds(3) * (sent.len() as Tick - 1);
        assessment.qualifies().then_some(Self {
            hands,
            worth,
            absence: sent.iter().map(|&who| cost_of_absence(night, who, out + back)).sum(),
            sure_until: deadline.saturating_sub(eta.latest),
            possible_until: deadline.checked_sub(eta.earliest)?,
            out,
            back,
        })
    }

    fn points(&self, leaves: Tick, now: Tick) -> i32 {
        let window = (self.possible_until - self.sure_until + 1) as i32;
        let margin = window.min((self.possible_until - leaves + 1) as i32);
        let delay_s = ((leaves - now) / seconds(1)) as i32;
        self.worth * (100 * margin / window) / 100 - delay_s * SECOND_OF_DELAY - self.absence
    }
}

/// An operative who is out cannot take the calls still to land.
fn cost_of_absence(night: &Night, who: RosterIndex, away: Tick) -> i32 {
    let until_last_call = night.setup.last_call().saturating_sub(night.now);
    let skills = night.operative(who).skills;
    let clean_rating = night.setup.rules.outcomes.clean_rating;
    let strengths = Skill::ALL.iter().filter(|&&skill| skills[skill] >= clean_rating).count();
    (away.min(until_last_call) / seconds(1)) as i32 * SECOND_AWAY * (2 + strengths as i32)
}

fn crews(night: &Night, call: &Call, free_at: &[Tick]) -> Vec<Crew> {
    let mut crews = Vec::new();
    for who in night.everyone().filter(|&who| free_at[who] < call.deadline) {
        if night.hands_wanted(call) == 1 {
            crews.extend(Crew::new(night, call, [who; 2], night.assess(call, who)));
            continue;
        }
        for partner in (0..who).filter(|&it| night.assess(call, it).excluded.is_none()) {
            crews.extend(Crew::new(
                night,
                call,
                [who, partner],
                night.assess_with(call, who, Some(partner)),
            ));
        }
    }
    let leaves = |crew: &Crew| free_at[crew.hands[0]].max(free_at[crew.hands[1]]);
    crews.retain(|crew| leaves(crew) <= crew.possible_until);
    crews.sort_by_key(|crew| Reverse(crew.points(leaves(crew), night.now)));
    crews.truncate(CREWS_PER_CALL);
    crews
}

/// When the operative should next be able to take a call, from the timers on their row.
fn free_at(night: &Night, who: RosterIndex) -> Tick {
    let duty = &night.duties[who];
    let ends = duty.span().map_or(night.now, |(_, ends)| ends);
    match duty {
        _ if night.is_on_call(who) => night.now,
        _ if duty.is_wounded() => Tick::MAX,
        Duty::Returning { then: Homecoming::Rest(rest), .. } => ends + rest,
        _ => {
            let Some((job, call)) = duty.job().and_then(|job| Some((job, night.call(job.call)?)))
            else {
                return ends;
            };
            let work = if matches!(duty, Duty::OnScene { .. }) { 0 } else { job.work };
            let eta = night.assess(call, who).eta;
            ends + work + eta.likeliest() + job.rest
        }
    }
}
