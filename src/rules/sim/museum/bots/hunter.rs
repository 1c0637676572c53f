//! `hunter` guards by value and cuts robbers off. It knows the plan, and what it has seen and heard.

use std::collections::VecDeque;

use super::steady::{TURN, sweep};
use crate::content::{Entry, Footfall, Tile};
use crate::sim::museum::geometry::{Point, TILE, path, step_towards, turned_towards};
use crate::sim::museum::{Event, Fate, Latch, Robber, Round, Steer};
use crate::sim::{TICKS_PER_SECOND, Tick, seconds};

/// Between hearing a noise and acting on it.
const THINKS: Tick = seconds(1) / 2;
/// It acts on what it saw this many looks ago, which is about as quick as a person.
const LOOKS_BEHIND: usize = 3;
/// It goes on to where someone was last seen or heard for this long.
const REMEMBERS: Tick = seconds(2);
const FOLLOWS_A_NOISE_FOR: Tick = seconds(6);
const FOLLOWS_A_THEFT_FOR: Tick = seconds(14);
const TAIL: i32 = 3 * TILE;
/// Its guesses at tiles a second, in halves: its own, a robber's, and a laden robber's.
const HALF_TILES_A_SECOND: [u32; 3] = [8, 5, 3];
/// Degrees within which it is aimed well enough to switch on.
const AIMED: i32 = 15;

/// Of one robber, by eye or by ear.
#[derive(Clone, Copy)]
struct Glimpse {
    /// Where to aim.
    at: Point,
    tile: Tile,
    is_lit: bool,
}

#[derive(Default)]
pub struct Hunter {
    /// Oldest first.
    glimpses: VecDeque<Option<Glimpse>>,
    /// Ways that someone came in by and is not accounted for, oldest first, each with when.
    noises: Vec<(Entry, Tick)>,
    /// Exhibits that were heard being lifted, each with when.
    thefts: Vec<(usize, Tick)>,
    last_known: Option<(Glimpse, Tick)>,
    /// Where it waits, until something is stolen.
    post: Option<Tile>,
    to_lock: Option<Vec<Entry>>,
}

impl Hunter {
    pub fn on_event(&mut self, event: &Event, round: &Round) {
        match *event {
            Event::Entered { entry, .. } | Event::Forced { entry, .. } => {
                self.noises.push((entry, round.now))
            }
            Event::Lifted { exhibit, .. } => self.thefts.push((exhibit, round.now)),
            Event::Stolen { exhibit, entry, .. } => {
                self.thefts.retain(|theft| theft.0 != exhibit);
                self.account_for(round.way(entry), round);
                self.post = None;
            }
            Event::Caught { at, recovered, .. } => {
                self.thefts.retain(|theft| Some(theft.0) != recovered);
                self.account_for(at.tile(), round);
                self.last_known = None;
            }
            _ => {}
        }
    }

    /// Strikes off the noise that was nearest.
    fn account_for(&mut self, tile: Tile, round: &Round) {
        let steps = round.plan().distances(tile);
        let nearest = (0..self.noises.len()).min_by_key(|&it| steps(round.way(self.noises[it].0)));
        if let Some(index) = nearest {
            self.noises.remove(index);
        }
    }

    pub fn decide(&mut self, round: &Round) -> Steer {
        self.glimpses.push_back(glimpse(round));
        let quarry = if self.glimpses.len() > LOOKS_BEHIND {
            self.glimpses.pop_front().flatten()
        } else {
            None
        };
        let remembered = self.last_known.filter(|known| round.now < known.1 + REMEMBERS);
        self.last_known = quarry.map(|glimpse| (glimpse, round.now)).or(remembered);
        let theft = self.place_to_stop_a_theft(round);
        let is_in_hand = quarry.is_some_and(|it| it.is_lit);
        let is_near = |at: Point| (at - round.guard).length() < 4 * TILE;
        let chase = self
            .last_known
            .map(|it| it.0)
            .filter(|it| is_in_hand || theft.is_none() || is_near(it.at));

        let mut is_reaching = false;
        let goal = match chase.map(|it| it.tile).or(theft).or_else(|| place_of_forcing(round)) {
            Some(goal) => goal,
            None => match self.way_to_lock(round) {
                Some(entry) => {
                    is_reaching =
                        round.way_in_reach() == Some(entry) && round.latch(entry) == Latch::Bare;
                    round.way(entry)
                }
                None => self.place_to_meet_a_noise(round).unwrap_or_else(|| self.post(round)),
            },
        };
        let is_at_heel = quarry.is_some_and(|it| {
            (it.at - round.guard).length() < TAIL && round.is_in_line_of_sight(it.at)
        });
        let walk =
            if is_at_heel { Point(0, 0) } else { step_towards(round.plan(), round.guard, goal) };
        let ahead = if walk == Point(0, 0) { sweep(round) } else { walk };
        let bearing = chase.map_or(ahead, |it| it.at - round.guard).bearing();
        let facing = turned_towards(round.steer.facing, bearing, TURN);
        Steer { walk, facing, is_reaching, is_dark: is_better_dark(round, quarry, facing) }
    }

    /// Of the dearest thing that is on its way out.
    fn place_to_stop_a_theft(&self, round: &Round) -> Option<Tile> {
        let fresh = self
            .thefts
            .iter()
            .filter(|it| (it.1 + THINKS..it.1 + FOLLOWS_A_THEFT_FOR).contains(&round.now));
        let &(exhibit, when) = fresh.max_by_key(|theft| round.value_of(theft.0))?;
        let from = round.exhibits[exhibit].0;
        let old_enough = self.noises.iter().rev().find(|noise| noise.1 + seconds(4) < when);
        let to = old_enough.filter(|_| !has_decoys(round)).map_or(from, |noise| round.way(noise.0));
        Some(meeting_place(round, from, to, when, HALF_TILES_A_SECOND[2]))
    }

