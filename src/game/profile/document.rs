//! A versioned file that is read whole and written whole.

use std::path::{Path, PathBuf};

use datafile::{FileError, MAX_BYTES, Validate};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::guarded::{ChangeError, GuardedStorage};

/// A change is made again this often, if another copy of the game keeps getting in first.
const MOST_TRIES: usize = 8;

pub trait Versioned: Serialize + DeserializeOwned + Validate {
    /// The latest, which is the one written.
    const VERSION: u32;
    /// Items this many levels down get a line each.
    const LINE_DEPTH: usize = 2;
    const MAX_BYTES: u64 = MAX_BYTES;
}

/// One of which there is one in the data folder.
pub trait Document: Versioned + Default {
    const NAME: &str;
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("{}: it was written by a newer Night Shift, and is left as it is", .0.display())]
    Newer(PathBuf),
    #[error(transparent)]
    Damaged(FileError),
    #[error(transparent)]
    Inaccessible(#[from] FileError),
}

/// `path` is only for messages.
pub fn parse<T: Versioned>(path: &Path, bytes: &[u8]) -> Result<T, Unreadable> {
    let text = datafile::decode(path, bytes, T::MAX_BYTES).map_err(Unreadable::Damaged)?;
    if datafile::version(path, &text).is_ok_and(|version| version > T::VERSION) {
        return Err(Unreadable::Newer(path.into()));
    }
    datafile::parse(path, &text).map_err(Unreadable::Damaged)
}

pub fn to_text<T: Versioned>(value: &T) -> String {
    datafile::to_text(value, T::LINE_DEPTH)
}

/// Fails for a value that [`parse`] would refuse, so that it never replaces a good file.
pub fn to_readable_bytes<T: Versioned>(path: &Path, value: &T) -> Result<Vec<u8>, FileError> {
    value.validate().map_err(|cause| FileError::new(path, cause))?;
    let bytes = to_text(value).into_bytes();
    datafile::check_size(path, &bytes, T::MAX_BYTES)?;
    Ok(bytes)
}

/// The defaults if there is no file.
pub fn read<T: Document>(storage: &GuardedStorage) -> Result<T, Unreadable> {
    match storage.read(T::NAME)? {
        Some(bytes) => parse(&storage.path(T::NAME), &bytes),
        None => Ok(T::default()),
    }
}

/// Stores what `changed` makes of whatever is stored now. A damaged file is set aside first, since it
/// may hold someone's edits.
pub fn update<T: Document>(
    storage: &mut GuardedStorage,
    changed: impl Fn(&GuardedStorage) -> T,
) -> Result<(), Unreadable> {
    let path = storage.path(T::NAME);
    for _ in 0..MOST_TRIES {
        let loaded = storage.revision(T::NAME)?;
        let bytes = to_readable_bytes(&path, &changed(storage))?;
        match read::<T>(storage) {
            Ok(_) => {}
            Err(Unreadable::Damaged(_)) => {
                storage.set_aside(T::NAME)?;
            }
            Err(error) => return Err(error),
        }
        match storage.replace(T::NAME, loaded, &bytes) {
            Ok(_) => return Ok(()),
            Err(ChangeError::Superseded) => {}
            Err(ChangeError::File(cause)) => return Err(cause.into()),
        }
    }
    Err(FileError::new(&path, "another copy of the game keeps changing it").into())
}
