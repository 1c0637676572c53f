use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::check::{Entry, Invalid, Validate, ensure, line, within};

/// Blocks along each side of the city.
pub const BLOCKS: u8 = 6;
pub const HQ: Crossing = Crossing(BLOCKS / 2, BLOCKS / 2);

/// Where two streets meet: column and row, each from 0 to [`BLOCKS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crossing(pub u8, pub u8);

impl Crossing {
    pub fn blocks_from_hq(self) -> u32 {
        u32::from(self.0.abs_diff(HQ.0) + self.1.abs_diff(HQ.1))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub name: String,
    pub at: Crossing,
}

impl Entry for Place {
    const KIND: &str = "place";
    const COUNT: RangeInclusive<usize> = 1..=200;

    fn key(&self) -> &str {
        &self.name
    }
}

impl Validate for Place {
    fn validate(&self) -> Result<(), Invalid> {
        line("name", &self.name, 18)?;
        within("the column", self.at.0, 0..=BLOCKS)?;
        within("the row", self.at.1, 0..=BLOCKS)?;
        ensure(self.at != HQ, "that crossing is HQ")
    }
}
