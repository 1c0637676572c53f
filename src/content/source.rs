//! From a file that a person may have edited to a validated value.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Validate;

const MAX_MIB: u64 = 4;
const MAX_NESTING: usize = 64;

/// Names the file, the place in it where known, and the cause.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct FileError(String);

impl FileError {
    pub fn new(path: &Path, cause: impl Display) -> Self {
        Self(format!("{}: {cause}", path.display()))
    }
}

pub fn read(path: &Path) -> Result<String, FileError> {
    read_up_to(path, MAX_MIB << 10).map_err(|cause| FileError::new(path, cause))
}

/// UTF-8, or UTF-16 with a byte-order mark. The error is the cause alone.
pub fn read_up_to(path: &Path, kib: u64) -> Result<String, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take((kib << 10) + 1).read_to_end(&mut bytes))
        .map_err(|error| error.to_string())?;
    if bytes.len() as u64 > kib << 10 {
        let (size, unit) = if kib < 1 << 10 { (kib, "KiB") } else { (kib >> 10, "MiB") };
        return Err(format!("larger than the limit of {size} {unit}"));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (_, _, true) => Err("not UTF-8 text; save it as UTF-8".into()),
        (text, ..) if text.contains('\r') && !text.contains('\n') => {
            Err("its lines end in a bare CR; save it with LF or CRLF line endings".into())
        }
        (text, ..) => Ok(text.into_owned()),
    }
}

/// Keeps an older game from writing over a newer one's file.
pub fn refuse_newer(path: &Path, known: u32) -> Result<(), FileError> {
    match read(path).and_then(|text| version(path, &text)) {
        Ok(version) if version > known => {
            Err(FileError::new(path, "it was written by a newer Night Shift, and is left as it is"))
        }
        _ => Ok(()),
    }
}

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

/// With no validation, and skipping fields that `T` does not deny.
pub fn deserialize<T: DeserializeOwned>(path: &Path, text: &str) -> Result<T, FileError> {
    if text.trim().is_empty() {
        return Err(FileError::new(path, "the file is empty"));
    }
    dialect().from_str(text).map_err(|error| {
        let at = error.span.start;
        let line = text.lines().nth(at.line.saturating_sub(1)).unwrap_or_default();
        let cause = misread_figure(&error.code, line).unwrap_or_else(|| error.code.to_string());
        FileError(format!("{}:{}:{}: {cause}", path.display(), at.line, at.col))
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

/// A map that refuses a key listed twice.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct UniqueMap<K: Ord + DeserializeOwned, V: DeserializeOwned>(
    #[serde(with = "serde_with::rust::maps_duplicate_key_is_error")] pub BTreeMap<K, V>,
);

fn dialect() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(MAX_NESTING)
}