    fn place_to_meet_a_noise(&mut self, round: &Round) -> Option<Tile> {
        let is_fresh =
            |it: &&(Entry, Tick)| (it.1 + THINKS..it.1 + FOLLOWS_A_NOISE_FOR).contains(&round.now);
        let &(entry, when) = self.noises.iter().find(is_fresh).filter(|_| !has_decoys(round))?;
        let post = self.post(round);
        Some(meeting_place(
            round,
            round.way(entry),
            post,
            when + seconds(1),
            HALF_TILES_A_SECOND[1],
        ))
    }

    /// The tile that is nearest to the most value.
    fn post(&mut self, round: &Round) -> Tile {
        *self.post.get_or_insert_with(|| {
            let toil = value_times_steps(round);
            round
                .plan()
                .tiles()
                .filter(|&tile| !round.plan().is_wall(tile))
                .min_by_key(|&tile| toil(tile))
                .unwrap_or(round.guard.tile())
        })
    }

    /// It locks those that are farthest from its post, since it could least well watch them.
    fn way_to_lock(&mut self, round: &Round) -> Option<Entry> {
        let count = round.building()?.locks?.count as usize;
        let chosen = self.to_lock.get_or_insert_with(|| {
            let (toil, mut ways) = (value_times_steps(round), Entry::ALL.to_vec());
            ways.sort_by_key(|&entry| std::cmp::Reverse(toil(round.way(entry))));
            ways.truncate(count);
            ways
        });
        let is_quiet = self.noises.iter().all(|noise| round.now > noise.1 + FOLLOWS_A_THEFT_FOR);
        chosen.iter().copied().find(|&entry| match round.latch(entry) {
            Latch::Bare => true,
            Latch::Forced => is_quiet,
            Latch::Locked => false,
        })
    }
}

/// The one most worth following, of those that are seen or heard. A decoy never is.
fn glimpse(round: &Round) -> Option<Glimpse> {
    let is_a_decoy =
        |robber: &Robber| round.kind_of(robber).is_some_and(|kind| kind.steps == Footfall::Clatter);
    let known = round
        .robbers
        .iter()
        .filter(|it| (round.is_lit(it.at) || round.can_hear(it)) && !is_a_decoy(it));
    let robber = known
        .max_by_key(|it| (round.is_lit(it.at), it.exposure, -(it.at - round.guard).length()))?;
    let is_lit = round.is_lit(robber.at);
    // An eye that follows someone looks where they are heading.
    let heading = robber
        .path
        .front()
        .filter(|_| robber.is_walking())
        .map(|&next| Point::center(next) - robber.at);
    let lead = heading.map_or(Point(0, 0), |it| it.resized(TILE * 3 / 4));
    let is_at_its_elbow = (robber.at - round.guard).length() < TILE;
    let at = match (is_at_its_elbow, is_lit) {
        (true, _) => robber.at,
        (false, true) => robber.at + lead,
        (false, false) => Point::center(robber.at.tile()),
    };
    Some(Glimpse { at, is_lit, tile: robber.at.tile() })
}

/// A noise at a way in then says nothing of where a thief is.
fn has_decoys(round: &Round) -> bool {
    round.setup.kinds.iter().any(|kind| kind.decoys_s.is_some())
}

fn place_of_forcing(round: &Round) -> Option<Tile> {
    round.robbers.iter().find(|robber| robber.forcing() > 0).map(|robber| round.way(robber.entry))
}

/// With a battery, the light is for someone who is close and in front.
fn is_better_dark(round: &Round, quarry: Option<Glimpse>, facing: i32) -> bool {
    let Some(battery) = round.battery() else { return false };
    !quarry.is_some_and(|robber| {
        let ray = robber.at - round.guard;
        let is_close = ray.length() < battery.dazzle_tiles as i32 * TILE - TILE / 2;
        let is_held = round.is_light_on() && robber.is_lit;
        is_held
            || (is_close && ray.is_within(AIMED, facing) && round.is_in_line_of_sight(robber.at))
    })
}

/// For any tile, the sum over what is kept of its value times the steps to it.
fn value_times_steps(round: &Round) -> impl Fn(Tile) -> u64 {
    let kept = (0..round.exhibits.len()).filter(|&it| round.exhibits[it].1 != Fate::Stolen);
    let fields: Vec<_> =
        kept.map(|it| (round.value_of(it), round.plan().distances(round.exhibits[it].0))).collect();
    move |tile| {
        fields
            .iter()
            .map(|(value, steps)| u64::from(*value) * u64::from(steps(tile).unwrap_or(9_999)))
            .sum()
    }
}

/// The first tile of someone's likely path that the guard could reach before they pass it.
fn meeting_place(
    round: &Round,
    from: Tile,
    to: Tile,
    set_out: Tick,
    half_tiles_a_second: u32,
) -> Tile {
    let own_steps = round.plan().distances(round.guard.tile());
    let ticks = |steps: u32, pace: u32| 2 * steps * TICKS_PER_SECOND / pace;
    for (steps, tile) in (1..).zip(path(round.plan(), from, to)) {
        let there_by = round.now + ticks(own_steps(tile).unwrap_or(0), HALF_TILES_A_SECOND[0]);
        if there_by <= set_out + ticks(steps, half_tiles_a_second) {
            return tile;
        }
    }
    to
}
