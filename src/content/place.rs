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

/// The four lie round HQ like a pinwheel, twelve crossings each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum District {
    Uptown,
    Theaters,
    Yards,
    Bottoms,
}

impl District {
    pub const ALL: [Self; 4] = [Self::Uptown, Self::Theaters, Self::Yards, Self::Bottoms];

    pub fn name(self) -> &'static str {
        ["Uptown", "the Theaters", "the Yards", "the Bottoms"][self as usize]
    }

    /// Its least and greatest crossing.
    pub fn corners(self) -> [Crossing; 2] {
        let corners = [[(0, 0), (2, 3)], [(3, 0), (6, 2)], [(4, 3), (6, 6)], [(0, 4), (3, 6)]];
        corners[self as usize].map(|(column, row)| Crossing(column, row))
    }

    pub fn contains(self, at: Crossing) -> bool {
        let [least, greatest] = self.corners();
        (least.0..=greatest.0).contains(&at.0) && (least.1..=greatest.1).contains(&at.1)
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
