//! Storage in the browser's `localStorage`, with the data folder's names and formats.

use std::path::PathBuf;
use std::time::Duration;

use datafile::FileError;
use game::storage::{Lock, LockError, Storage, WriteError};

use super::page::Page;

pub struct BrowserStorage;

struct HeldLock(String);

impl Drop for HeldLock {
    fn drop(&mut self) {
        Page::get().store().unlock(&self.0);
    }
}

impl BrowserStorage {
    fn refusal(&self, name: &str, error: &js_sys::Error) -> FileError {
        FileError::new(&self.path(name), String::from(error.message()))
    }
}

impl Storage for BrowserStorage {
    fn path(&self, name: &str) -> PathBuf {
        name.into()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, FileError> {
        Ok(Page::get().store().read(name).map(String::into_bytes))
    }

    /// The game writes nothing but UTF-8.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), WriteError> {
        let store = Page::get().store();
        match store.write(name, &String::from_utf8_lossy(bytes)) {
            Ok(()) => Ok(()),
            Err(error) if store.is_blocked() => Err(WriteError::Failed(self.refusal(name, &error))),
            Err(error) => Err(WriteError::OverQuota(self.refusal(name, &error))),
        }
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), FileError> {
        let missing = FileError::new(&self.path(from), "there is no such file");
        let bytes = self.read(from)?.ok_or(missing)?;
        self.write(to, &bytes)?;
        self.remove(from)
    }

    fn remove(&mut self, name: &str) -> Result<(), FileError> {
        Page::get().store().remove(name).map_err(|error| self.refusal(name, &error))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        Page::get().store().list(folder)
    }

    fn written_at(&self, name: &str) -> Option<Duration> {
        Page::get().store().written_at_ms(name).map(|ms| Duration::from_millis(ms as u64))
    }

    fn set_written_at(&mut self, name: &str, at: Duration) -> Result<(), FileError> {
        Page::get().store().set_written_at_ms(name, at.as_millis() as f64);
        Ok(())
    }

    fn is_lock_intact(&self, name: &str) -> bool {
        Page::get().store().is_lock_intact(name)
    }

    fn lock(&mut self, name: &str) -> Result<Lock, LockError> {
        if !Page::get().store().lock(name) {
            return Err(LockError::Taken);
        }
        Ok(Box::new(HeldLock(name.into())))
    }
}
