//! Fits crews to calls in time: depth first, the most urgent call first.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::crews::{Crew, cost_of_absence, crews, time_missed};
use super::outlook::Outlook;
use super::sides::cost_to_the_choice;
use crate::content::{DESKS, HQ};
use crate::sim::dispatch::{Call, Eta, Night, RosterIndex};
use crate::sim::streets::Spot;
use crate::sim::{Tick, seconds};

/// Only the most urgent calls are planned, and only their best crews, which bounds the search.
const HORIZON: usize = 7;
const CREWS_PER_CALL: usize = 5;
const MOST_TRIES: u32 = 1_500;

/// A call is as urgent as one at HQ whose deadline is this much sooner for each block.
const URGENCY_A_BLOCK: Tick = seconds(5);
/// Someone still out may be free this much later than is likeliest.
const SLIP_PCT: u32 = 6;
/// Someone with a radio is free at the scene, but each block from HQ adds this to their next drive.
const STRAY_A_BLOCK: Tick = seconds(3);
/// Points, since the later an order, the more can upset it.
const MINUTE_OF_DELAY: i64 = 60;

/// One operative's part in a plan.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub call: &'a Call,
    pub who: RosterIndex,
    pub lights: bool,
    pub leaves: Tick,
}

/// When each operative is next free, and where. `None` for someone who is down.
type Diary = [Option<(Tick, Spot)>; DESKS];

struct Choices<'a> {
    call: &'a Call,
    /// Best first.
    crews: Vec<Crew>,
    /// The most points that this call and all after it could bring.
    bound: i64,
}

struct Search<'a> {
    night: &'a Night,
    thinks: Tick,
    absence: ArrayVec<i64, DESKS>,
    tries: u32,
    steps: Vec<Step<'a>>,
    best: (i64, Vec<Step<'a>>),
}

pub fn best_plan<'a>(night: &'a Night, outlook: &Outlook, thinks: Tick) -> Vec<Step<'a>> {
    let mut diary = Diary::default();
    for who in night.everyone() {
        diary[who] = night.free_in(who).map(|(eta, spot)| (night.now + eta.likeliest(), spot));
    }
    let absence = night.everyone().map(|who| cost_of_absence(night, who)).collect();
    let mut search =
        Search { night, thinks, absence, tries: 0, steps: Vec::new(), best: (0, Vec::new()) };

    let mut calls = Vec::new();
    for call in night.waiting() {
        let mut ranked = Vec::new();
        for crew in crews(night, outlook, call) {
            if let Some(points) = search.schedule(call, &crew, &mut diary.clone()) {
                ranked.push((points, crew));
            }
        }
        ranked.sort_by_key(|(points, _)| Reverse(*points));
        ranked.truncate(CREWS_PER_CALL);
        if let Some(&(bound, _)) = ranked.first() {
            let crews = ranked.into_iter().map(|(_, crew)| crew).collect();
            calls.push(Choices { call, crews, bound });
        }
    }
    calls.sort_by_key(|it| {
        it.call.deadline.saturating_sub(night.blocks_to(it.call) * URGENCY_A_BLOCK)
    });
    calls.truncate(HORIZON);
    for index in (1..calls.len()).rev() {
        calls[index - 1].bound += calls[index].bound;
    }
    search.explore(&calls, diary, 0);
    search.best.1
}

impl<'a> Search<'a> {
    fn explore(&mut self, calls: &[Choices<'a>], diary: Diary, points: i64) {
        if points > self.best.0 {
            self.best = (points, self.steps.clone());
        }
        let Some((Choices { call, crews, bound }, later)) = calls.split_first() else { return };
        if points + bound <= self.best.0 || self.tries > MOST_TRIES {
            return;
        }
        for crew in crews {
            self.tries += 1;
            let mut after = diary;
            let Some(gain) = self.schedule(call, crew, &mut after) else { continue };
            let planned = self.steps.len();
            for &(who, _) in &crew.hands {
                let leaves = diary[who].map_or(0, |(at, _)| at);
                self.steps.push(Step { call, who, lights: crew.lights, leaves });
            }
            self.explore(later, after, points + gain);
            self.steps.truncate(planned);
        }
        self.explore(later, diary, points);
    }

    /// Enters the job in the diary, and gives its points. `None` if it is not worth going.
    fn schedule(&self, call: &Call, crew: &Crew, diary: &mut Diary) -> Option<i64> {
        let night = self.night;
        let scene = night.place(call).at;
        let lights = night.setup.chapter.lights.filter(|_| crew.lights);
        let (mut starts, mut chance_pct) = (0, 100);
        for (turn, &(who, job)) in (0..).zip(&crew.hands) {
            let (free, from) = diary[who]?;
            let mut drive = night.drive_time(who, call.id, from, scene).scaled(job.drive_pct);
            if let Some(lights) = lights {
                drive = drive.scaled(lights.drive_pct);
            }
            // The second of a pair takes a second look at the desk.
            let mut arrives = Eta::exact(free.max(night.now + turn * self.thinks)) + drive;
            arrives.latest += (free - night.now) * SLIP_PCT / 100;
            chance_pct = chance_pct.min(chance_by(arrives, call.deadline));
            starts = starts.max(arrives.likeliest());
        }
        let done = starts + crew.hands[0].1.work;
        if chance_pct == 0 || (night.setup.chapter.is_scored() && done >= night.setup.last_call()) {
            return None;
        }

        let mut points = (crew.worth * chance_pct + crew.worth_if_late * (100 - chance_pct)) / 100;
        for &(who, job) in &crew.hands {
            let (leaves, _) = diary[who]?;
            let (after, from) = night.after_work(call, who, &job);
            let free = done + after.likeliest();
            let stray = if from == HQ.into() { 0 } else { scene.blocks_from_hq() };
            let missed = time_missed(night, leaves, free + stray * STRAY_A_BLOCK);
            points -= self.absence[who] * missed / i64::from(seconds(60));
            points -= MINUTE_OF_DELAY * i64::from(leaves - night.now) / i64::from(seconds(60));
            points -= cost_to_the_choice(night, who, free);
            diary[who] = Some((free, from));
        }
        (points > 0).then_some(points)
    }
}

fn chance_by(Eta { earliest, latest }: Eta, deadline: Tick) -> i64 {
    let in_time = (deadline + 1).saturating_sub(earliest);
    (100 * i64::from(in_time) / i64::from(latest - earliest + 1)).min(100)
}
