//! How a code is written: a number in base 32, with a check on its version and its digits.

use std::fmt::{self, Write};

/// Crockford's, which leaves out the letters that pass for digits.
const DIGITS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The greatest prime that two digits can hold. It catches any one wrong digit, and any swap.
const CHECK: u128 = 1_021;
const SHORTEST: usize = 8;
const LONGEST: usize = 17;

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

/// In capitals, without dashes or spaces.
pub fn letters_of(text: &str) -> Vec<char> {
    let letters = text.chars().filter(|letter| *letter != '-' && !letter.is_whitespace());
    letters.map(|letter| letter.to_ascii_uppercase()).collect()
}

pub fn letter(digit: usize) -> &'static str {
    &DIGITS[digit..=digit]
}

pub fn digit(letter: char) -> Result<usize, BadCode> {
    match letter {
        'O' => Ok(0),
        'I' | 'L' => Ok(1),
        _ => DIGITS.find(letter).ok_or(BadCode::Letter(letter)),
    }
}

/// In groups of four.
pub fn write(f: &mut fmt::Formatter, version: usize, body: u128) -> fmt::Result {
    let body = body << 10;
    let number = body + (CHECK + remainder(version) - body % CHECK) % CHECK;
    let length = (number.max(1).ilog(32) as usize + 1).max(SHORTEST);
    for index in 0..length {
        if index > 0 && index % 4 == 0 {
            f.write_char('-')?;
        }
        f.write_str(letter((number >> (5 * (length - 1 - index)) & 31) as usize))?;
    }
    Ok(())
}

/// The body that [`write`] was given.
pub fn read(letters: &[char], version: usize) -> Result<u128, BadCode> {
    let digits = letters.iter().copied().map(digit).collect::<Result<Vec<_>, _>>()?;
    if !(SHORTEST..=LONGEST).contains(&digits.len()) {
        return Err(BadCode::Length);
    }
    let number = digits.iter().fold(0, |number, &digit| number << 5 | digit as u128);
    if version == 0 || number % CHECK != remainder(version) {
        return Err(BadCode::Check);
    }
    Ok(number >> 10)
}

/// What a code's number leaves when divided by [`CHECK`], so that the check covers the version.
fn remainder(version: usize) -> u128 {
    version as u128 - 1
}
