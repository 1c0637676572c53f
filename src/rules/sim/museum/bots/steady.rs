//! `steady` knows only what is in its cone, and the way in or out that it heard.

use std::collections::VecDeque;

use crate::content::{Entry, Tile};
use crate::sim::museum::geometry::{Point, TILE, path, turned_towards};
use crate::sim::museum::{Event, Round, Steer};
use crate::sim::{Tick, seconds};

/// The most degrees that a bot turns each time it changes its hands.
pub const TURN: i32 = 30;
/// Between hearing a noise and acting on it.
const THINKS: Tick = seconds(1);
/// It follows a robber this closely.
const TAIL: i32 = 3 * TILE;

/// Robbers leave by the way they came, so it waits at the way in that has been open longest.
#[derive(Default)]
pub struct Steady {
    /// Each with when it was heard.
    unanswered: VecDeque<(Entry, Tick)>,
    /// Where a robber was last seen, and when.
    glimpse: Option<(Point, Tick)>,
}

impl Steady {
    pub fn on_event(&mut self, event: &Event, round: &Round) {
        match *event {
            Event::Entered { entry, .. } | Event::Forcing { entry, .. } => {
                self.unanswered.push_back((entry, round.now))
            }
            Event::Stolen { entry, .. } => self.answer(|heard| (heard != entry).into()),
            // Nothing says where this one came in. It assumes the nearest way that it has heard.
            Event::Caught { at, .. } => {
                let steps = round.plan().distances(at.tile());
                self.answer(|heard| steps(round.plan().entry(heard)).unwrap_or(0));
                self.glimpse = None;
            }
            _ => {}
        }
    }

    /// Strikes off the oldest of the noises that are least `unlikely`.
    fn answer(&mut self, unlikely: impl Fn(Entry) -> u32) {
        let index = (0..self.unanswered.len()).min_by_key(|&it| unlikely(self.unanswered[it].0));
        self.unanswered.remove(index.unwrap_or(0));
    }

    pub fn decide(&mut self, round: &Round) -> Steer {
        let seen = round.robbers.iter().filter(|robber| round.is_lit(robber.at));
        let seen = seen.max_by_key(|robber| robber.exposure).map(|robber| (robber.at, round.now));
        self.glimpse = seen.or(self.glimpse.filter(|glimpse| round.now < glimpse.1 + seconds(2)));

        let (walk, look) = if let Some((quarry, at)) = self.glimpse {
            let is_close = at == round.now && (quarry - round.guard).length() < TAIL;
            (
                if is_close { Point(0, 0) } else { plod_towards(round, quarry.tile()) },
                quarry - round.guard,
            )
        } else {
            let heard = self.unanswered.front().filter(|heard| round.now >= heard.1 + THINKS);
            let post = heard.map_or(round.plan().guard(), |heard| round.plan().entry(heard.0));
            match plod_towards(round, post) {
                Point(0, 0) => (Point(0, 0), sweep(round)),
                step => (step, step),
            }
        };
        Steer::new(walk.0, walk.1, turned_towards(round.steer.facing, look.bearing(), TURN))
    }
}

fn plod_towards(round: &Round, goal: Tile) -> Point {
    let here = round.guard.tile();
    let next = path(round.plan(), here, goal).pop_front().unwrap_or(here);
    Point(next.0 - here.0, next.1 - here.1)
}

/// To and fro across the building, or right round if it stands in the middle.
pub fn sweep(round: &Round) -> Point {
    let Tile(width, height) = round.plan().size();
    let inward = Point(width * TILE / 2, height * TILE / 2) - round.guard;
    let phase = (round.now % 240) as i32;
    let is_central = inward.length() < TAIL;
    Point::heading(if is_central {
        phase * 3 / 2
    } else {
        inward.bearing() + (phase - 120).abs() - 60
    })
}
