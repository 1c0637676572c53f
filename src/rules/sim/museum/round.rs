//! The state of a round, and what can be read off it.

use std::sync::Arc;

use datafile::{Invalid, Validate, ensure};
use serde::{Deserialize, Serialize};

use super::geometry::{Point, TILE, cast};
use super::kit::{Flashlight, Latch};
use super::robber::{Robber, Stage};
use super::steer::Steer;
use crate::content::{Building, Content, Entry, Museum, Plan, RobberKind, Tile};
use crate::sim::{TICKS_PER_SECOND, Tick, seconds};

/// Even an endless night has its morning.
const LONGEST: Tick = seconds(30 * 60);
/// Tiles: in the first round, and what a load adds to a kind's own.
const USUAL_EARSHOT: u32 = 5;
const LOAD_EARSHOT: u32 = 4;
const POINTS_A_SECOND: u32 = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub seed: u64,
    pub museum: Museum,
    /// The guard steps round the corner of a wall. It is off in version 1 tapes.
    #[serde(default)]
    pub rounds_corners: bool,
    /// From the second round on. Its plan and gaps take the place of the museum's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub building: Option<Building>,
    /// Those that come to the building.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kinds: Vec<RobberKind>,
}

impl Setup {
    pub fn new(seed: u64, museum: Museum) -> Self {
        Self { seed, museum, rounds_corners: true, building: None, kinds: Vec::new() }
    }

    /// Rounds count from 1. One that the week lacks is the first.
    pub fn of_round(content: &Content, round: usize, seed: u64) -> Self {
        let building = content.week.building(round).cloned();
        let comes = |kind: &&RobberKind| building.as_ref().is_some_and(|it| it.is_visited_by(kind));
        let kinds = content.week.robbers.iter().filter(comes).cloned().collect();
        Self { building, kinds, ..Self::new(seed, content.museum.clone()) }
    }

    pub fn plan(&self) -> &Plan {
        self.building.as_ref().map_or(&self.museum.plan, |building| &building.plan)
    }

    pub fn is_endless(&self) -> bool {
        self.building.as_ref().is_some_and(|building| building.is_endless)
    }
}

impl Validate for Setup {
    fn validate(&self) -> Result<(), Invalid> {
        self.museum.validate()?;
        self.kinds.validate()?;
        let Some(building) = &self.building else { return Ok(()) };
        building.validate()?;
        building.check_parties(&self.kinds)?;
        let all_come = self.kinds.iter().all(|kind| building.is_visited_by(kind));
        ensure(all_come, "it lists a kind of robber that is in no party")
    }
}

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
    pub catch_points: u32,
    /// In the order of [`Entry::ALL`].
    pub(super) ways: [Tile; Entry::ALL.len()],
    pub(super) latches: [Latch; Entry::ALL.len()],
    pub(super) flashlight: Flashlight,
    pub(super) next_arrival: Tick,
    pub(super) arrivals: u32,
}

impl Round {
    pub fn rules(&self) -> &Museum {
        &self.setup.museum
    }

    pub fn plan(&self) -> &Plan {
        self.setup.plan()
    }

    /// `None` in the first round.
    pub fn building(&self) -> Option<&Building> {
        self.setup.building.as_ref()
    }

    /// `None` in the first round.
    pub fn kind_of(&self, robber: &Robber) -> Option<&RobberKind> {
        self.setup.kinds.get(robber.kind?)
    }

    pub fn way(&self, entry: Entry) -> Tile {
        self.ways[entry as usize]
    }

    pub fn left(&self) -> Tick {
        let length = if self.setup.is_endless() { LONGEST } else { seconds(self.rules().round_s) };
        length - self.now
    }

    pub fn stolen(&self) -> u32 {
        self.exhibits.iter().filter(|it| it.1 == Fate::Stolen).count() as u32
    }

    /// Still in the building, carried or not.
    pub fn kept(&self) -> u32 {
        self.exhibits.len() as u32 - self.stolen()
    }

    pub fn value_of(&self, exhibit: usize) -> u32 {
        self.building()
            .map_or(self.rules().kept_points, |building| building.exhibits[exhibit].value)
    }

    pub fn whole_value(&self) -> u32 {
        (0..self.exhibits.len()).map(|exhibit| self.value_of(exhibit)).sum()
    }

    pub fn kept_value(&self) -> u32 {
        let kept = (0..self.exhibits.len()).filter(|&it| self.exhibits[it].1 != Fate::Stolen);
        kept.map(|exhibit| self.value_of(exhibit)).sum()
    }

    /// Of the value or, in the first round, of the exhibits.
    pub fn has_kept_most(&self) -> bool {
        match self.building() {
            Some(_) => 2 * self.kept_value() > self.whole_value(),
            None => self.kept() > self.stolen(),
        }
    }

    /// What an endless night gives in place of the value kept.
    pub fn points_for_lasting(&self) -> Option<u32> {
        self.setup.is_endless().then_some(self.now / TICKS_PER_SECOND * POINTS_A_SECOND)
    }

    /// As it would stand if the round ended now.
    pub fn score(&self) -> u32 {
        self.catch_points + self.points_for_lasting().unwrap_or_else(|| self.kept_value())
    }

    /// How far their footsteps carry, walls or no walls.
    pub fn earshot(&self, robber: &Robber) -> i32 {
        let of_a_load = if matches!(robber.stage, Stage::Escaping(_)) { LOAD_EARSHOT } else { 0 };
        self.kind_of(robber).map_or(USUAL_EARSHOT, |kind| kind.heard_tiles + of_a_load) as i32
            * TILE
    }

    pub fn can_hear(&self, robber: &Robber) -> bool {
        robber.is_walking() && (robber.at - self.guard).length() < self.earshot(robber)
    }

    /// The cone's half width in degrees, and its length.
    pub fn cone(&self) -> (i32, i32) {
        (self.rules().cone_degrees as i32 / 2, self.rules().cone_tiles as i32 * TILE)
    }

    pub fn is_lit(&self, point: Point) -> bool {
        let ((half, reach), ray) = (self.cone(), point - self.guard);
        self.flashlight.is_on
            && ray.length() <= reach
            && ray.is_within(half, self.steer.facing)
            && self.is_in_line_of_sight(point)
    }

    pub fn is_in_line_of_sight(&self, point: Point) -> bool {
        let ray = point - self.guard;
        cast(self.plan(), self.guard, ray, ray.length()) == ray.length()
    }
}
