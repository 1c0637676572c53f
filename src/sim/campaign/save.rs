//! One slot's progress, and the seam through which it is kept.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Agency, Books};
use crate::content::{Assists, CHAPTERS, Content};
use crate::datafile::{self, FileError};
use crate::datafile::{Invalid, Validate, ensure, line, within};
use crate::sim::dispatch::{Night, Tape};

/// Raise it with the tape's version too, since a save holds tapes.
const VERSION: u32 = 2;
pub const SLOTS: usize = 3;
const SCORES_KEPT: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    version: u32,
    pub agency: Agency,
    pub phase: Phase,
    /// The agency as it went into each chapter worked so far.
    pub checkpoints: Vec<Agency>,
    /// An old chapter being played again. It has no effect on the agency.
    pub replay: Option<Tape>,
    /// The replay, not the campaign, was the last thing played.
    #[serde(default)]
    pub is_replaying: bool,
    /// Best first.
    pub scores: Vec<Score>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// Before the first night there are no books, and no store.
    Day(Option<Books>),
    /// The agency is still as it was at dusk. The tape may run to sunrise.
    Night(Tape),
    Ended,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub score: i64,
    pub survived: bool,
    pub date: String,
    pub seed: u64,
    /// A file name among the archive's tapes.
    pub tape: String,
    #[serde(default)]
    pub assists: Assists,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("It was saved by a newer Night Shift, and is left as it is.")]
    Newer,
    #[error(transparent)]
    Damaged(#[from] FileError),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SlotState {
    Empty,
    InUse(Box<Save>),
    /// With the reason.
    Refused(String),
}

/// Where saves are kept. Errors and notices are sentences for the player.
pub trait Archive {
    /// Reads a slot, repairing it from its backup if need be.
    fn read(&mut self, slot: usize) -> SlotState;
    /// Reads a slot and keeps other copies of the game out of it until the next `claim`.
    fn claim(&mut self, slot: usize) -> SlotState;
    fn write(&mut self, slot: usize, save: &Save) -> Result<(), String>;
    fn erase(&mut self, slot: usize) -> Result<(), String>;
    /// The slot last written.
    fn latest(&self) -> Option<usize>;
    fn write_tape(&mut self, name: &str, tape: &Tape) -> Result<(), String>;
    fn read_tape(&self, name: &str) -> Result<Tape, String>;
    /// News of repairs, once each.
    fn take_notice(&mut self) -> Option<String>;
    /// As 2026-12-25.
    fn today(&self) -> String;
    /// As 20261225.
    fn utc_date(&self) -> u64;
}

impl Save {
    pub fn new(content: &Content, seed: u64) -> Self {
        Self {
            version: VERSION,
            agency: Agency::new(content, seed),
            phase: Phase::Day(None),
            checkpoints: Vec::new(),
            replay: None,
            is_replaying: false,
            scores: Vec::new(),
        }
    }

    /// `path` is only for messages.
    pub fn parse(path: &Path, text: &str) -> Result<Self, Unreadable> {
        if datafile::version(path, text)? > VERSION {
            return Err(Unreadable::Newer);
        }
        Ok(datafile::parse(path, text)?)
    }

    pub fn to_text(&self) -> String {
        datafile::to_text(self, 3)
    }

    /// Notes the campaign's night so far.
    pub fn keep_night(&mut self, tape: Tape) {
        self.checkpoints.retain(|agency| agency.chapter < self.agency.chapter);
        self.checkpoints.push(self.agency.clone());
        self.phase = Phase::Night(tape);
    }

    /// The replay that "Continue" goes back to, if it is not the campaign.
    pub fn live_replay(&self) -> Option<&Tape> {
        self.replay.as_ref().filter(|_| self.is_replaying)
    }

    pub fn checkpoint(&self, chapter: usize) -> Option<&Agency> {
        self.checkpoints.iter().find(|agency| agency.chapter == chapter)
    }

    /// Accepts the campaign's finished night, met or missed.
    pub fn settle(&mut self, content: &Content, night: &Night) {
        let is_the_end = self.agency.chapter == CHAPTERS && night.tally().met;
        let books = self.agency.settle(content, night);
        self.phase = if is_the_end { Phase::Ended } else { Phase::Day(Some(books)) };
    }

    /// Its place on the board, from 0, if it has one. Entering the same tape twice changes nothing.
    pub fn enter_score(&mut self, score: Score) -> Option<usize> {
        let tape = score.tape.clone();
        if self.scores.iter().all(|old| old.tape != tape) {
            self.scores.insert(self.scores.partition_point(|old| old.score >= score.score), score);
            self.scores.truncate(SCORES_KEPT);
        }
        self.scores.iter().position(|kept| kept.tape == tape)
    }
}

impl Validate for Save {
    fn validate(&self) -> Result<(), Invalid> {
        ensure(self.version >= 1, "there is no version 0")?;
        self.agency.validate()?;
        within("the number of checkpoints", self.checkpoints.len(), 0..=CHAPTERS)?;
        self.checkpoints.iter().try_for_each(Agency::validate)?;
        within("the number of scores", self.scores.len(), 0..=SCORES_KEPT)?;
        for Score { date, tape, .. } in &self.scores {
            line("date", date, 10)?;
            let is_plain = |c: char| c.is_ascii_alphanumeric() || "-.".contains(c);
            ensure(tape.chars().all(is_plain), format_args!("{tape:?} is not a tape's name"))?;
        }
        let night = if let Phase::Night(tape) = &self.phase { Some(tape) } else { None };
        let is_ours = |tape: &Tape| {
            (tape.setup.number, tape.setup.roster.len())
                == (self.agency.chapter, self.agency.staff.len())
        };
        ensure(night.is_none_or(is_ours), "the night in progress is not this agency's")?;
        // They are not played here: a night that no longer plays must not cost the campaign.
        night.into_iter().chain(&self.replay).try_for_each(Tape::validate)
    }
}
