//! Named bytes that outlast a run, and the safe writing of any file.

mod disk;
pub mod file;
mod memory;

use std::any::Any;
use std::path::PathBuf;
use std::time::Duration;

use datafile::FileError;

pub use disk::DiskStorage;
pub use memory::MemoryStorage;

/// A name is a path within the data folder, with `/` between its parts.
pub trait Storage {
    /// What to call it in a message.
    fn path(&self, name: &str) -> PathBuf;

    /// `None` if there is none. Reading stops just past [`datafile::MAX_WRITTEN_BYTES`].
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, FileError>;

    /// Replaces it whole or not at all.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), WriteError>;

    fn rename(&mut self, from: &str, to: &str) -> Result<(), FileError>;

    /// Succeeds if there is none.
    fn remove(&mut self, name: &str) -> Result<(), FileError>;

    /// The last part of each name in a folder, in no order.
    fn list(&self, folder: &str) -> Vec<String>;

    /// When it was last written, from any fixed moment. `None` if there is none.
    fn written_at(&self, name: &str) -> Option<Duration>;

    fn set_written_at(&mut self, name: &str, at: Duration) -> Result<(), FileError>;

    /// Keeps other copies of the game from taking the same lock until it is dropped.
    fn lock(&mut self, name: &str) -> Result<Lock, LockError>;

    /// Whether a lock that this copy took still keeps the others out.
    fn is_lock_intact(&self, name: &str) -> bool;

    /// While the result lives, no other copy of the game writes. `None` where none could anyway.
    fn exclude_other_writers(&mut self) -> Option<Lock> {
        None
    }
}

#[derive(Debug)]
pub enum WriteError {
    /// The game's files have a small quota, which removing others would free.
    OverQuota(FileError),
    Failed(FileError),
}

impl From<WriteError> for FileError {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::OverQuota(cause) | WriteError::Failed(cause) => cause,
        }
    }
}

pub type Lock = Box<dyn Any + Send>;

#[derive(Debug, thiserror::Error)]
pub enum LockError {
    #[error("It is open in another copy of Night Shift. Close that window or tab first.")]
    Taken,
    #[error(transparent)]
    Failed(FileError),
}
