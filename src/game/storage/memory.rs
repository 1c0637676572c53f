//! Storage that keeps nothing past the run, for games that must not touch the player's files.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use datafile::FileError;

use super::{Lock, LockError, Storage, WriteError};

/// There is no clock here, so each write counts as this much later than the last.
const BETWEEN_WRITES: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct MemoryStorage {
    /// Each with when it was written.
    files: BTreeMap<String, (Vec<u8>, Duration)>,
    now: Duration,
    /// The most bytes that all the files may hold, as in a browser.
    quota: Option<usize>,
}

#[cfg(test)]
impl MemoryStorage {
    pub fn with_quota(bytes: usize) -> Self {
        Self { quota: Some(bytes), ..Self::default() }
    }
}

impl Storage for MemoryStorage {
    fn path(&self, name: &str) -> PathBuf {
        name.into()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, FileError> {
        Ok(self.files.get(name).map(|(bytes, _)| bytes.clone()))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), WriteError> {
        let others = self.files.iter().filter(|(other, _)| *other != name);
        let used: usize = others.map(|(_, (bytes, _))| bytes.len()).sum();
        if self.quota.is_some_and(|quota| used + bytes.len() > quota) {
            return Err(WriteError::OverQuota(FileError::new(
                &self.path(name),
                "there is no room",
            )));
        }
        self.now += BETWEEN_WRITES;
        self.files.insert(name.into(), (bytes.into(), self.now));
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
        self.files.get(name).map(|&(_, at)| at)
    }

    fn set_written_at(&mut self, name: &str, at: Duration) -> Result<(), FileError> {
        if let Some((_, written_at)) = self.files.get_mut(name) {
            *written_at = at;
        }
        Ok(())
    }

    fn is_lock_intact(&self, _: &str) -> bool {
        true
    }

    fn lock(&mut self, _: &str) -> Result<Lock, LockError> {
        Ok(Box::new(()))
    }
}
