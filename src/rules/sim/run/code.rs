//! All that a run is begun from, and the short code that names it.

use std::fmt;
use std::str::FromStr;

use datafile::{Invalid, Validate, within};
use serde::{Deserialize, Serialize};

use super::book::{Book, FrozenRuns, LATEST_VERSION};
use crate::content::{Content, MOST_CREWS, MOST_RANKS, MOST_TIERS, RunRules};
use crate::sim::code_digits::{self, BadCode};

/// As a night's code this would be of version 24, so the two are never mistaken.
const MARK: [char; 2] = ['R', 'U'];
const WEEKLY_RANK: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunCode {
    /// Which frozen content it is played from. Under a mod there is none, and no code to share.
    pub version: Option<usize>,
    pub seed: u64,
    /// Cards up to this tier are dealt.
    pub tier: usize,
    /// A position among the crews.
    pub crew: usize,
    /// From 1.
    pub rank: usize,
}

impl RunCode {
    /// The same from Monday to Sunday. `date` is as 20261225.
    pub fn weekly(date: u64) -> Self {
        let week = (days_since_a_monday(date) / 7) as usize;
        let run = &FrozenRuns::of(LATEST_VERSION).run;
        Self {
            version: Some(LATEST_VERSION),
            seed: week as u64,
            tier: run.top_tier(),
            crew: week % run.crews.len(),
            rank: WEEKLY_RANK,
        }
    }

    /// A new run with every card in it. With no `crew`, the seed picks one.
    pub fn with_every_card(content: &Content, seed: u64, crew: Option<usize>, rank: usize) -> Self {
        let version = Book::version_for(content);
        let run = Book::rules_of(version, content);
        let crew = crew.unwrap_or((seed % run.crews.len() as u64) as usize);
        Self { version, seed, tier: run.top_tier(), crew, rank }
    }

    pub fn is_meant_by(text: &str) -> bool {
        code_digits::letters_of(text).starts_with(&MARK)
    }

    pub fn fits(self, run: &RunRules) -> bool {
        self.tier <= run.top_tier()
            && self.crew < run.crews.len()
            && (1..=run.ranks.len()).contains(&self.rank)
    }
}

/// The years are counted from March, so that a leap day comes last.
fn days_since_a_monday(date: u64) -> u64 {
    let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
    let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
    365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day + 1
}

impl Validate for RunCode {
    fn validate(&self) -> Result<(), Invalid> {
        self.version
            .iter()
            .try_for_each(|&it| within("the code's version", it, 1..=LATEST_VERSION))?;
        within("tier", self.tier, 0..=MOST_TIERS)?;
        within("crew", self.crew, 0..=MOST_CREWS - 1)?;
        within("rank", self.rank, 1..=MOST_RANKS)
    }
}

/// Empty under a mod.
impl fmt::Display for RunCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(version) = self.version else { return Ok(()) };
        write!(f, "{}{}{}-", MARK[0], MARK[1], code_digits::letter(version))?;
        let choices = self.tier << 8 | self.crew << 4 | self.rank;
        code_digits::write(f, version, u128::from(self.seed) << 11 | choices as u128)
    }
}

impl FromStr for RunCode {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        let letters = code_digits::letters_of(text);
        let Some([version, rest @ ..]) = letters.strip_prefix(&MARK) else {
            return Err(BadCode::Length);
        };
        let version = code_digits::digit(*version)?;
        let body = code_digits::read(rest, version)?;
        if version > LATEST_VERSION {
            return Err(BadCode::Newer);
        }
        let code = Self {
            version: Some(version),
            seed: u64::try_from(body >> 11).map_err(|_| BadCode::Check)?,
            tier: (body >> 8 & 7) as usize,
            crew: (body >> 4 & 15) as usize,
            rank: (body & 15) as usize,
        };
        if code.fits(&FrozenRuns::of(version).run) { Ok(code) } else { Err(BadCode::Check) }
    }
}
