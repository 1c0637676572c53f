//! One slot's progress.

use datafile::{Invalid, MAX_WRITTEN_BYTES, Validate, ensure, within};
use rules::content::{CHAPTERS, Content, Memory, Operative};
use rules::sim::campaign::{Agency, Books};
use rules::sim::dispatch::{Night, Tape};
use rules::sim::museum;
use serde::{Deserialize, Serialize};

use super::Leaderboard;
use super::document::Versioned;
use super::slots::Slotted;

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
    /// The chapter's side contract, if it was left unfinished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contract: Option<museum::Tape>,
    /// The long night's.
    pub scores: Leaderboard,
    /// The content mod that it was begun with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mod_name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// Before the first night there are no books, and no store.
    Day(Option<Books>),
    /// The agency is still as it was at dusk. The tape may run to sunrise.
    Night(Tape),
    Ended,
}

impl Versioned for Save {
    /// Raise it with the tape's version too, since a save holds tapes.
    const VERSION: u32 = 3;
    const LINE_DEPTH: usize = 3;
    const MAX_BYTES: u64 = MAX_WRITTEN_BYTES;
}

impl Slotted for Save {
    fn stem(slot: usize) -> String {
        format!("slot-{}", slot + 1)
    }

    fn title(slot: usize) -> String {
        format!("File {}", slot + 1)
    }

    /// Every field added since version 1 has a default, so only the number changes.
    fn upgraded(self) -> Self {
        Self { version: Self::VERSION, ..self }
    }
}

impl Save {
    pub fn new(content: &Content, seed: u64) -> Self {
        Self {
            version: Self::VERSION,
            agency: Agency::new(content, seed),
            phase: Phase::Day(None),
            checkpoints: Vec::new(),
            replay: None,
            is_replaying: false,
            contract: None,
            scores: Leaderboard::default(),
            mod_name: content.modded.nights.and(content.modded.name.clone()),
        }
    }

    /// Notes the campaign's night so far.
    pub fn set_night(&mut self, tape: Tape) {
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

    /// What the story knows now, with the staff who were there on that night.
    pub fn memory_on(&self, chapter: usize) -> Memory {
        let then = self.checkpoint(chapter).unwrap_or(&self.agency);
        Memory { staff: then.memory().staff, ..self.agency.memory() }
    }

    /// Accepts the campaign's finished night, met or missed.
    pub fn accept_night(&mut self, content: &Content, night: &Night) {
        let is_the_end = self.agency.chapter == CHAPTERS && night.tally().met;
        let books = self.agency.settle(content, night);
        if self.agency.chapter != night.setup.number {
            self.contract = None;
        }
        self.phase = if is_the_end { Phase::Ended } else { Phase::Day(Some(books)) };
    }
}

impl Validate for Save {
    fn validate(&self) -> Result<(), Invalid> {
        within("version", self.version, 1..=Self::VERSION)?;
        self.agency.validate()?;
        within("the number of checkpoints", self.checkpoints.len(), 0..=CHAPTERS)?;
        self.checkpoints.iter().try_for_each(Agency::validate)?;
        self.scores.validate()?;
        // Tapes are not played here: a night that no longer plays must not cost the campaign.
        if let Phase::Night(tape) = &self.phase {
            let is_on_the_staff = |operative: &Operative| {
                self.agency.staff.iter().any(|member| member.operative.id() == operative.id())
            };
            let is_ours = tape.setup.number == self.agency.chapter
                && tape.setup.roster.iter().all(is_on_the_staff);
            ensure(is_ours, "the night in progress is not this agency's")?;
            tape.validate()?;
        }
        self.contract.iter().try_for_each(museum::Tape::validate)?;
        self.replay.iter().try_for_each(Tape::validate)
    }
}
