use std::ops::RangeInclusive;

use datafile::{Invalid, ListEntry, Validate, line, within};
use serde::{Deserialize, Serialize};

use super::text::{LONGEST_ID, Text};
use super::{MAX_RATING, Ratings, Skill};

pub const DESKS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Operative {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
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
    pub sent: Vec<Text>,
    pub arrived: Vec<Text>,
    pub clean: Vec<Text>,
    pub rough: Vec<Text>,
    pub failed: Vec<Text>,
    pub recalled: Vec<Text>,
}

impl Operative {
    /// What the rest of the data, the dice and the saves know them by. It is the name unless one is given.
    pub fn id(&self) -> &str {
        self.id.as_deref().unwrap_or(&self.name)
    }

    pub fn surname(&self) -> &str {
        self.name.rsplit(' ').next().unwrap_or_default()
    }

    pub fn initials(&self) -> impl Iterator<Item = char> {
        self.name.split(' ').filter_map(|word| word.chars().next()).take(2)
    }
}

impl ListEntry for Operative {
    const KIND: &str = "operative";
    const COUNT: RangeInclusive<usize> = 1..=DESKS;

    fn key(&self) -> &str {
        self.id()
    }
}

impl Validate for Operative {
    fn validate(&self) -> Result<(), Invalid> {
        line("name", &self.name, 14)?;
        line("id", self.id(), LONGEST_ID)?;
        line("role", &self.role, 16)?;
        line("character", &self.character, 34)?;
        for skill in Skill::ALL {
            within(skill, self.skills[skill], 0..=MAX_RATING)?;
        }
        let RadioManner { sent, arrived, clean, rough, failed, recalled } = &self.radio;
        [sent, arrived, clean, rough, failed, recalled]
            .into_iter()
            .try_for_each(|replies| Text::check_all("radio", replies, 44))
    }
}
