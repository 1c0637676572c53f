//! Replaces a file whole or not at all: written beside its target, synced, then renamed.
//!
//! A symbolic link is followed, and a pipe or a device is written to as it is.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use datafile::FileError;
use tempfile::NamedTempFile;

/// The end of the name of a file still being written.
const TEMPORARY: &str = ".tmp";
/// Linux follows no more than this.
const MOST_LINKS: usize = 40;
/// On Windows a virus scanner can hold a new file for a moment.
const RENAME_WAITS_MS: &[u64] = if cfg!(windows) { &[10, 30, 100] } else { &[] };

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_with(path, |file| file.write_all(bytes))
}

/// Makes the file's folder first, if need be.
pub fn write_within(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(|error| unwritable(path, &error))?;
    }
    write(path, bytes)
}

/// For what is too large to hold in memory.
pub fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<(), FileError> {
    let attempt = || {
        if is_special(path) {
            return fill(&mut File::options().write(true).open(path)?);
        }
        let path = &resolve(path);
        let mut file = sibling(path)?;
        if let Ok(old) = path.metadata() {
            // Some file systems keep no permissions.
            let _ = file.as_file().set_permissions(old.permissions());
        }
        fill(file.as_file_mut())?;
        file.as_file().sync_all()?;
        rename(file, path, RENAME_WAITS_MS, |ms| std::thread::sleep(Duration::from_millis(ms)))
    };
    attempt().map_err(|error| unwritable(path, &error))
}

/// Finds out before a long run that its result could not be kept.
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    if path.is_dir() {
        return Err(FileError::new(path, "cannot be written: it is a folder"));
    }
    // Opening a pipe would wait for its reader, and closing it would end the reader's input.
    if is_special(path) {
        return Ok(());
    }
    sibling(&resolve(path)).map(drop).map_err(|error| unwritable(path, &error))
}

/// Whether it is there, and is neither a plain file nor a folder.
pub fn is_special(path: &Path) -> bool {
    path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir())
}

/// Where the path leads once every link is followed, whether or not a file is there yet.
pub fn resolve(path: &Path) -> PathBuf {
    let mut path = std::path::absolute(path).unwrap_or(path.into());
    for _ in 0..MOST_LINKS {
        let Ok(target) = path.read_link() else { break };
        path.pop();
        path.push(target);
    }
    if let Ok(existing) = path.canonicalize() {
        return existing;
    }
    match (path.parent().map(Path::canonicalize), path.file_name()) {
        (Some(Ok(folder)), Some(name)) => folder.join(name),
        _ => path,
    }
}

/// Removes what a killed copy of the game left of the files whose names begin with `stem`.
pub(super) fn remove_half_written(folder: &Path, stem: &str) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(stem) && name.ends_with(TEMPORARY) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Tries once, and again after each of `waits_ms`.
fn rename(
    mut file: NamedTempFile,
    path: &Path,
    waits_ms: &[u64],
    mut sleep: impl FnMut(u64),
) -> io::Result<()> {
    for &wait in waits_ms {
        match file.persist(path) {
            Ok(_) => return Ok(()),
            Err(failed) => file = failed.file,
        }
        sleep(wait);
    }
    file.persist(path)?;
    Ok(())
}

fn sibling(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Opened the ordinary way, because a temporary file's own mode would hide it from other users.
    tempfile::Builder::new()
        .prefix(path.file_name().unwrap_or_default())
        .suffix(TEMPORARY)
        .make_in(folder.unwrap_or(Path::new(".")), |name| File::create_new(name))
}

fn unwritable(path: &Path, error: &io::Error) -> FileError {
    FileError::new(path, format_args!("cannot be written: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rename_that_is_blocked_for_a_moment_is_tried_again() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("save.ron");
        // A folder in the way blocks it on every system.
        fs::create_dir(&path).unwrap();
        let rename_clearing_on = |cleared_on| {
            rename(sibling(&path).unwrap(), &path, &[1, 2, 3], |wait| {
                if wait == cleared_on {
                    fs::remove_dir(&path).unwrap();
                }
            })
        };
        assert!(rename_clearing_on(4).is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        rename_clearing_on(3).unwrap();
        assert!(path.is_file());
    }
}
