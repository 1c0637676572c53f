//! Save slots in storage.
//!
//! A slot is `slot-N.ron`, the save before it as `slot-N.ron.bak`, and a lock. Nothing unreadable
//! is ever overwritten.

use std::collections::VecDeque;

use super::Save;
use super::document::{self, Unreadable};
use crate::datafile::FileError;
use crate::storage::{Lock, LockError, Storage};

pub const SLOTS: usize = 3;
const SAVE: &str = "ron";
const BACKUP: &str = "ron.bak";
const LOCK: &str = "lock";
/// In characters. A parser can list every field that it expected.
const LONGEST_CAUSE: usize = 160;

#[derive(Clone, Debug, PartialEq)]
pub enum SlotState {
    Empty,
    InUse(Box<Save>),
    /// With the reason.
    Refused(String),
}

#[derive(Debug, thiserror::Error)]
pub enum SlotError {
    #[error("It was saved by a newer Night Shift, and is left as it is.")]
    Newer,
    #[error(transparent)]
    Lock(#[from] LockError),
    #[error(transparent)]
    File(#[from] FileError),
}

#[derive(Default)]
pub struct Slots {
    held: Option<Held>,
}

/// The slot being played.
struct Held {
    slot: usize,
    _lock: Lock,
    /// What was last written, which need not be checked again before it becomes the backup.
    written: Option<Vec<u8>>,
}

enum Found {
    Nothing,
    Good(Box<Save>, Vec<u8>),
    Damaged(FileError),
}

fn name(slot: usize, extension: &str) -> String {
    format!("saves/slot-{}.{extension}", slot + 1)
}

pub fn last_written(storage: &dyn Storage) -> Option<usize> {
    let written = |slot| {
        let at = [SAVE, BACKUP].into_iter().find_map(|it| storage.written_at(&name(slot, it)))?;
        Some((at, slot))
    };
    (0..SLOTS).filter_map(written).max().map(|(_, slot)| slot)
}

/// Those on the slot's board. `None` if it cannot be read as it stands.
pub fn tape_names(storage: &dyn Storage, slot: usize) -> Option<Vec<String>> {
    match examine(storage, &name(slot, SAVE)).ok()? {
        Found::Good(save, _) => Some(save.scores.tape_names()),
        Found::Nothing if !storage.contains(&name(slot, BACKUP)) => Some(Vec::new()),
        Found::Nothing | Found::Damaged(_) => None,
    }
}

impl Slots {
    /// Repairs the slot from its backup if need be, and says so in `notices`.
    pub fn read(
        &mut self,
        storage: &mut dyn Storage,
        slot: usize,
        notices: &mut VecDeque<String>,
    ) -> SlotState {
        // A repair writes, so it needs the lock too. A disk too locked down to give one has no
        // writers to fear.
        let is_contended = !self.holds(slot) && storage.contains(&name(slot, LOCK));
        let lock = is_contended.then(|| storage.lock(&name(slot, LOCK)));
        if let Some(Err(taken @ LockError::Taken)) = lock {
            return SlotState::Refused(taken.to_string());
        }
        match load(storage, slot, notices) {
            Ok(Some(save)) => SlotState::InUse(save),
            Ok(None) => SlotState::Empty,
            Err(reason) => SlotState::Refused(reason.to_string()),
        }
    }

    /// Reads the slot, and keeps other copies of the game out of it until another is claimed.
    pub fn claim(
        &mut self,
        storage: &mut dyn Storage,
        slot: usize,
        notices: &mut VecDeque<String>,
    ) -> SlotState {
        // Either failure shows itself next: a rival in the read, a bad disk in the first write.
        let _ = self.hold(storage, slot);
        self.read(storage, slot, notices)
    }

    pub fn write(
        &mut self,
        storage: &mut dyn Storage,
        slot: usize,
        save: &Save,
    ) -> Result<(), SlotError> {
        let bytes = document::to_readable_bytes(&storage.path(&name(slot, SAVE)), save)?;
        let held = self.hold(storage, slot)?;
        if let Some(outgoing) = held.outgoing(storage)? {
            storage.write(&name(slot, BACKUP), &outgoing)?;
        }

        storage.write(&name(slot, SAVE), &bytes)?;
        held.written = Some(bytes);
        Ok(())
    }

    pub fn erase(&mut self, storage: &mut dyn Storage, slot: usize) -> Result<(), SlotError> {
        self.hold(storage, slot)?.outgoing(storage)?;
        // The backup goes first, or a crash between the two would bring it back.
        storage.remove(&name(slot, BACKUP))?;
        storage.remove(&name(slot, SAVE))?;
        self.held = None;
        Ok(())
    }

    fn holds(&self, slot: usize) -> bool {
        self.held.as_ref().is_some_and(|held| held.slot == slot)
    }

    fn hold(&mut self, storage: &mut dyn Storage, slot: usize) -> Result<&mut Held, LockError> {
        // A lock whose file has been deleted keeps nobody out.
        if !self.holds(slot) || !storage.contains(&name(slot, LOCK)) {
            let lock = storage.lock(&name(slot, LOCK))?;
            self.held = Some(Held { slot, _lock: lock, written: None });
        }
        Ok(self.held.as_mut().expect("the slot is held"))
    }
}

impl Held {
    /// What is in the slot now, if it is fit to be the backup. A damaged file is set aside.
    fn outgoing(&mut self, storage: &mut dyn Storage) -> Result<Option<Vec<u8>>, SlotError> {
        let main = name(self.slot, SAVE);
        let written = self.written.take();
        if written.is_some() && storage.read(&main)? == written {
            return Ok(written);
        }
        match examine(storage, &main)? {
            Found::Nothing => Ok(None),
            Found::Good(_, bytes) => Ok(Some(bytes)),
            Found::Damaged(_) => {
                storage.set_aside(&main)?;
                Ok(None)
            }
        }
    }
}

fn load(
    storage: &mut dyn Storage,
    slot: usize,
    notices: &mut VecDeque<String>,
) -> Result<Option<Box<Save>>, SlotError> {
    let (main, backup) = (name(slot, SAVE), name(slot, BACKUP));
    let trouble = match examine(storage, &main)? {
        Found::Good(save, _) => return Ok(Some(save)),
        Found::Nothing => None,
        Found::Damaged(cause) => Some(set_aside_and_explain(storage, &main, cause)),
    };
    let (save, outcome) = match examine(storage, &backup)? {
        Found::Nothing if trouble.is_none() => return Ok(None),
        Found::Nothing => (None, "It had no backup.".into()),
        Found::Damaged(cause) => {
            (None, format!("Its backup {}", set_aside_and_explain(storage, &backup, cause)))
        }
        Found::Good(save, bytes) => {
            // If this fails, the backup is still there for the next start.
            if !storage.contains(&main) {
                let _ = storage.write(&main, &bytes);
            }
            (Some(save), "The backup was loaded.".into())
        }
    };
    let trouble = trouble.unwrap_or_else(|| "is missing.".into());
    notices.push_back(format!("File {} {trouble} {outcome}", slot + 1));
    Ok(save)
}

/// An error means that the file must be left alone: it is newer, or cannot be opened.
fn examine(storage: &dyn Storage, name: &str) -> Result<Found, SlotError> {
    let Some(bytes) = storage.read(name)? else { return Ok(Found::Nothing) };
    match document::parse::<Save>(&storage.path(name), &bytes) {
        Ok(save) => Ok(Found::Good(Box::new(save.upgraded()), bytes)),
        Err(Unreadable::Damaged(cause)) => Ok(Found::Damaged(cause)),
        Err(Unreadable::Newer(_)) => Err(SlotError::Newer),
        Err(Unreadable::Inaccessible(cause)) => Err(cause.into()),
    }
}

fn set_aside_and_explain(storage: &mut dyn Storage, name: &str, cause: FileError) -> String {
    let cause = cause.without_folder().to_string();
    match storage.set_aside(name) {
        Ok(name) => format!("is damaged ({cause:.LONGEST_CAUSE$}) and was set aside as {name}."),
        Err(_) => format!("is damaged ({cause:.LONGEST_CAUSE$})."),
    }
}
