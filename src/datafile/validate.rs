//! The vocabulary of validation. Ranges are wide enough for mods and narrow enough that the
//! rules' integer arithmetic cannot overflow.

use std::fmt::Display;
use std::ops::RangeInclusive;

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(String);

pub trait Validate {
    fn validate(&self) -> Result<(), Invalid>;
}

/// An entry of a list file, known to its author by a key that no other entry shares.
pub trait ListEntry: Validate {
    const KIND: &str;
    const COUNT: RangeInclusive<usize>;
    fn key(&self) -> &str;
}

impl<T: ListEntry> Validate for Vec<T> {
    fn validate(&self) -> Result<(), Invalid> {
        within(format_args!("the number of {}s", T::KIND), self.len(), T::COUNT)?;
        for (index, entry) in self.iter().enumerate() {
            let unique = self[..index].iter().all(|earlier| earlier.key() != entry.key());
            ensure(unique, "it is listed twice")
                .and_then(|()| entry.validate())
                .map_err(|cause| Invalid(format!("{} {:?}: {cause}", T::KIND, entry.key())))?;
        }
        Ok(())
    }
}

pub fn ensure(holds: bool, otherwise: impl Display) -> Result<(), Invalid> {
    if holds { Ok(()) } else { Err(Invalid(otherwise.to_string())) }
}

pub fn within<T: PartialOrd + Display>(
    field: impl Display,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Invalid> {
    let (low, high) = (range.start(), range.end());
    ensure(range.contains(&value), format_args!("{field} is {value}; it must be {low} to {high}"))
}

/// One line of text, short enough for the place where it is shown.
pub fn line(field: &str, text: &str, max_chars: usize) -> Result<(), Invalid> {
    within(format_args!("the length of {field} {text:?}"), text.chars().count(), 1..=max_chars)?;
    let breaks_the_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    ensure(
        !text.contains(breaks_the_line),
        format_args!("{field} {text:?} holds a line break or control character"),
    )
}
