//! Nights that are the same for everyone, and the short codes that name them.

use std::fmt;
use std::str::FromStr;

use super::{Agency, Member};
use crate::content::{CHAPTERS, Content};
use crate::sim::dispatch::Setup;

/// Crockford's, which leaves out the letters that pass for digits.
const DIGITS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The greatest prime that two digits can hold. It catches any one wrong digit, and any swap.
const CHECK: u128 = 1_021;
const LONGEST: usize = 16;

const WIRE_CHAPTER: usize = 3;
const HEAT: u32 = 12;
/// Who is on the staff besides the starters, and from which chapter.
const HIRES: [(&str, usize); 2] = [("Dot Maguire", 3), ("Jun Ocampo", 4)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Code {
    /// 0 for the wire, whose seed is its date.
    pub chapter: usize,
    pub seed: u64,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadCode {
    #[error("Codes have no {0:?}: only digits, and letters other than U.")]
    Letter(char),
    #[error("That is too short or too long for a code.")]
    Length,
    #[error("That code does not check out. A character is wrong, missing or out of place.")]
    Check,
}

impl Code {
    /// `date` is as 20261225.
    pub fn wire(date: u64) -> Self {
        Self { chapter: 0, seed: date }
    }

    /// With a standard agency, whatever the player's own is like. `content` must be the built-in.
    pub fn setup(self, content: &Content) -> Setup {
        let chapter = if self.chapter == 0 { WIRE_CHAPTER } else { self.chapter };
        let mut agency = Agency { chapter, heat: HEAT, ..Agency::new(content, 0) };
        let is_hired = |name: &str| HIRES.iter().any(|hire| hire.0 == name && hire.1 <= chapter);
        let hires = content.resumes.iter().filter(|resume| is_hired(&resume.operative.name));
        agency.staff.extend(hires.map(|resume| Member::new(resume.operative.clone())));
        let radios = 2 * chapter.saturating_sub(WIRE_CHAPTER);
        agency.staff.iter_mut().take(radios).for_each(|member| member.radio = true);
        let mut setup = agency.setup(content, self.seed);
        if self.chapter == 0 {
            (setup.chapter.title, setup.story) = ("Tonight's Wire".into(), Vec::new());
        }
        setup
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let body = (u128::from(self.seed) * 8 + self.chapter as u128) << 10;
        let number = body + (CHECK - body % CHECK) % CHECK;
        let length = (number.max(1).ilog(32) + 1).max(8);
        (0..length).try_for_each(|index| {
            let digit = (number >> (5 * (length - 1 - index)) & 31) as usize;
            write!(
                f,
                "{}{}",
                if index > 0 && index % 4 == 0 { "-" } else { "" },
                &DIGITS[digit..=digit]
            )
        })
    }
}

impl FromStr for Code {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        let letters = text.chars().filter(|letter| *letter != '-' && !letter.is_whitespace());
        let digit = |letter: char| match letter.to_ascii_uppercase() {
            'O' => Ok(0),
            'I' | 'L' => Ok(1),
            letter => DIGITS.find(letter).ok_or(BadCode::Letter(letter)),
        };
        let digits = letters.map(digit).collect::<Result<Vec<_>, _>>()?;
        if !(8..=LONGEST).contains(&digits.len()) {
            return Err(BadCode::Length);
        }
        let number = digits.iter().fold(0, |number, &digit| number << 5 | digit as u128);
        let (seed, chapter) = (u64::try_from(number >> 13), (number >> 10 & 7) as usize);
        let seed = seed.ok().filter(|_| number % CHECK == 0 && chapter <= CHAPTERS);
        seed.map(|seed| Self { chapter, seed }).ok_or(BadCode::Check)
    }
}
