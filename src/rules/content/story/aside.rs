//! What the player's own doings add to the story: tails on suspects, regular clients, and allies.

use datafile::{Invalid, Validate, line, within};
use serde::{Deserialize, Serialize};

use super::{Beat, Condition, Dialogue, Passage};
use crate::content::{District, Effect, Text, Work};

/// As many as a night can hold.
pub const MOST_HELPS: usize = 8;

/// A call that can land on any night, with what is told of it afterwards.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aside {
    pub cause: Cause,
    pub call: Beat,
    pub sunrise: Vec<Passage>,
    pub scene: Option<Dialogue>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Cause {
    /// The player has named this person. The call is an unpaid tail.
    Suspect {
        who: String,
        #[serde(default)]
        is_right: bool,
    },
    /// The agency has closed this many envelopes with the call's code. The call is a bigger one.
    Regular { jobs: u32, pay_pct: u32, heat_pct: u32 },
}

/// Someone who helps on each night that begins with their conditions met.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ally {
    pub when: Vec<Condition>,
    pub help: Help,
}

/// It acts on an order as a habit does, whoever is sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Help {
    /// A person's id.
    pub who: String,
    pub name: String,
    pub text: String,
    #[serde(default)]
    pub on: Work,
    /// Only for calls in this district.
    pub there: Option<District>,
    /// Only once this story call of the same night is closed.
    pub after: Option<String>,
    pub gives: Vec<Effect>,
    /// On the radio, in an evacuation.
    pub says: Option<Text>,
}

impl Aside {
    /// A person's id.
    pub fn suspect(&self) -> Option<&str> {
        match &self.cause {
            Cause::Suspect { who, .. } => Some(who),
            Cause::Regular { .. } => None,
        }
    }
}

impl Validate for Cause {
    fn validate(&self) -> Result<(), Invalid> {
        let Self::Regular { jobs, pay_pct, heat_pct } = *self else { return Ok(()) };
        within("jobs", jobs, 1..=999)?;
        within("pay_pct", pay_pct, 10..=500)?;
        within("heat_pct", heat_pct, 0..=500)
    }
}

impl Validate for Help {
    fn validate(&self) -> Result<(), Invalid> {
        line("name", &self.name, 14)?;
        line("text", &self.text, 120)?;
        self.says.iter().try_for_each(|says| line("says", says.words(), 200))?;
        Effect::check_all(&self.gives, self.on)
    }
}
