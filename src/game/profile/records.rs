//! The leaderboards that belong to no campaign.

use std::collections::{BTreeMap, BTreeSet};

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
pub enum Board<'a> {
    Museum,
    /// One of the week's, by its name.
    Building(&'a str),
    Night(Code),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Records {
    version: u32,
    museum: Leaderboard,
    /// By the building's name.
    week: BTreeMap<String, Leaderboard>,
    /// The names of the buildings in which most has been kept, the museum's being empty.
    kept: BTreeSet<String>,
    /// By night code.
    wire: BTreeMap<String, Leaderboard>,
}

impl Records {
    /// Those made with the same museum as this content has, best first.
    pub fn museum(&self, content: &Content) -> &[Score] {
        self.museum.scores(content.modded.museum)
    }

    /// Those of a round, from 1, that were made with the same content. Best first.
    pub fn round(&self, round: usize, content: &Content) -> &[Score] {
        match content.week.building(round) {
            Some(building) => self
                .week
                .get(&building.name)
                .map_or(&[], |board| board.scores(content.modded.museum)),
            None => self.museum(content),
        }
    }

    /// The last round that is open. Each opens once most has been kept in the one before.
    pub fn last_open_round(&self, content: &Content) -> usize {
        let name = |round| content.week.building(round).map_or("", |building| &building.name);
        let rounds = content.week.rounds();
        (1..rounds).find(|&round| !self.kept.contains(name(round))).unwrap_or(rounds)
    }

    pub(super) fn note_as_kept(&mut self, building: &str) {
        self.kept.insert(building.into());
    }

    /// Best first.
    pub fn night(&self, code: Code) -> &[Score] {
        self.wire.get(&code.to_string()).map_or(&[], |board| board.scores(None))
    }

    pub(super) fn enter(&mut self, board: Board, score: Score) -> Option<usize> {
        match board {
            Board::Museum => self.museum.enter(score),
            Board::Building(name) => self.week.entry(name.into()).or_default().enter(score),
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
        for (name, board) in &other.week {
            for score in board.all_scores() {
                self.enter(Board::Building(name), score.clone());
            }
        }
        self.kept.extend(other.kept.iter().cloned());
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
        Self {
            version: Self::VERSION,
            museum: Leaderboard::default(),
            week: BTreeMap::new(),
            kept: BTreeSet::new(),
            wire: BTreeMap::new(),
        }
    }
}

impl Versioned for Records {
    const VERSION: u32 = 3;
}

impl Document for Records {
    const NAME: &str = "records.ron";
}

impl Validate for Records {
    fn validate(&self) -> Result<(), Invalid> {
        within("version", self.version, 1..=Self::VERSION)?;
        within("the number of nights", self.wire.len(), 0..=NIGHTS_KEPT)?;
        self.wire
            .values()
            .chain(self.week.values())
            .chain([&self.museum])
            .try_for_each(Leaderboard::validate)
    }
}
