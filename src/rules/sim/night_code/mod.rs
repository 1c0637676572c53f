//! Nights that are the same for everyone, and the short codes that name them.

mod frozen;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use crate::content::{CHAPTERS, ScoreRules};
use crate::sim::code_digits;
pub use crate::sim::code_digits::BadCode;
use crate::sim::dispatch::Setup;
pub(super) use frozen::{FrozenContent, LATEST_VERSION};

/// Follows the version. It is the one letter that is neither a digit nor mistaken for one.
const VERSION_MARK: char = 'U';

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Code {
    /// Which frozen content it deals from. Version 1 is left unwritten.
    pub version: usize,
    /// 0 for the wire, whose seed is its date.
    chapter: usize,
    pub seed: u64,
}

impl Code {
    pub fn new(chapter: usize, seed: u64) -> Self {
        Self { version: LATEST_VERSION, chapter, seed }
    }

    /// `None` if there is no such version.
    pub fn of_version(version: usize, chapter: usize, seed: u64) -> Option<Self> {
        (1..=LATEST_VERSION).contains(&version).then_some(Self { version, chapter, seed })
    }

    /// The newest code that deals this night, if any does. Under a mod there may be none.
    pub fn of_night(setup: &Setup) -> Option<Self> {
        if !(1..=CHAPTERS).contains(&setup.number) {
            return None;
        }
        (1..=LATEST_VERSION)
            .rev()
            .map(|version| Self { version, chapter: setup.number, seed: setup.seed })
            .find(|code| code.setup().deals_the_same_as(setup))
    }

    /// `date` is as 20261225.
    pub fn wire(date: u64) -> Self {
        Self::new(0, date)
    }

    /// The code of version 1 that deals exactly this night, if one does.
    pub fn of_version_1_night(setup: &Setup) -> Option<Self> {
        (0..=CHAPTERS)
            .map(|chapter| Self { version: 1, chapter, seed: setup.seed })
            .find(|code| code.setup() == *setup)
    }

    /// The night with a standard agency, whatever the player's own and the content in use.
    pub fn setup(self) -> Setup {
        FrozenContent::of(self.version).setup(self.chapter, self.seed)
    }

    pub fn score_rules(self) -> &'static ScoreRules {
        &FrozenContent::of(self.version).score
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.version > 1 {
            write!(f, "{}{VERSION_MARK}-", code_digits::letter(self.version))?;
        }
        code_digits::write(f, self.version, u128::from(self.seed) * 8 + self.chapter as u128)
    }
}

impl FromStr for Code {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        let letters = code_digits::letters_of(text);
        let (version, letters) = match &letters[..] {
            [version, VERSION_MARK, rest @ ..] => (code_digits::digit(*version)?, rest),
            all => (1, all),
        };
        let body = code_digits::read(letters, version)?;
        let seed = u64::try_from(body >> 3).map_err(|_| BadCode::Check)?;
        if version > LATEST_VERSION {
            return Err(BadCode::Newer);
        }
        Ok(Self { version, chapter: (body & 7) as usize, seed })
    }
}
