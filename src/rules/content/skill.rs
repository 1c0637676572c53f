use std::collections::BTreeMap;
use std::fmt;
use std::ops::{Index, IndexMut};

use datafile::UniqueMap;
use serde::{Deserialize, Serialize};

pub const MAX_RATING: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Skill {
    #[serde(rename = "STH")]
    Stealth,
    #[serde(rename = "FRC")]
    Force,
    #[serde(rename = "NEG")]
    Negotiation,
    #[serde(rename = "TCH")]
    Tech,
    #[serde(rename = "MED")]
    Medical,
}

impl Skill {
    pub const ALL: [Self; 5] =
        [Self::Stealth, Self::Force, Self::Negotiation, Self::Tech, Self::Medical];

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Stealth => "stealth",
            Self::Force => "force",
            Self::Negotiation => "negotiation",
            Self::Tech => "tech",
            Self::Medical => "medical",
        }
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Stealth => "STH",
            Self::Force => "FRC",
            Self::Negotiation => "NEG",
            Self::Tech => "TCH",
            Self::Medical => "MED",
        })
    }
}

/// A rating in each skill. Written as a map that leaves out the zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "UniqueMap<Skill, u8>", into = "BTreeMap<Skill, u8>")]
pub struct Ratings([u8; 5]);

impl Ratings {
    /// The higher of the two in each skill.
    pub fn pooled(self, other: Self) -> Self {
        Self(Skill::ALL.map(|skill| self[skill].max(other[skill])))
    }
}

impl Index<Skill> for Ratings {
    type Output = u8;

    fn index(&self, skill: Skill) -> &u8 {
        &self.0[skill as usize]
    }
}

impl IndexMut<Skill> for Ratings {
    fn index_mut(&mut self, skill: Skill) -> &mut u8 {
        &mut self.0[skill as usize]
    }
}

impl From<UniqueMap<Skill, u8>> for Ratings {
    fn from(UniqueMap(map): UniqueMap<Skill, u8>) -> Self {
        Self(Skill::ALL.map(|skill| map.get(&skill).copied().unwrap_or(0)))
    }
}

impl From<Ratings> for BTreeMap<Skill, u8> {
    fn from(ratings: Ratings) -> Self {
        Skill::ALL.into_iter().zip(ratings.0).filter(|&(_, rating)| rating > 0).collect()
    }
}
