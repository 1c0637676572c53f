//! The best ten scores at one thing: the long night, the museum, or a night code.

use std::ops::Range;

use datafile::{Digest, Invalid, Validate, ensure, line, within};
use rules::content::{Assists, Headcount};
use serde::{Deserialize, Serialize};

const KEPT: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub score: i64,
    /// Only the long night's scores say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub survived: Option<bool>,
    /// Nights with an evacuation are ranked apart from those without.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub headcount: Option<Headcount>,
    pub date: String,
    pub seed: u64,
    /// Of the code that deals a long night again. Scores from version 1 have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code_version: Option<usize>,
    /// A file name among the kept tapes. Only the long night's scores have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tape: Option<String>,
    #[serde(default)]
    pub assists: Assists,
    /// The content mod that it was made under.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub content_mod: Option<Digest>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mod_name: Option<String>,
}

impl Score {
    pub fn new(score: i64, date: String, seed: u64, assists: Assists) -> Self {
        Self {
            score,
            survived: None,
            headcount: None,
            date,
            seed,
            code_version: None,
            tape: None,
            assists,
            content_mod: None,
            mod_name: None,
        }
    }

    fn rivalry(&self) -> Rivalry {
        (self.content_mod, self.headcount.is_some())
    }

    fn is_of_the_same_game(&self, other: &Self) -> bool {
        self == other || (self.tape.is_some() && self.tape == other.tape)
    }
}

/// What the scores that are ranked together share: a mod, and whether there was an evacuation.
type Rivalry = (Option<Digest>, bool);

/// In order of [`Rivalry`], and then best first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Leaderboard(Vec<Score>);

impl Leaderboard {
    /// Best first.
    pub fn scores(&self, content_mod: Option<Digest>) -> &[Score] {
        self.ranked(content_mod, false)
    }

    pub fn ranked(&self, content_mod: Option<Digest>, with_an_evacuation: bool) -> &[Score] {
        &self.0[self.range_of((content_mod, with_an_evacuation))]
    }

    pub fn all_scores(&self) -> &[Score] {
        &self.0
    }

    pub fn tape_names(&self) -> Vec<String> {
        self.0.iter().filter_map(|score| score.tape.clone()).collect()
    }

    /// The place of the same game's score, from 0.
    pub fn rank_of(&self, score: &Score) -> Option<usize> {
        self.0[self.range_of(score.rivalry())]
            .iter()
            .position(|kept| kept.is_of_the_same_game(score))
    }

    /// Returns its place, from 0, if it has one. Entering the same game twice changes nothing.
    pub fn enter(&mut self, score: Score) -> Option<usize> {
        if let Some(rank) = self.rank_of(&score) {
            return Some(rank);
        }
        let rivals = self.range_of(score.rivalry());
        let rank = self.0[rivals.clone()].partition_point(|kept| kept.score >= score.score);
        self.0.insert(rivals.start + rank, score);
        if rivals.len() >= KEPT {
            self.0.remove(rivals.end);
        }
        (rank < KEPT).then_some(rank)
    }

    fn range_of(&self, rivalry: Rivalry) -> Range<usize> {
        self.0.partition_point(|it| it.rivalry() < rivalry)
            ..self.0.partition_point(|it| it.rivalry() <= rivalry)
    }
}

impl Validate for Leaderboard {
    fn validate(&self) -> Result<(), Invalid> {
        ensure(self.0.is_sorted_by_key(Score::rivalry), "a board's mods are out of order")?;
        for rivals in self.0.chunk_by(|one, other| one.rivalry() == other.rivalry()) {
            within("the number of scores on a board", rivals.len(), 0..=KEPT)?;
        }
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
        assert!(board.scores(None).iter().map(|it| it.score).eq((3..=12).rev()));

        let evacuation = Score { headcount: Some(Headcount::default()), ..entry(0, "2026-01-03") };
        assert_eq!(board.enter(evacuation), Some(0));
        assert_eq!([false, true].map(|it| board.ranked(None, it).len()), [10, 1]);
    }
}
