//! What the story knows of the player, and the questions that it can ask of that.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Person;

/// The ids of the story calls that were closed.
pub type Deeds = BTreeSet<String>;

/// How a story call was closed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Handling {
    /// An operative's id.
    pub by: String,
    /// Kept, since they may since have left.
    pub surname: String,
    pub clean: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Memory {
    pub deeds: Deeds,
    /// By call. A save of version 1 has none for its deeds.
    pub handling: BTreeMap<String, Handling>,
    pub staff: Vec<Person>,
    /// The chapter in which each aside's call last landed, by its id.
    pub asides: BTreeMap<String, usize>,
    /// Envelopes closed, by their code.
    pub worked_for: BTreeMap<String, u32>,
    /// Nobody, until there has been an evacuation.
    pub headcount: Headcount,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Headcount {
    pub rescued: u32,
    pub in_danger: u32,
}

impl Headcount {
    pub fn left_behind(self) -> u32 {
        self.in_danger.saturating_sub(self.rescued)
    }

    pub fn is_nobody(&self) -> bool {
        self.in_danger == 0
    }
}

#[derive(Clone, Debug, Deserialize)]
pub enum Condition {
    Closed(String),
    /// Anything but closed.
    Lost(String),
    AtLeast(usize, Vec<String>),
    Clean(String),
    /// The call was closed by this operative.
    By(String, String),
    /// At least this many envelopes with this code were closed.
    WorkedFor(String, u32),
    /// At least this many people were got out.
    Rescued(u32),
    /// At least this many were not.
    LeftBehind(u32),
    Not(Box<Condition>),
}

impl Memory {
    pub fn holds(&self, condition: &Condition) -> bool {
        match condition {
            Condition::Closed(call) => self.deeds.contains(call),
            Condition::Lost(call) => !self.deeds.contains(call),
            Condition::AtLeast(wanted, calls) => {
                calls.iter().filter(|call| self.deeds.contains(*call)).count() >= *wanted
            }
            Condition::Clean(call) => match self.handling.get(call) {
                Some(handling) => handling.clean,
                None => self.deeds.contains(call),
            },
            Condition::By(call, who) => self.handling.get(call).is_some_and(|it| it.by == *who),
            Condition::WorkedFor(code, jobs) => self.worked_for.get(code).unwrap_or(&0) >= jobs,
            Condition::Rescued(people) => self.headcount.rescued >= *people,
            Condition::LeftBehind(people) => self.headcount.left_behind() >= *people,
            Condition::Not(condition) => !self.holds(condition),
        }
    }

    pub fn holds_all(&self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| self.holds(condition))
    }
}

impl Condition {
    /// The story calls that it asks about.
    pub(super) fn calls(&self) -> &[String] {
        match self {
            Self::Closed(call) | Self::Lost(call) | Self::Clean(call) | Self::By(call, _) => {
                std::slice::from_ref(call)
            }
            Self::AtLeast(_, calls) => calls,
            Self::WorkedFor(..) | Self::Rescued(_) | Self::LeftBehind(_) => &[],
            Self::Not(condition) => condition.calls(),
        }
    }

    pub(super) fn operative(&self) -> Option<&str> {
        match self {
            Self::By(_, who) => Some(who),
            Self::Not(condition) => condition.operative(),
            _ => None,
        }
    }
}
