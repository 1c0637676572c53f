use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use datafile::{Invalid, ListEntry, Validate, ensure, line, within};
use serde::{Deserialize, Serialize};

use super::text::LONGEST_ID;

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
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum District {
    Uptown,
    Theaters,
    Yards,
    Bottoms,
}

impl District {
    pub const ALL: [Self; 4] = [Self::Uptown, Self::Theaters, Self::Yards, Self::Bottoms];

    /// HQ lies in none, and counts as Uptown.
    pub fn of(at: Crossing) -> Self {
        Self::ALL.into_iter().find(|district| district.contains(at)).unwrap_or(Self::Uptown)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Uptown => "Uptown",
            Self::Theaters => "the Theaters",
            Self::Yards => "the Yards",
            Self::Bottoms => "the Bottoms",
        }
    }

    /// As the map prints it.
    pub fn label(self) -> &'static str {
        match self {
            Self::Uptown => "UPTOWN",
            Self::Theaters => "THE THEATERS",
            Self::Yards => "THE YARDS",
            Self::Bottoms => "THE BOTTOMS",
        }
    }

    /// Its least and greatest crossing.
    pub fn corners(self) -> [Crossing; 2] {
        match self {
            Self::Uptown => [Crossing(0, 0), Crossing(2, 3)],
            Self::Theaters => [Crossing(3, 0), Crossing(6, 2)],
            Self::Yards => [Crossing(4, 3), Crossing(6, 6)],
            Self::Bottoms => [Crossing(0, 4), Crossing(3, 6)],
        }
    }

    pub fn contains(self, at: Crossing) -> bool {
        let [least, greatest] = self.corners();
        (least.0..=greatest.0).contains(&at.0) && (least.1..=greatest.1).contains(&at.1)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    pub name: String,
    pub at: Crossing,
    /// Other addresses at the same crossing.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub nearby: BTreeMap<Premises, String>,
}

/// The kind of place that a case needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Premises {
    Home,
    Bar,
    Business,
    Street,
}

impl Place {
    /// Its own name, unless it has premises of that kind.
    pub fn address(&self, kind: Option<Premises>) -> &str {
        kind.and_then(|kind| self.nearby.get(&kind)).unwrap_or(&self.name)
    }

    /// What the rest of the data, the dice and the saves know it by. It is the name unless one is given.
    pub fn id(&self) -> &str {
        self.id.as_deref().unwrap_or(&self.name)
    }
}

impl ListEntry for Place {
    const KIND: &str = "place";
    const COUNT: RangeInclusive<usize> = 1..=200;

    fn key(&self) -> &str {
        self.id()
    }
}

impl Validate for Place {
    fn validate(&self) -> Result<(), Invalid> {
        line("name", &self.name, 18)?;
        for address in self.nearby.values() {
            line("nearby", address, 18)?;
        }
        line("id", self.id(), LONGEST_ID)?;
        within("the column", self.at.0, 0..=BLOCKS)?;
        within("the row", self.at.1, 0..=BLOCKS)?;
        ensure(self.at != HQ, "that crossing is HQ")
    }
}
