//! A piece of writing, and the id that it is known by whatever its words become.

use std::fmt;

use datafile::{Invalid, ensure, line, within};
use serde::{Deserialize, Serialize};

use super::Premises;

/// In characters, for every kind of id.
pub const LONGEST_ID: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = r#"a text is "words" or (id: "name", text: "words")"#)]
pub enum Text {
    Bare(String),
    WithId {
        id: String,
        /// For a case: the last night on which it can be dealt.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        until: Option<usize>,
        /// For a case: where it happens. With none, any landmark will do.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        at: Option<Premises>,
        text: String,
    },
}

impl Text {
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Bare(_) => None,
            Self::WithId { id, .. } => Some(id),
        }
    }

    pub fn words(&self) -> &str {
        match self {
            Self::Bare(text) | Self::WithId { text, .. } => text,
        }
    }

    pub fn premises(&self) -> Option<Premises> {
        match self {
            Self::Bare(_) => None,
            Self::WithId { at, .. } => *at,
        }
    }

    pub fn fits_night(&self, chapter: usize) -> bool {
        !matches!(self, Self::WithId { until: Some(last), .. } if chapter > *last)
    }

    pub(super) fn check_all(field: &str, texts: &[Self], max_chars: usize) -> Result<(), Invalid> {
        within(format_args!("the number of lines in {field}"), texts.len(), 1..=200)?;
        for (index, text) in texts.iter().enumerate() {
            line(field, text.words(), max_chars)?;
            if let Some(id) = text.id() {
                line("id", id, LONGEST_ID)?;
                let is_unique = texts[..index].iter().all(|earlier| earlier.id() != Some(id));
                ensure(is_unique, format_args!("the id {id:?} is listed twice in {field}"))?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.words())
    }
}
