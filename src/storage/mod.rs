//! Files that the game writes.

use std::io::Write;
use std::path::Path;

use tempfile::NamedTempFile;

use crate::content::source::FileError;

/// Replaces `path` whole or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let attempt = || {
        let mut file = sibling(path)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path).map(drop).map_err(|failed| failed.error)
    };
    attempt().map_err(|error| unwritable(path, &error))
}

/// Finds out before a night is played that its tape could not be kept.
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
        .make_in(folder.unwrap_or(Path::new(".")), |name| std::fs::File::create_new(name))
}

fn unwritable(path: &Path, error: &std::io::Error) -> FileError {
    FileError::new(path, format_args!("cannot be written: {error}"))
}
