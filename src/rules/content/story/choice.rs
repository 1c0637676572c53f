//! Two story calls that land together and pull against each other.

use datafile::{Invalid, Validate, within};
use serde::Deserialize;

use crate::content::calls::MAX_PAY;
use crate::content::{MAX_HEAT, Skill};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    /// The ids of two of the night's calls.
    pub between: (String, String),
    pub terms: ChoiceTerms,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum ChoiceTerms {
    /// Each needs the top rating in this skill, and nothing shortens the work.
    Expert { skill: Skill, timer_s: u32, work_s: u32 },
    /// The second is an envelope, and starting work on either ends the other.
    Bribe { pay: u32, heat: u32 },
}

impl Validate for ChoiceTerms {
    fn validate(&self) -> Result<(), Invalid> {
        match *self {
            Self::Expert { timer_s, work_s, .. } => {
                within("a choice's timer_s", timer_s, 1..=590)?;
                within("a choice's work_s", work_s, 1..=590)
            }
            Self::Bribe { pay, heat } => {
                within("a bribe's pay", pay, 0..=MAX_PAY)?;
                within("a bribe's heat", heat, 0..=MAX_HEAT)
            }
        }
    }
}
