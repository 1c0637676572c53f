//! What a robber of the first round does, from the way in to the way out or the handcuffs.

use std::collections::VecDeque;

use super::event::Event;
use super::geometry::{Point, path};
use super::robber::{Nerves, Robber, Stage};
use super::round::{Fate, Round};
use crate::content::{Entry, Tile};
use crate::sim::{Dice, Stream, seconds};

impl Robber {
    pub(super) fn new(id: u32, entry: Entry, kind: Option<usize>, round: &Round) -> Self {
        Self {
            id,
            kind,
            entry,
            at: Point::center(round.way(entry)),
            stage: Stage::Entering,
            exposure: 0,
            path: VecDeque::new(),
            toil: seconds(round.rules().climb_s),
            nerves: Nerves { came: round.now, ..Nerves::default() },
        }
    }

    /// False once they are gone or caught.
    pub(super) fn step(&mut self, round: &mut Round, events: &mut Vec<Event>) -> bool {
        self.exposure = if round.is_lit(self.at) { self.exposure + 1 } else { 0 };
        if self.exposure >= seconds(round.rules().catch_s) {
            self.surrender(round, events);
            return false;
        }
        if !self.path.is_empty() {
            if self.walk(round) && self.stage == Stage::Casing {
                self.reserve(round, events);
            }
            return true;
        }
        if self.toil > 0 {
            self.toil -= 1;
            return true;
        }
        match self.stage {
            Stage::Entering | Stage::Casing | Stage::Leaving => {
                if !self.reserve(round, events) {
                    self.wander(round);
                }
            }
            Stage::Looting(exhibit) => {
                round.exhibits[exhibit].1 = Fate::Carried(self.id);
                self.head_for(round.plan().entry(self.entry), Stage::Escaping(exhibit), round);
                events.push(Event::Lifted { robber: self.id, exhibit });
            }
            Stage::Escaping(exhibit) => {
                round.exhibits[exhibit].1 = Fate::Stolen;
                events.push(Event::Stolen { robber: self.id, exhibit, entry: self.entry });
                return false;
            }
        }
        true
    }

    /// True on reaching a turn in the path.
    fn walk(&mut self, round: &Round) -> bool {
        let is_laden = matches!(self.stage, Stage::Escaping(_));
        let speed =
            if is_laden { round.rules().laden_speed } else { round.rules().robber_speed } as i32;
        let next = self.path[0];
        let ahead = Point::center(next) - self.at;
        self.at = self.at + Point(ahead.0.clamp(-speed, speed), ahead.1.clamp(-speed, speed));
        if ahead.length() > speed {
            return false;
        }
        self.path.pop_front();
        let Some(after) = self.path.front() else { return false };
        let came_along_a_column = ahead.0 == 0;
        let goes_along_a_column = after.0 == next.0;
        came_along_a_column != goes_along_a_column
    }

    /// At random: the nearest would make the game too hard.
    fn reserve(&mut self, round: &mut Round, events: &mut Vec<Event>) -> bool {
        let free: Vec<_> =
            (0..round.exhibits.len()).filter(|&it| round.exhibits[it].1 == Fate::Free).collect();
        let Some(&exhibit) = self.dice(round).pick(&free) else { return false };
        round.exhibits[exhibit].1 = Fate::Reserved(self.id);
        self.head_for(round.exhibits[exhibit].0, Stage::Looting(exhibit), round);
        self.toil = seconds(round.rules().lift_s);
        events.push(Event::Reserved { robber: self.id, exhibit });
        true
    }

    fn wander(&mut self, round: &Round) {
        let steps = round.plan().distances(self.at.tile());
        let elsewhere: Vec<_> =
            round.plan().tiles().filter(|&tile| steps(tile) > Some(0)).collect();
        let goal = self.dice(round).pick(&elsewhere).copied();
        self.head_for(goal.unwrap_or(self.at.tile()), Stage::Casing, round);
    }

    fn head_for(&mut self, goal: Tile, stage: Stage, round: &Round) {
        self.path = path(round.plan(), self.at.tile(), goal);
        self.stage = stage;
    }

    pub(super) fn surrender(&self, round: &mut Round, events: &mut Vec<Event>) {
        if let Stage::Looting(exhibit) | Stage::Escaping(exhibit) = self.stage {
            round.exhibits[exhibit].1 = Fate::Free;
        }
        let points =
            round.kind_of(self).and_then(|kind| kind.points).unwrap_or(round.rules().catch_points);
        round.caught += 1;
        round.catch_points += points;
        let recovered =
            if let Stage::Escaping(exhibit) = self.stage { Some(exhibit) } else { None };
        events.push(Event::Caught {
            robber: self.id,
            kind: self.kind,
            at: self.at,
            points,
            recovered,
        });
    }

    pub(super) fn dice(&self, round: &Round) -> Dice {
        Dice::new(round.setup.seed, Stream::Robbers, &[self.id, round.now])
    }
}
