//! What a robber does after the first round: keeps out of the light, and changes plans for it.

use super::event::Event;
use super::geometry::{Point, TILE};
use super::kit::Latch;
use super::robber::{Robber, Stage};
use super::round::{Fate, Round};
use super::ways::Ways;
use crate::content::{Entry, RobberKind, Tile};
use crate::sim::{TICKS_PER_SECOND, Tick, seconds};

/// They keep running this long after the beam has left them.
const BOLTS_FOR: Tick = seconds(1);
const THINKS_EVERY: Tick = seconds(1) / 3;
/// Tiles of their path in which they notice the beam.
const LOOKS_AHEAD: usize = 2;
/// On top of the time that a catch takes, so that the guard has a moment to aim.
const DAZZLE_SPARE: Tick = seconds(1) / 3;
/// A poser freezes for a light this near, even if it points elsewhere.
const POSES_WITHIN: i32 = 4 * TILE;
/// Nobody comes nearer to the guard.
pub(super) const ARMS_LENGTH: i32 = TILE * 6 / 10;
/// Tiles from the guard at which they feel safe.
const REFUGE: i32 = 8;

impl Robber {
    /// False once they are gone or caught.
    pub(super) fn step_warily(
        &mut self,
        kind: &RobberKind,
        round: &mut Round,
        events: &mut Vec<Event>,
    ) -> bool {
        let is_lit = round.is_lit(self.at);
        if self.keep_up_a_pose(kind, is_lit, round, events) {
            return true;
        }
        self.exposure = if is_lit { self.exposure + 1 } else { self.exposure.saturating_sub(1) };
        if self.exposure >= seconds(round.rules().catch_s) {
            self.surrender(round, events);
            return false;
        }
        self.take_fright(is_lit, round, events);
        if self.is_dazzled() {
            self.nerves.dazzled -= 1;
            return true;
        }
        if self.nerves.forcing > 0 {
            self.force(round, events);
            return true;
        }
        self.nerves.next_thought = self.nerves.next_thought.saturating_sub(1);
        let mut ahead = self.path.iter().take(LOOKS_AHEAD);
        if self.nerves.next_thought == 0
            && self.stage != Stage::Entering
            && (is_lit || ahead.any(|&tile| round.danger(tile, self.at) > 0))
        {
            self.nerves.next_thought = THINKS_EVERY;
            self.turn_away(round);
        }
        if !self.path.is_empty() {
            self.creep(kind, round);
        } else if self.toil > 0 {
            self.toil -= 1;
        } else {
            return self.arrive(kind, round, events);
        }
        true
    }

    /// True while they stand as a statue.
    fn keep_up_a_pose(
        &mut self,
        kind: &RobberKind,
        is_lit: bool,
        round: &Round,
        events: &mut Vec<Event>,
    ) -> bool {
        let Some(tenths) =
            kind.poses_ds.filter(|_| !self.nerves.is_unmasked && self.stage != Stage::Entering)
        else {
            return false;
        };
        let is_near =
            (self.at - round.guard).length() < POSES_WITHIN && round.is_in_line_of_sight(self.at);
        let nerves = &mut self.nerves;
        nerves.stared_at = if is_lit { nerves.stared_at + 1 } else { 0 };
        nerves.is_unmasked = nerves.stared_at >= tenths * TICKS_PER_SECOND / 10;
        nerves.is_posing = !nerves.is_unmasked && (is_lit || (is_near && round.is_light_on()));
        if nerves.is_unmasked {
            events.push(Event::Unmasked { robber: self.id, at: self.at });
        }
        nerves.is_posing
    }

    fn take_fright(&mut self, is_lit: bool, round: &Round, events: &mut Vec<Event>) {
        let (robber, at) = (self.id, self.at);
        if round.dazzles(at) && !self.is_dazzled() {
            self.nerves.dazzled = seconds(round.rules().catch_s) + DAZZLE_SPARE;
            events.push(Event::Dazzled { robber, at });
        } else if is_lit && self.nerves.bolting == 0 && !self.nerves.is_unmasked {
            events.push(Event::Startled { robber, at });
        }
        self.nerves.bolting =
            if is_lit { BOLTS_FOR } else { self.nerves.bolting.saturating_sub(1) };
    }

    /// False if their way has no lock that holds.
    pub(super) fn begin_forcing(&mut self, round: &Round, events: &mut Vec<Event>) -> bool {
        self.nerves.forcing = round.time_to_force(self.entry);
        if self.nerves.forcing > 0 {
            events.push(Event::Forcing { robber: self.id, entry: self.entry });
        }
        self.nerves.forcing > 0
    }

    fn force(&mut self, round: &mut Round, events: &mut Vec<Event>) {
        self.nerves.forcing -= 1;
        if round.latch(self.entry) != Latch::Locked {
            self.nerves.forcing = 0;
        } else if self.nerves.forcing == 0 {
            round.latches[self.entry as usize] = Latch::Forced;
            events.push(Event::Forced { robber: self.id, entry: self.entry });
        }
    }

