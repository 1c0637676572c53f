//! How an ordinary case came out, as the desk and the morning's paper have it.

use std::ops::RangeInclusive;

use datafile::{Invalid, ListEntry, Validate, line};
use serde::Deserialize;

use super::text::LONGEST_ID;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sequel {
    /// The id of a text in `calls.ron` or `envelopes.ron`.
    pub case: String,
    pub closed: Brief,
    pub lost: Brief,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Brief {
    pub headline: String,
    pub text: String,
}

impl ListEntry for Sequel {
    const KIND: &str = "case";
    const COUNT: RangeInclusive<usize> = 0..=2_000;

    fn key(&self) -> &str {
        &self.case
    }
}

impl Validate for Sequel {
    fn validate(&self) -> Result<(), Invalid> {
        line("case", &self.case, LONGEST_ID)?;
        for Brief { headline, text } in [&self.closed, &self.lost] {
            line("headline", headline, 30)?;
            line("text", text, 140)?;
        }
        Ok(())
    }
}
