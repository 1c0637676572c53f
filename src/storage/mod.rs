//! Named bytes that outlast a run, and the safe writing of any file.

mod disk;
pub mod file;
mod memory;

use std::any::Any;
use std::path::PathBuf;
use std::time::Duration;

pub use disk::{DiskStorage, platform_data_dir};
pub use memory::MemoryStorage;

use crate::datafile::FileError;

/// A name is a path within the data folder, with `/` between its parts.
pub trait Storage {
    /// What to call it in a message.
    fn path(&self, name: &str) -> PathBuf;

    /// `None` if there is none. Reading stops just past [`crate::datafile::MAX_WRITTEN_BYTES`].
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, FileError>;

    /// Replaces it whole or not at all.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError>;

    fn rename(&mut self, from: &str, to: &str) -> Result<(), FileError>;

    /// Succeeds if there is none.
    fn remove(&mut self, name: &str) -> Result<(), FileError>;

    /// The last part of each name in a folder, in no order.
    fn list(&self, folder: &str) -> Vec<String>;

    /// When it was last written, from any fixed moment. `None` if there is none.
    fn written_at(&self, name: &str) -> Option<Duration>;

    /// Keeps other copies of the game from taking the same lock until it is dropped.
    fn lock(&mut self, name: &str) -> Result<Lock, LockError>;
}

pub type Lock = Box<dyn Any + Send>;

#[derive(Debug, thiserror::Error)]
pub enum LockError {
    #[error("It is open in another copy of Night Shift. Close that window or tab first.")]
    Taken,
    #[error(transparent)]
    Failed(FileError),
}

impl dyn Storage + '_ {
    pub fn contains(&self, name: &str) -> bool {
        self.written_at(name).is_some()
    }

    /// Renames it to the first free `NAME.damaged-N`, and returns that file's name.
    pub fn set_aside(&mut self, name: &str) -> Result<String, FileError> {
        let mut names = (1..).map(|number| format!("{name}.damaged-{number}"));
        let free = names.find(|name| !self.contains(name)).expect("the names never run out");
        self.rename(name, &free)?;
        Ok(free.rsplit('/').next().unwrap_or_default().into())
    }
}
