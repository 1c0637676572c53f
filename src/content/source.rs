//! From a file that a person may have edited to a validated value.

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
    let limit = MAX_MIB << 20;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::new(path, error))?;
    if bytes.len() as u64 > limit {
        return Err(FileError::new(path, format_args!("larger than the limit of {MAX_MIB} MiB")));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (_, _, true) => Err(FileError::new(path, "not UTF-8 text; save it as UTF-8")),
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

fn deserialize<T: DeserializeOwned>(path: &Path, text: &str) -> Result<T, FileError> {
    if text.trim().is_empty() {
        return Err(FileError::new(path, "the file is empty"));
    }
    dialect().from_str(text).map_err(|error| {
        let at = error.span.start;
        FileError(format!("{}:{}:{}: {}", path.display(), at.line, at.col, error.code))
    })
}

fn dialect() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(MAX_NESTING)
}
