//! The museum's figures and its floor plan.

use datafile::{Invalid, Validate, within};
use serde::{Deserialize, Serialize};

use super::plan::Plan;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Museum {
    pub round_s: u32,
    /// Hundredths of a tile a second.
    pub guard_speed: u32,
    pub robber_speed: u32,
    pub laden_speed: u32,
    pub cone_degrees: u32,
    pub cone_tiles: u32,
    pub catch_s: u32,
    pub first_s: u32,
    pub gap_s: (u32, u32),
    pub climb_s: u32,
    pub lift_s: u32,
    pub catch_points: u32,
    pub kept_points: u32,
    pub contract_pct: u32,
    pub contract_limit: u32,
    pub plan: Plan,
}

impl Museum {
    pub fn contract_pay(&self, score: u32) -> u32 {
        (score * self.contract_pct / 100).min(self.contract_limit)
    }
}

impl Validate for Museum {
    fn validate(&self) -> Result<(), Invalid> {
        [
            ("round_s", self.round_s, 1..=599),
            ("guard_speed", self.guard_speed, 10..=1_200),
            ("robber_speed", self.robber_speed, 10..=1_200),
            ("laden_speed", self.laden_speed, 10..=1_200),
            ("cone_degrees", self.cone_degrees, 10..=120),
            ("cone_tiles", self.cone_tiles, 1..=20),
            ("catch_s", self.catch_s, 1..=60),
            ("first_s", self.first_s, 1..=599),
            ("gap_s", self.gap_s.0, 1..=599),
            ("gap_s", self.gap_s.1, 1..=599),
            ("climb_s", self.climb_s, 0..=60),
            ("lift_s", self.lift_s, 0..=60),
            ("catch_points", self.catch_points, 0..=1_000),
            ("kept_points", self.kept_points, 0..=1_000),
            ("contract_pct", self.contract_pct, 0..=1_000),
            ("contract_limit", self.contract_limit, 0..=99_999),
        ]
        .into_iter()
        .try_for_each(|(field, value, range)| within(field, value, range))?;
        self.plan.validate()
    }
}
