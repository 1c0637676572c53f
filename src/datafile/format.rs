//! The game's dialect of RON. Each `path` here is only for messages.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::{FileError, Validate};

const MAX_NESTING: usize = 64;

pub fn parse<T: DeserializeOwned + Validate>(path: &Path, text: &str) -> Result<T, FileError> {
    let value: T = deserialize(path, text)?;
    value.validate().map_err(|cause| FileError::new(path, cause))?;
    Ok(value)
}

/// The `version` field alone, so that a newer file is named as such and not as a damaged one.
pub fn version(path: &Path, text: &str) -> Result<u32, FileError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    deserialize(path, text).map(|header: Header| header.version)
}

/// RON with one line for each item `depth` levels down.
pub fn to_text(value: &impl Serialize, depth: usize) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(depth).new_line("\n");
    dialect().to_string_pretty(value, style).expect("plain data always serialises") + "\n"
}

/// Parses with no validation, and skips fields that `T` does not deny.
pub fn deserialize<T: DeserializeOwned>(path: &Path, text: &str) -> Result<T, FileError> {
    if text.trim().is_empty() {
        return Err(FileError::new(path, "the file is empty"));
    }
    dialect().from_str(text).map_err(|error| {
        let at = error.span.start;
        let line = text.lines().nth(at.line.saturating_sub(1)).unwrap_or_default();
        let cause = misread_figure(&error.code, line).unwrap_or_else(|| error.code.to_string());
        FileError { path: path.into(), position: Some((at.line, at.col)), cause }
    })
}

/// RON's own words for `2,000`, `1.5` and `-5` do not say what is wrong.
fn misread_figure(error: &ron::Error, line: &str) -> Option<String> {
    use ron::Error::{ExpectedComma, IntegerOutOfBounds, SuggestRawIdentifier};

    let is_split =
        |it: &[u8]| it[0].is_ascii_digit() && b",.".contains(&it[1]) && it[2].is_ascii_digit();
    let cause = match error {
        IntegerOutOfBounds => "a figure is negative or too large",
        ExpectedComma | SuggestRawIdentifier(_) if line.as_bytes().windows(3).any(is_split) => {
            "figures are whole numbers with no separators"
        }
        _ => return None,
    };
    Some(format!("{cause}: {:.60}", line.trim()))
}

fn dialect() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(MAX_NESTING)
}

/// A map that refuses a key listed twice.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct UniqueMap<K: Ord + DeserializeOwned, V: DeserializeOwned>(
    #[serde(with = "serde_with::rust::maps_duplicate_key_is_error")] pub BTreeMap<K, V>,
);

/// The entries of a struct or a map in the order written, with each value still as RON text.
pub struct Fields(pub Vec<(String, Box<RawValue>)>);

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("`name: value` pairs")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some(entry) = entries.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
