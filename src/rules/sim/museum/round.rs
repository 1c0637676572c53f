//! The state of a round, and what can be read off it.

use std::sync::Arc;

use datafile::{Invalid, Validate};
use serde::{Deserialize, Serialize};

use super::geometry::{Point, TILE, cast};
use super::robber::Robber;
use crate::content::{Museum, Plan, Tile};
use crate::sim::{Tick, seconds};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub seed: u64,
    pub museum: Museum,
    /// The guard steps round the corner of a wall. It is off in version 1 tapes.
    #[serde(default)]
    pub rounds_corners: bool,
}

impl Setup {
    pub fn new(seed: u64, museum: Museum) -> Self {
        Self { seed, museum, rounds_corners: true }
    }
}

impl Validate for Setup {
    fn validate(&self) -> Result<(), Invalid> {
        self.museum.validate()
    }
}

/// The guard's one order, which stands until the next. Tapes hold it as three figures.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(i32, i32, i32)", into = "(i32, i32, i32)")]
pub struct Steer {
    /// Steps across and down, each from -1 to 1.
    pub walk: Point,
    /// The flashlight's bearing, in degrees clockwise from the right.
    pub facing: i32,
}

impl Steer {
    pub fn new(across: i32, down: i32, facing: i32) -> Self {
        Self { walk: Point(across, down), facing }
    }
}

impl From<(i32, i32, i32)> for Steer {
    fn from((across, down, facing): (i32, i32, i32)) -> Self {
        Self::new(across, down, facing)
    }
}

impl From<Steer> for (i32, i32, i32) {
    fn from(Steer { walk, facing }: Steer) -> Self {
        (walk.0, walk.1, facing)
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("not a way to walk or face")]
pub struct BadSteer;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Free,
    /// By the robber with this id.
    Reserved(u32),
    Carried(u32),
    Stolen,
}

#[derive(Clone, Debug)]
pub struct Round {
    pub setup: Arc<Setup>,
    pub now: Tick,
    pub guard: Point,
    pub steer: Steer,
    pub robbers: Vec<Robber>,
    /// In the plan's reading order.
    pub exhibits: Vec<(Tile, Fate)>,
    pub caught: u32,
    pub(super) next_arrival: Tick,
    pub(super) arrivals: u32,
}

impl Round {
    pub fn rules(&self) -> &Museum {
        &self.setup.museum
    }

    pub fn plan(&self) -> &Plan {
        &self.setup.museum.plan
    }

    pub fn left(&self) -> Tick {
        seconds(self.rules().round_s) - self.now
    }

    pub fn stolen(&self) -> u32 {
        self.exhibits.iter().filter(|it| it.1 == Fate::Stolen).count() as u32
    }

    /// Still in the building, carried or not.
    pub fn kept(&self) -> u32 {
        self.exhibits.len() as u32 - self.stolen()
    }

    /// As it would stand if the round ended now.
    pub fn score(&self) -> u32 {
        self.caught * self.rules().catch_points + self.kept() * self.rules().kept_points
    }

    /// The cone's half width in degrees, and its length.
    pub fn cone(&self) -> (i32, i32) {
        (self.rules().cone_degrees as i32 / 2, self.rules().cone_tiles as i32 * TILE)
    }

    pub fn is_lit(&self, point: Point) -> bool {
        let ((half, reach), ray) = (self.cone(), point - self.guard);
        ray.length() <= reach
            && ray.is_within(half, self.steer.facing)
            && self.is_in_line_of_sight(point)
    }

    pub fn is_in_line_of_sight(&self, point: Point) -> bool {
        let ray = point - self.guard;
        cast(self.plan(), self.guard, ray, ray.length()) == ray.length()
    }
}
