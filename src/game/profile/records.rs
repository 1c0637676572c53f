//! The leaderboards that belong to no campaign.

use std::collections::BTreeMap;

use datafile::{Invalid, Validate, within};
use rules::content::Content;
use rules::sim::night_code::Code;
use serde::{Deserialize, Serialize};

use super::document::{self, Document, Versioned};
use super::guarded::GuardedStorage;
use super::{Leaderboard, Score};

/// Nights with a board of their own. Past this, the one longest unplayed goes.
const NIGHTS_KEPT: usize = 1_000;

#[derive(Clone, Copy)]
pub enum Board {
    Museum,
    Night(Code),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Records {
    version: u32,
    museum: Leaderboard,
    /// By night code.
    wire: BTreeMap<String, Leaderboard>,
}

impl Records {
    /// Those made with the same museum as this content has, best first.
    pub fn museum(&self, content: &Content) -> &[Score] {
        self.museum.scores(content.modded.museum)
    }

    /// Best first.
    pub fn night(&self, code: Code) -> &[Score] {
        self.wire.get(&code.to_string()).map_or(&[], |board| board.scores(None))
    }

    pub(super) fn enter(&mut self, board: Board, score: Score) -> Option<usize> {
        match board {
            Board::Museum => self.museum.enter(score),
            Board::Night(code) => self.night_board(&code.to_string()).enter(score),
        }
    }

    /// Another copy of the game may have added scores since these were read.
    pub(super) fn merged_with_stored(&self, storage: &GuardedStorage) -> Self {
        let mut merged: Self = document::read(storage).unwrap_or_default();
        merged.merge(self);
        merged
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.version = Self::VERSION;
        for score in other.museum.all_scores() {
            self.museum.enter(score.clone());
        }
        for (code, board) in &other.wire {
            for score in board.all_scores() {
                self.night_board(code).enter(score.clone());
            }
        }
    }

    fn night_board(&mut self, code: &str) -> &mut Leaderboard {
        if self.wire.len() == NIGHTS_KEPT && !self.wire.contains_key(code) {
            let last_played = |board: &Leaderboard| {
                board.all_scores().iter().map(|score| score.date.clone()).max()
            };
            if let Some((stalest, _)) = self.wire.iter().min_by_key(|it| last_played(it.1)) {
                self.wire.remove(&stalest.clone());
            }
        }
        self.wire.entry(code.into()).or_default()
    }
}

impl Default for Records {
    fn default() -> Self {
        Self { version: Self::VERSION, museum: Leaderboard::default(), wire: BTreeMap::new() }
    }
}

impl Versioned for Records {
    const VERSION: u32 = 2;
}

impl Document for Records {
    const NAME: &str = "records.ron";
}

impl Validate for Records {
    fn validate(&self) -> Result<(), Invalid> {
        within("version", self.version, 1..=Self::VERSION)?;
        within("the number of nights", self.wire.len(), 0..=NIGHTS_KEPT)?;
        self.wire.values().chain([&self.museum]).try_for_each(Leaderboard::validate)
    }
}
