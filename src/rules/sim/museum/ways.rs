//! The ways through a building, as they look to a robber who means to keep out of the light.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::geometry::{Point, TILE};
use super::round::Round;
use crate::content::Tile;

/// Each is in steps that they would go out of their way to avoid it.
const LIT: u32 = 6;
const NEAR_THE_GUARD: u32 = 12;
const THE_GUARD: u32 = 200;

/// From one tile to every other.
pub(super) struct Ways {
    width: i32,
    /// For each tile, its cost and the tile before it.
    reached: Vec<Option<(u32, Tile)>>,
    start: Tile,
}

impl Round {
    /// They see where the guard is by his light, or by nearly touching him.
    pub(super) fn danger(&self, tile: Tile, robber: Point) -> u32 {
        let is_known = self.is_light_on() || (robber - self.guard).length() < 3 * TILE / 2;
        let center = Point::center(tile);
        let of_the_guard = match (center - self.guard).length() {
            _ if !is_known => 0,
            distance if distance < TILE * 3 / 4 => THE_GUARD,
            distance if distance < 2 * TILE && self.is_light_on() => NEAR_THE_GUARD,
            _ => 0,
        };
        of_the_guard + if self.is_lit(center) { LIT } else { 0 }
    }
}

impl Ways {
    pub fn from(robber: Point, round: &Round) -> Self {
        let (Tile(width, height), start) = (round.plan().size(), robber.tile());
        let mut ways = Self { width, reached: vec![None; (width * height) as usize], start };
        let mut frontier = BinaryHeap::from([Reverse((0, start))]);
        let first = ways.index(start);
        ways.reached[first] = Some((0, start));
        // A step's cost is its tile's alone, so the first way to reach a tile is the cheapest.
        while let Some(Reverse((cost, tile))) = frontier.pop() {
            for next in tile.neighbours() {
                if !round.plan().is_wall(next) && ways.cost(next).is_none() {
                    let (index, cost) = (ways.index(next), cost + 1 + round.danger(next, robber));
                    ways.reached[index] = Some((cost, tile));
                    frontier.push(Reverse((cost, next)));
                }
            }
        }
        ways
    }

    fn index(&self, Tile(column, row): Tile) -> usize {
        (row * self.width + column) as usize
    }

    /// `None` if there is no way.
    pub fn cost(&self, to: Tile) -> Option<u32> {
        self.reached[self.index(to)].map(|(cost, _)| cost)
    }

    /// The tiles after the start.
    pub fn path(&self, mut to: Tile) -> VecDeque<Tile> {
        let mut path = VecDeque::new();
        while let Some((_, before)) = self.reached[self.index(to)].filter(|_| to != self.start) {
            path.push_front(to);
            to = before;
        }
        path
    }
}
