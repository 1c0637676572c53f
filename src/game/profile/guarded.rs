//! The one way in which the player's files are changed.
//!
//! Several copies of the game can share a storage, and a copy never replaces progress that it did
//! not load. So each change names the [`Revision`] that it was made from, and is refused if another
//! is stored by then.

use std::path::PathBuf;
use std::time::Duration;

use datafile::{Digest, FileError};

use crate::storage::{Lock, LockError, Storage, WriteError};

pub const TAPES: &str = "tapes";
pub const BACKUP_ENDING: &str = ".bak";
/// The start of the file name of a night or a round that was left unfinished.
pub const UNFINISHED: &str = "unfinished-";

/// What a file held at some moment. The default is no file.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Revision(Option<Digest>);

impl Revision {
    pub fn of(bytes: &[u8]) -> Self {
        let mut digest = Digest::default();
        digest.add_bytes(bytes);
        Self(Some(digest))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ChangeError {
    #[error("Another window or tab has saved it since, and that copy is kept.")]
    Superseded,
    #[error(transparent)]
    File(#[from] FileError),
}

pub struct GuardedStorage {
    storage: Box<dyn Storage + Send>,
    /// How many have gone to make room, since the player was last told.
    tapes_dropped: usize,
}

/// A tape that has been taken out of storage, and may be put back.
struct RemovedTape {
    name: String,
    bytes: Vec<u8>,
    written_at: Duration,
}

impl GuardedStorage {
    pub fn new(storage: impl Storage + Send + 'static) -> Self {
        Self { storage: Box::new(storage), tapes_dropped: 0 }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.storage.path(name)
    }

    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, FileError> {
        self.storage.read(name)
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        self.storage.list(folder)
    }

    pub fn written_at(&self, name: &str) -> Option<Duration> {
        self.storage.written_at(name)
    }

    pub fn set_written_at(&mut self, name: &str, at: Duration) -> Result<(), FileError> {
        self.storage.set_written_at(name, at)
    }

    pub fn contains(&self, name: &str) -> bool {
        self.written_at(name).is_some()
    }

    pub fn lock(&mut self, name: &str) -> Result<Lock, LockError> {
        self.storage.lock(name)
    }

    pub fn is_lock_intact(&self, name: &str) -> bool {
        self.storage.is_lock_intact(name)
    }

    pub fn revision(&self, name: &str) -> Result<Revision, FileError> {
        Ok(self.read(name)?.as_deref().map(Revision::of).unwrap_or_default())
    }

    /// A file that has gone holds no progress, so anyone may write it again.
    pub fn check(&self, name: &str, loaded: Revision) -> Result<(), ChangeError> {
        let stored = self.revision(name)?;
        if stored == loaded || stored == Revision::default() {
            Ok(())
        } else {
            Err(ChangeError::Superseded)
        }
    }

    /// Returns the new revision.
    pub fn replace(
        &mut self,
        name: &str,
        loaded: Revision,
        bytes: &[u8],
    ) -> Result<Revision, ChangeError> {
        let _alone = self.storage.exclude_other_writers();
        self.check(name, loaded)?;
        match self.storage.write(name, bytes) {
            Ok(()) => {}
            Err(WriteError::OverQuota(cause)) if outranks_tapes(name) => {
                if !self.write_in_place_of_tapes(name, bytes) {
                    return Err(cause.into());
                }
            }
            Err(error) => return Err(FileError::from(error).into()),
        }
        Ok(Revision::of(bytes))
    }

    pub fn remove(&mut self, name: &str, loaded: Revision) -> Result<(), ChangeError> {
        let _alone = self.storage.exclude_other_writers();
        self.check(name, loaded)?;
        Ok(self.storage.remove(name)?)
    }

    /// Renames it to the first free `NAME.damaged-N`, and returns that file's name.
    pub fn set_aside(&mut self, name: &str) -> Result<String, FileError> {
        let mut names = (1..).map(|number| format!("{name}.damaged-{number}"));
        let free = names.find(|name| !self.contains(name)).expect("the names never run out");
        self.storage.rename(name, &free)?;
        Ok(free.rsplit('/').next().unwrap_or_default().into())
    }

    pub fn take_count_of_dropped_tapes(&mut self) -> usize {
        std::mem::take(&mut self.tapes_dropped)
    }

    /// Removes tapes until it fits: the oldest first, and unfinished games last. If it never does,
    /// they are all put back.
    fn write_in_place_of_tapes(&mut self, name: &str, bytes: &[u8]) -> bool {
        let mut tapes = self.list(TAPES);
        tapes.sort_by_cached_key(|tape| {
            (tape.starts_with(UNFINISHED), self.written_at(&format!("{TAPES}/{tape}")))
        });
        let mut removed = Vec::new();
        for tape in tapes {
            removed.extend(self.take_out(format!("{TAPES}/{tape}")));
            if self.storage.write(name, bytes).is_ok() {
                self.tapes_dropped += removed.len();
                return true;
            }
        }
        for RemovedTape { name, bytes, written_at } in removed {
            if self.storage.write(&name, &bytes).is_ok() {
                let _ = self.storage.set_written_at(&name, written_at);
            } else {
                self.tapes_dropped += 1;
            }
        }
        false
    }

    fn take_out(&mut self, name: String) -> Option<RemovedTape> {
        let bytes = self.read(&name).ok()??;
        let written_at = self.written_at(&name)?;
        self.storage.remove(&name).ok()?;
        Some(RemovedTape { name, bytes, written_at })
    }
}

fn outranks_tapes(name: &str) -> bool {
    !name.starts_with(TAPES) && !name.ends_with(BACKUP_ENDING)
}
