//! The progress of a run.

use datafile::{Invalid, MAX_WRITTEN_BYTES, Validate, ensure, within};
use rules::content::{Assists, Content, OFFERED, RunRules};
use rules::sim::dispatch::{Night, Tape};
use rules::sim::run::{Book, Hindsight, Run, RunCode, Stage, hindsight};
use serde::{Deserialize, Serialize};

use super::document::Versioned;
use super::slots::Slotted;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunSave {
    version: u32,
    pub run: Run,
    /// The night that is signed for, once it has begun. It may run to sunrise.
    pub night: Option<Tape>,
    /// What each rule on offer would have done to last night, by its name.
    pub hindsight: Vec<(String, Hindsight)>,
    pub assists: Assists,
}

impl Versioned for RunSave {
    /// Raise it with the tape's version too, since it holds a tape.
    const VERSION: u32 = 1;
    const LINE_DEPTH: usize = 3;
    const MAX_BYTES: u64 = MAX_WRITTEN_BYTES;
}

impl Slotted for RunSave {
    fn stem(_: usize) -> String {
        "run".into()
    }

    fn title(_: usize) -> String {
        "The run's file".into()
    }

    fn upgraded(self) -> Self {
        self
    }
}

impl RunSave {
    pub fn new(code: RunCode, content: &Content) -> Self {
        Self {
            version: Self::VERSION,
            run: Run::new(code, &Book::of(code.version, content)),
            night: None,
            hindsight: Vec::new(),
            assists: Assists::new(),
        }
    }

    pub fn book<'a>(&self, content: &'a Content) -> Book<'a> {
        Book::of(self.run.code.version, content)
    }

    pub fn rules<'a>(&self, content: &'a Content) -> &'a RunRules {
        Book::rules_of(self.run.code.version, content)
    }

    pub fn is_under_way(&self) -> bool {
        self.run.fate().is_none()
    }

    pub fn is_signed_for(&self, tape: &Tape) -> bool {
        tape.setup.run_night == Some(self.run.day() + 1)
            && matches!(&self.run.stage, Stage::Night(signed) if signed.1.seed == tape.setup.seed)
    }

    /// Banks the night that was signed for, met or missed.
    pub fn accept_night(&mut self, night: &Night, tape: &Tape, content: &Content) {
        let book = self.book(content);
        self.run.settle(night, &book);
        self.night = None;
        self.assists.extend(&tape.assists);
        self.hindsight.clear();
        if self.is_under_way() {
            let offers = self.run.offers(&book);
            let names = offers.iter().map(|card| card.name.clone());
            self.hindsight = names.zip(hindsight(tape, &offers)).collect();
        }
    }
}

impl Validate for RunSave {
    fn validate(&self) -> Result<(), Invalid> {
        within("version", self.version, 1..=Self::VERSION)?;
        self.run.validate()?;
        within("the length of hindsight", self.hindsight.len(), 0..=OFFERED)?;
        let Some(tape) = &self.night else { return Ok(()) };
        ensure(self.is_signed_for(tape), "the night in progress is not this run's")?;
        tape.validate()
    }
}
