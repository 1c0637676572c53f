//! Nights that are the same for everyone, and the short codes that name them.

mod frozen;
#[cfg(test)]
mod tests;

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::content::{CHAPTERS, ScoreRules};
use crate::sim::dispatch::Setup;
use frozen::{FrozenContent, LATEST_VERSION};

/// Crockford's, which leaves out the letters that pass for digits.
const DIGITS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Follows the version. It is the one letter that is neither a digit nor mistaken for one.
const VERSION_MARK: char = 'U';
/// The greatest prime that two digits can hold. It catches any one wrong digit, and any swap.
const CHECK: u128 = 1_021;
const SHORTEST: usize = 8;
const LONGEST: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Code {
    /// Which frozen content it deals from. Version 1 is left unwritten.
    pub version: usize,
    /// 0 for the wire, whose seed is its date.
    chapter: usize,
    pub seed: u64,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadCode {
    #[error("A code has no {0:?} there. Check it against the one you were given.")]
    Letter(char),
    #[error("That is too short or too long for a code.")]
    Length,
    #[error("That code does not check out. A character is wrong, missing or out of place.")]
    Check,
    #[error("That code is from a newer Night Shift.")]
    Newer,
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

/// What a code's number leaves when divided by [`CHECK`], so that the check covers the version.
fn remainder(version: usize) -> u128 {
    version as u128 - 1
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.version > 1 {
            write!(f, "{}{VERSION_MARK}-", &DIGITS[self.version..=self.version])?;
        }
        let body = (u128::from(self.seed) * 8 + self.chapter as u128) << 10;
        let number = body + (CHECK + remainder(self.version) - body % CHECK) % CHECK;
        let length = (number.max(1).ilog(32) as usize + 1).max(SHORTEST);
        for index in 0..length {
            if index > 0 && index % 4 == 0 {
                f.write_char('-')?;
            }
            let digit = (number >> (5 * (length - 1 - index)) & 31) as usize;
            f.write_str(&DIGITS[digit..=digit])?;
        }
        Ok(())
    }
}

impl FromStr for Code {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        let letters = text.chars().filter(|letter| *letter != '-' && !letter.is_whitespace());
        let letters: Vec<char> = letters.map(|letter| letter.to_ascii_uppercase()).collect();
        let (version, letters) = match &letters[..] {
            [version, VERSION_MARK, rest @ ..] => (digit(*version)?, rest),
            all => (1, all),
        };
        let digits = letters.iter().copied().map(digit).collect::<Result<Vec<_>, _>>()?;
        if !(SHORTEST..=LONGEST).contains(&digits.len()) {
            return Err(BadCode::Length);
        }
        let number = digits.iter().fold(0, |number, &digit| number << 5 | digit as u128);
        let seed = u64::try_from(number >> 13).map_err(|_| BadCode::Check)?;
        let chapter = (number >> 10 & 7) as usize;
        if version == 0 || number % CHECK != remainder(version) || chapter > CHAPTERS {
            return Err(BadCode::Check);
        }
        if version > LATEST_VERSION {
            return Err(BadCode::Newer);
        }
        Ok(Self { version, chapter, seed })
    }
}

fn digit(letter: char) -> Result<usize, BadCode> {
    match letter {
        'O' => Ok(0),
        'I' | 'L' => Ok(1),
        _ => DIGITS.find(letter).ok_or(BadCode::Letter(letter)),
    }
}