    fn turn_away(&mut self, round: &mut Round) {
        let ways = Ways::from(self.at, round);
        match self.stage {
            Stage::Escaping(_) | Stage::Leaving => self.make_for_the_best_way(&ways, round),
            Stage::Entering | Stage::Casing | Stage::Looting(_) => {
                if let Stage::Looting(exhibit) = self.stage {
                    round.exhibits[exhibit].1 = Fate::Free;
                }
                let is_far =
                    |&tile: &Tile| (Point::center(tile) - round.guard).length() >= REFUGE * TILE;
                let refuges =
                    round.plan().tiles().filter(|&tile| is_far(&tile) && tile != self.at.tile());
                let nearest = refuges.filter_map(|tile| Some((ways.cost(tile)?, tile))).min();
                self.path = ways.path(nearest.map_or(round.way(self.entry), |(_, tile)| tile));
                self.stage = Stage::Casing;
                self.toil = 0;
            }
        }
    }

    fn make_for_the_best_way(&mut self, ways: &Ways, round: &Round) {
        let cost = |&entry: &Entry| {
            let steps_lost = 2 * round.time_to_force(entry) / TICKS_PER_SECOND;
            ways.cost(round.way(entry)).map_or(u32::MAX, |cost| cost + steps_lost)
        };
        self.entry = Entry::ALL.into_iter().min_by_key(cost).unwrap_or(self.entry);
        self.path = ways.path(round.way(self.entry));
    }

    fn creep(&mut self, kind: &RobberKind, round: &Round) {
        let (empty_handed, laden) = if self.nerves.bolting > 0 { kind.bolts } else { kind.speed };
        let speed =
            if matches!(self.stage, Stage::Escaping(_)) { laden } else { empty_handed } as i32;
        let ahead = Point::center(self.path[0]) - self.at;
        let next = self.at + Point(ahead.0.clamp(-speed, speed), ahead.1.clamp(-speed, speed));
        let [before, after] = [self.at, next].map(|at| (at - round.guard).length());
        if after >= ARMS_LENGTH || after > before {
            self.at = next;
        }
        if self.at == Point::center(self.path[0]) {
            self.path.pop_front();
        }
    }

    /// At the end of their path, with any toil done. False if they have left.
    fn arrive(&mut self, kind: &RobberKind, round: &mut Round, events: &mut Vec<Event>) -> bool {
        let (robber, entry) = (self.id, self.entry);
        let is_at_the_way_out = matches!(self.stage, Stage::Escaping(_) | Stage::Leaving);
        if is_at_the_way_out && self.begin_forcing(round, events) {
            return true;
        }
        match self.stage {
            Stage::Escaping(exhibit) => {
                round.exhibits[exhibit].1 = Fate::Stolen;
                events.push(Event::Stolen { robber, exhibit, entry });
                return false;
            }
            Stage::Leaving => {
                events.push(Event::Left { robber, entry });
                return false;
            }
            Stage::Looting(exhibit) => {
                round.exhibits[exhibit].1 = Fate::Carried(robber);
                self.head_out(Stage::Escaping(exhibit), round);
                events.push(Event::Lifted { robber, exhibit });
            }
            Stage::Entering | Stage::Casing => match kind.decoys_s {
                Some(stay) if round.now >= self.nerves.came + seconds(stay) => {
                    self.head_out(Stage::Leaving, round)
                }
                Some(_) => self.roam(round),
                None => self.covet(round, events),
            },
        }
        true
    }

    /// By the way they came, unless that has been locked.
    fn head_out(&mut self, stage: Stage, round: &Round) {
        let ways = Ways::from(self.at, round);
        self.stage = stage;
        self.path = ways.path(round.way(self.entry));
        if round.latch(self.entry) == Latch::Locked {
            self.make_for_the_best_way(&ways, round);
        }
    }

    /// At random, in proportion to value, of those that are free and not in the light.
    fn covet(&mut self, round: &mut Round, events: &mut Vec<Event>) {
        let worth = |exhibit: usize| match round.exhibits[exhibit] {
            (tile, Fate::Free) if round.danger(tile, self.at) == 0 => round.value_of(exhibit),
            _ => 0,
        };
        let all = 0..round.exhibits.len();
        let mut roll = self.dice(round).below(all.clone().map(worth).sum::<u32>() as usize) as u32;
        for exhibit in all {
            if roll < worth(exhibit) {
                self.path = Ways::from(self.at, round).path(round.exhibits[exhibit].0);
                self.stage = Stage::Looting(exhibit);
                self.toil = seconds(round.rules().lift_s);
                round.exhibits[exhibit].1 = Fate::Reserved(self.id);
                events.push(Event::Reserved { robber: self.id, exhibit });
                return;
            }
            roll -= worth(exhibit);
        }
        self.roam(round);
    }

    fn roam(&mut self, round: &Round) {
        let ways = Ways::from(self.at, round);
        let elsewhere: Vec<_> =
            round.plan().tiles().filter(|&tile| ways.cost(tile) > Some(0)).collect();
        self.path = ways.path(self.dice(round).pick(&elsewhere).copied().unwrap_or(self.at.tile()));
        self.stage = Stage::Casing;
    }
}
