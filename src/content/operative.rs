use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::check::{Entry, Invalid, Validate, line, lines, within};
use super::{MAX_RATING, Ratings, Skill};

pub const DESKS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Operative {
    pub name: String,
    pub role: String,
    pub character: String,
    pub skills: Ratings,
    pub radio: RadioManner,
}

/// What an operative says on the air at each turn of a job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RadioManner {
    pub sent: Vec<String>,
    pub arrived: Vec<String>,
    pub clean: Vec<String>,
    pub rough: Vec<String>,
    pub failed: Vec<String>,
    pub recalled: Vec<String>,
}

impl Operative {
    pub fn surname(&self) -> &str {
        self.name.rsplit(' ').next().unwrap_or_default()
    }

    pub fn initials(&self) -> impl Iterator<Item = char> {
        self.name.split(' ').filter_map(|word| word.chars().next()).take(2)
    }
}

impl Entry for Operative {
    const KIND: &str = "operative";
    const COUNT: RangeInclusive<usize> = 1..=DESKS;

    fn key(&self) -> &str {
        &self.name
    }
}

impl Validate for Operative {
    fn validate(&self) -> Result<(), Invalid> {
        line("name", &self.name, 14)?;
        line("role", &self.role, 16)?;
        line("character", &self.character, 34)?;
        for skill in Skill::ALL {
            within(skill, self.skills[skill], 0..=MAX_RATING)?;
        }
        let RadioManner { sent, arrived, clean, rough, failed, recalled } = &self.radio;
        [sent, arrived, clean, rough, failed, recalled]
            .into_iter()
            .try_for_each(|replies| lines("radio", replies, 44))
    }
}
