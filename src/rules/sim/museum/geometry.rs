//! Points, bearings, rays and paths on a floor plan, in integers.

use std::collections::VecDeque;
use std::ops::{Add, Sub};

use crate::content::{Plan, Tile};

/// Units along a tile's side. A speed of a hundredth of a tile a second is then one unit a tick.
pub const TILE: i32 = 6_000;
/// The length of [`Point::heading`].
const UNIT: i32 = 4_096;

/// Across and down the plan.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point(pub i32, pub i32);

impl Point {
    /// Degrees turn clockwise from the right.
    pub fn heading(degrees: i32) -> Self {
        Self(sine(degrees + 90), sine(degrees))
    }

    pub fn center(Tile(column, row): Tile) -> Self {
        Self(column * TILE + TILE / 2, row * TILE + TILE / 2)
    }

    pub fn tile(self) -> Tile {
        Tile(self.0.div_euclid(TILE), self.1.div_euclid(TILE))
    }

    pub fn dot(self, other: Self) -> i64 {
        i64::from(self.0) * i64::from(other.0) + i64::from(self.1) * i64::from(other.1)
    }

    pub fn length(self) -> i32 {
        self.dot(self).isqrt() as i32
    }

    /// The same way, `length` long. Zero stays zero.
    pub fn resized(self, length: i32) -> Self {
        // Scaled up first, so that a step such as (1, 1) has a length worth dividing by.
        let scale = if self.0.abs().max(self.1.abs()) < UNIT { UNIT } else { 1 };
        let (old, part) =
            (i64::from(Self(self.0 * scale, self.1 * scale).length().max(1)), i64::from(length));
        let [x, y] = [self.0, self.1].map(|it| (i64::from(it * scale) * part / old) as i32);
        Self(x, y)
    }

    /// The nearest whole degree.
    pub fn bearing(self) -> i32 {
        let ahead = (0..360).filter(|&degrees| self.dot(Self::heading(degrees)) > 0);
        ahead.min_by_key(|&degrees| self.dot(Self::heading(degrees + 90)).abs()).unwrap_or(0)
    }

    /// Whether it points within `half` degrees of `facing`.
    pub fn is_within(self, half: i32, facing: i32) -> bool {
        // Inside both edges, tested against their normals.
        [facing - half + 90, facing + half - 90]
            .iter()
            .all(|&normal| self.dot(Self::heading(normal)) >= 0)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

/// Bhaskara's approximation, good to two parts in a thousand, and the same on every machine.
fn sine(degrees: i32) -> i32 {
    let (sign, degrees) = (1 - 2 * degrees.div_euclid(180).rem_euclid(2), degrees.rem_euclid(180));
    let arch = degrees * (180 - degrees);
    sign * UNIT * 4 * arch / (40_500 - arch)
}

/// `from`, moved at most `most` degrees the short way to `to`.
pub fn turned_towards(from: i32, to: i32, most: i32) -> i32 {
    (from + ((to - from + 180).rem_euclid(360) - 180).clamp(-most, most)).rem_euclid(360)
}

/// How far a ray gets before a wall, up to `limit`. Both the catch and the light on screen ask here.
pub fn cast(plan: &Plan, from: Point, along: Point, limit: i32) -> i32 {
    let (Tile(column, row), length) = (from.tile(), i64::from(along.length()));
    let (mut tile, from, along) = ([column, row], [from.0, from.1], [along.0, along.1]);
    loop {
        let to_next_line = |axis: usize| {
            let line = (tile[axis] + i32::from(along[axis] > 0)) * TILE;
            (i64::from(line - from[axis]) * length)
                .checked_div(along[axis].into())
                .unwrap_or(i64::MAX)
        };
        let axis = usize::from(to_next_line(1) < to_next_line(0));
        let distance = to_next_line(axis).min(limit.into()) as i32;
        tile[axis] += along[axis].signum();
        if distance == limit || plan.is_wall(Tile(tile[0], tile[1])) {
            return distance;
        }
    }
}

/// The tiles after `from` on a shortest way to `to`, going straight on wherever that is as short.
pub fn path(plan: &Plan, from: Tile, to: Tile) -> VecDeque<Tile> {
    let (steps, mut path) = (plan.distances(to), VecDeque::new());
    let (mut tile, mut way) = (from, 0);
    while let Some(left @ 1..) = steps(tile) {
        let is_nearer = |&way: &usize| steps(tile.neighbours()[way]) == Some(left - 1);
        way = [way, 0, 1, 2, 3].into_iter().find(is_nearer).expect("some neighbour is nearer");
        tile = tile.neighbours()[way];
        path.push_back(tile);
    }
    path
}

/// The way to walk from `at` for a shortest path to `goal`, each part from -1 to 1. It cuts a corner
/// where there is no wall to catch on.
pub fn step_towards(plan: &Plan, at: Point, goal: Tile) -> Point {
    let (here, steps) = (at.tile(), plan.distances(goal));
    let is_nearer = |across, down| {
        steps(Tile(here.0 + across, here.1 + down)).is_some_and(|left| Some(left) < steps(here))
    };
    let across = [1, -1].into_iter().find(|&across| is_nearer(across, 0)).unwrap_or(0);
    let down = [1, -1].into_iter().find(|&down| is_nearer(0, down)).unwrap_or(0);
    if across != 0 && !is_nearer(across, down) { Point(across, 0) } else { Point(across, down) }
}
