//! Storage that keeps nothing past the run, for games that must not touch the player's files.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use super::{Lock, LockError, Storage};
use crate::datafile::FileError;

#[derive(Default)]
pub struct MemoryStorage {
    /// Each with the count of writes when it was written.
    files: BTreeMap<String, (Vec<u8>, u64)>,
    writes: u64,
}

impl Storage for MemoryStorage {
    fn path(&self, name: &str) -> PathBuf {
        name.into()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, FileError> {
        Ok(self.files.get(name).map(|(bytes, _)| bytes.clone()))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        self.writes += 1;
        self.files.insert(name.into(), (bytes.into(), self.writes));
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), FileError> {
        let Some(file) = self.files.remove(from) else {
            return Err(FileError::new(&self.path(from), "there is no such file"));
        };
        self.files.insert(to.into(), file);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), FileError> {
        self.files.remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let within = |name: &String| Some(name.strip_prefix(folder)?.strip_prefix('/')?.into());
        self.files.keys().filter_map(within).collect()
    }

    fn written_at(&self, name: &str) -> Option<Duration> {
        self.files.get(name).map(|&(_, writes)| Duration::from_secs(writes))
    }

    fn lock(&mut self, _: &str) -> Result<Lock, LockError> {
        Ok(Box::new(()))
    }
}
