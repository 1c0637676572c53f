//! Best scores that belong to no campaign.

use serde::{Deserialize, Serialize};

use super::check::{Invalid, Validate, line, within};

const KEPT: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Records {
    pub version: u32,
    /// Best first.
    pub museum: Vec<Record>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub score: i64,
    pub date: String,
    pub seed: u64,
}

impl Records {
    pub const VERSION: u32 = 1;
}

impl Default for Records {
    fn default() -> Self {
        Self { version: Self::VERSION, museum: Vec::new() }
    }
}

impl Record {
    /// Its place on the board, from 0, if it has one.
    pub fn enter(self, board: &mut Vec<Self>) -> Option<usize> {
        let rank = board.partition_point(|old| old.score >= self.score);
        board.insert(rank, self);
        board.truncate(KEPT);
        (rank < KEPT).then_some(rank)
    }
}

impl Validate for Records {
    fn validate(&self) -> Result<(), Invalid> {
        within("version", self.version, 1..=Self::VERSION)?;
        within("the number of museum scores", self.museum.len(), 0..=KEPT)?;
        self.museum.iter().try_for_each(|record| line("date", &record.date, 10))
    }
}
