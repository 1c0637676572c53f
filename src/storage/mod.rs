//! Files that the game writes.

mod document;
mod packs;
mod saves;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

pub use document::{Document, keep_records, read_settings};
pub use packs::{Shelf, read_pack};
pub use saves::Saves;

use crate::datafile::{self, FileError};
use crate::sim::{AnyTape, Tick};

/// The end of the name of a file still being written.
const TEMPORARY: &str = ".tmp";
/// On Windows a virus scanner can hold a new file for a moment.
const RENAME_WAITS_MS: &[u64] = if cfg!(windows) { &[10, 30, 100] } else { &[] };

pub fn platform_data_dir() -> Option<PathBuf> {
    Some(directories::ProjectDirs::from("", "", "night-shift")?.data_dir().into())
}

/// A tape that is known to play.
pub fn load_tape(path: &Path) -> Result<AnyTape, FileError> {
    let tape = AnyTape::parse(path, &datafile::read(path)?)?;
    tape.hash_at(Tick::MAX).map_err(|damage| FileError::new(path, damage))?;
    Ok(tape)
}

/// Replaces `path` whole or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_with(path, |file| file.write_all(bytes))
}

/// The same, for what is too large to hold in memory.
pub fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut std::fs::File) -> std::io::Result<()>,
) -> Result<(), FileError> {
    let attempt = || {
        let mut file = sibling(path)?;
        fill(file.as_file_mut())?;
        file.as_file().sync_all()?;
        rename(
            file,
            path,
            RENAME_WAITS_MS.iter().map(|&ms| std::thread::sleep(Duration::from_millis(ms))),
        )
    };
    attempt().map_err(|error| unwritable(path, &error))
}

/// Tries once, and again after each of `waits`.
fn rename(
    mut file: NamedTempFile,
    path: &Path,
    mut waits: impl Iterator<Item = ()>,
) -> std::io::Result<()> {
    loop {
        let Err(failed) = file.persist(path) else { return Ok(()) };
        waits.next().ok_or(failed.error)?;
        file = failed.file;
    }
}

/// As [`write()`], making the folder first if need be.
pub fn write_within(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    path.parent()
        .map_or(Ok(()), std::fs::create_dir_all)
        .map_err(|error| unwritable(path, &error))?;
    write(path, bytes)
}

/// Renames a file to the first free `.damaged-N`, and returns that name.
fn set_aside(path: &Path) -> Result<String, FileError> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let free = names.find(|name| !name.exists()).expect("the names never run out");
    std::fs::rename(path, &free).map_err(|error| FileError::new(path, error))?;
    Ok(free.file_name().unwrap_or_default().to_string_lossy().into_owned())
}

/// Finds out before a long run that its result could not be kept.
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    if path.is_dir() {
        return Err(FileError::new(path, "cannot be written: it is a folder"));
    }
    sibling(path).map(drop).map_err(|error| unwritable(path, &error))
}

fn sibling(path: &Path) -> std::io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Opened the ordinary way, because a temporary file's own mode would hide it from other users.
    tempfile::Builder::new()
        .prefix(path.file_name().unwrap_or_default())
        .suffix(TEMPORARY)
        .make_in(folder.unwrap_or(Path::new(".")), |name| std::fs::File::create_new(name))
}

fn unwritable(path: &Path, error: &std::io::Error) -> FileError {
    FileError::new(path, format_args!("cannot be written: {error}"))
}
