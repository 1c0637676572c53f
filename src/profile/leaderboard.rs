//! The best ten scores at one thing: the long night, the museum, or a night code.

use serde::{Deserialize, Serialize};

use crate::content::Assists;
use crate::datafile::{Invalid, Validate, ensure, line, within};

const KEPT: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub score: i64,
    /// Only the long night's scores say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub survived: Option<bool>,
    pub date: String,
    pub seed: u64,
    /// A file name among the kept tapes. Only the long night's scores have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tape: Option<String>,
    #[serde(default)]
    pub assists: Assists,
}

impl Score {
    pub fn new(score: i64, date: String, seed: u64, assists: Assists) -> Self {
        Self { score, survived: None, date, seed, tape: None, assists }
    }

    fn is_of_the_same_game(&self, other: &Self) -> bool {
        self == other || (self.tape.is_some() && self.tape == other.tape)
    }
}

/// Best first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Leaderboard(Vec<Score>);

impl Leaderboard {
    pub fn scores(&self) -> &[Score] {
        &self.0
    }

    /// The place of the same game's score, from 0.
    pub fn rank_of(&self, score: &Score) -> Option<usize> {
        self.0.iter().position(|kept| kept.is_of_the_same_game(score))
    }

    /// Returns its place, from 0, if it has one. Entering the same game twice changes nothing.
    pub fn enter(&mut self, score: Score) -> Option<usize> {
        if let Some(rank) = self.rank_of(&score) {
            return Some(rank);
        }
        let rank = self.0.partition_point(|kept| kept.score >= score.score);
        self.0.insert(rank, score);
        self.0.truncate(KEPT);
        (rank < KEPT).then_some(rank)
    }
}

impl Validate for Leaderboard {
    fn validate(&self) -> Result<(), Invalid> {
        within("the number of scores on a board", self.0.len(), 0..=KEPT)?;
        for score in &self.0 {
            line("date", &score.date, 10)?;
            let tape = score.tape.as_deref().unwrap_or_default();
            let is_plain = |c: char| c.is_ascii_alphanumeric() || "-.".contains(c);
            ensure(tape.chars().all(is_plain), format_args!("{tape:?} is not a tape's name"))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_board_keeps_the_best_ten_once_each() {
        let mut board = Leaderboard::default();
        let entry = |score: i64, date: &str| Score {
            tape: Some(score.to_string()),
            ..Score::new(score, date.into(), 1, Assists::new())
        };
        for score in 1..=12 {
            assert_eq!(board.enter(entry(score, "2026-01-01")), Some(0));
        }
        assert_eq!(board.enter(entry(11, "2026-01-02")), Some(1));
        assert_eq!(board.enter(entry(-5, "2026-01-01")), None);
        assert!(board.scores().iter().map(|it| it.score).eq((3..=12).rev()));
    }
}
