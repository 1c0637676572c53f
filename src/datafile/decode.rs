//! From bytes to text.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::FileError;

/// The most that a file written by hand may hold.
pub const MAX_BYTES: u64 = 4 << 20;
/// The most that a file written by the game may hold. A save can have two copies of a mod in it.
pub const MAX_WRITTEN_BYTES: u64 = 32 << 20;

pub fn read(path: &Path) -> Result<String, FileError> {
    read_up_to(path, MAX_BYTES)
}

pub fn read_up_to(path: &Path, max_bytes: u64) -> Result<String, FileError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(max_bytes + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::new(path, error))?;
    decode(path, &bytes, max_bytes)
}

pub fn check_size(path: &Path, bytes: &[u8], max_bytes: u64) -> Result<(), FileError> {
    if bytes.len() as u64 <= max_bytes {
        return Ok(());
    }
    let (size, unit) =
        if max_bytes < 1 << 20 { (max_bytes >> 10, "KiB") } else { (max_bytes >> 20, "MiB") };
    Err(FileError::new(path, format_args!("larger than the limit of {size} {unit}")))
}

/// Takes UTF-8, or UTF-16 with a byte-order mark. `path` is only for messages.
pub fn decode(path: &Path, bytes: &[u8], max_bytes: u64) -> Result<String, FileError> {
    check_size(path, bytes, max_bytes)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        return Err(FileError::new(path, "not UTF-8 text; save it as UTF-8"));
    }
    Ok(text.into_owned())
}

/// For code, whose comments may be in any encoding. What is not UTF-8 becomes U+FFFD.
pub fn decode_leniently(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
