//! Best scores that belong to no campaign.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Assists;
use crate::datafile::{Invalid, Validate, line, within};

const KEPT: usize = 10;
/// Nights with a board of their own. Past this, the one longest unplayed goes.
const NIGHTS_KEPT: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Records {
    pub version: u32,
    /// Best first.
    pub museum: Vec<Record>,
    /// The same, by night code.
    pub wire: BTreeMap<String, Vec<Record>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub score: i64,
    pub date: String,
    pub seed: u64,
    #[serde(default)]
    pub assists: Assists,
}

impl Records {
    pub const VERSION: u32 = 1;

    pub fn take_in(&mut self, other: &Self) {
        let merge = |board: &mut Vec<Record>, records: &[Record]| {
            for record in records {
                if !board.contains(record) {
                    record.clone().enter(board);
                }
            }
        };
        merge(&mut self.museum, &other.museum);
        other.wire.iter().for_each(|(code, records)| merge(self.board_for(code.clone()), records));
    }

    pub fn board_for(&mut self, code: String) -> &mut Vec<Record> {
        let played = |board: &[Record]| board.iter().map(|record| record.date.clone()).max();
        if self.wire.len() == NIGHTS_KEPT && !self.wire.contains_key(&code) {
            let stalest = self.wire.iter().min_by_key(|it| played(it.1)).map(|it| it.0.clone());
            self.wire.retain(|code, _| Some(code) != stalest.as_ref());
        }
        self.wire.entry(code).or_default()
    }
}

impl Default for Records {
    fn default() -> Self {
        Self { version: Self::VERSION, museum: Vec::new(), wire: BTreeMap::new() }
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
        within("the number of nights", self.wire.len(), 0..=NIGHTS_KEPT)?;
        self.wire.values().chain([&self.museum]).try_for_each(|board| {
            within("the number of scores on a board", board.len(), 0..=KEPT)?;
            board.iter().try_for_each(|record| line("date", &record.date, 10))
        })
    }
}
