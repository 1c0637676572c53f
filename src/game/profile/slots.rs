//! Save slots in storage, for campaigns and for the run.
//!
//! A slot is `NAME.ron`, the save before it as `NAME.ron.bak`, and a lock. Nothing unreadable
//! is ever overwritten.

use std::collections::VecDeque;
use std::marker::PhantomData;
use std::time::Duration;

use datafile::FileError;

use super::Save;
use super::document::{self, Unreadable, Versioned};
use super::guarded::{ChangeError, GuardedStorage, Revision};
use crate::storage::{Lock, LockError};

pub const SLOTS: usize = 3;
const SAVE: &str = "ron";
const BACKUP: &str = "ron.bak";
const LOCK: &str = "lock";
/// In characters. A parser can list every field that it expected.
const LONGEST_CAUSE: usize = 160;
/// The coarsest file systems keep times to this.
const CLOCK_GRAIN: Duration = Duration::from_secs(2);

/// What a slot can hold.
pub trait Slotted: Versioned {
    /// The start of the slot's file names.
    fn stem(slot: usize) -> String;
    /// What a notice calls the slot.
    fn title(slot: usize) -> String;
    /// In the latest version.
    fn upgraded(self) -> Self;
}

#[derive(Clone, Debug, PartialEq)]
pub enum SlotState<T = Save> {
    Empty,
    InUse(Box<T>),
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
    Change(#[from] ChangeError),
}

impl From<FileError> for SlotError {
    fn from(cause: FileError) -> Self {
        Self::Change(cause.into())
    }
}

impl SlotError {
    /// Whether another copy of the game has taken the slot up.
    pub fn is_taken_over(&self) -> bool {
        matches!(self, Self::Lock(LockError::Taken) | Self::Change(ChangeError::Superseded))
    }
}

pub struct Slots<T = Save> {
    held: Option<Held>,
    /// The slot that was claimed, and the revision that its save has come from.
    claimed: Option<(usize, Revision)>,
    /// What each held when it was last read, and so what the player would mean to erase.
    listed: [Revision; SLOTS],
    kind: PhantomData<T>,
}

impl<T> Default for Slots<T> {
    fn default() -> Self {
        Self { held: None, claimed: None, listed: Default::default(), kind: PhantomData }
    }
}

struct Held {
    slot: usize,
    _lock: Lock,
}

enum Found<T> {
    Nothing,
    Good(Box<T>, Vec<u8>),
    Damaged(FileError),
}

pub fn save_name<T: Slotted>(slot: usize) -> String {
    name::<T>(slot, SAVE)
}

fn name<T: Slotted>(slot: usize, extension: &str) -> String {
    format!("saves/{}.{extension}", T::stem(slot))
}

pub fn last_written(storage: &GuardedStorage) -> Option<usize> {
    let written = |slot| Some((written_at(storage, slot)?, slot));
    (0..SLOTS).filter_map(written).max().map(|(_, slot)| slot)
}

fn written_at(storage: &GuardedStorage, slot: usize) -> Option<Duration> {
    [SAVE, BACKUP].into_iter().find_map(|it| storage.written_at(&name::<Save>(slot, it)))
}

/// Puts a campaign in an empty slot, without making that the one that was last played.
pub fn add(storage: &mut GuardedStorage, slot: usize, save: &Save) -> Result<(), SlotError> {
    let last_played = last_written(storage).and_then(|slot| written_at(storage, slot));
    // With a lock of its own, so that the campaign in hand keeps its.
    Slots::default().write(storage, slot, save)?;
    if let Some(at) = last_played {
        // The campaign is there even if this fails.
        let _ = storage.set_written_at(&name::<Save>(slot, SAVE), at.saturating_sub(CLOCK_GRAIN));
    }
    Ok(())
}

/// Those on the slot's board. `None` if it cannot be read as it stands.
pub fn tape_names(storage: &GuardedStorage, slot: usize) -> Option<Vec<String>> {
    match examine::<Save>(storage, &name::<Save>(slot, SAVE)).ok()? {
        Found::Good(save, _) => Some(save.scores.tape_names()),
        Found::Nothing if !storage.contains(&name::<Save>(slot, BACKUP)) => Some(Vec::new()),
        Found::Nothing | Found::Damaged(_) => None,
    }
}

impl<T: Slotted> Slots<T> {
    /// Repairs the slot from its backup if need be, and says so in `notices`.
    pub fn read(
        &mut self,
        storage: &mut GuardedStorage,
        slot: usize,
        notices: &mut VecDeque<String>,
    ) -> SlotState<T> {
        // A repair writes, so it needs the lock too. A disk too locked down to give one has no
        // writers to fear.
        let is_contended = !self.holds(storage, slot) && storage.contains(&name::<T>(slot, LOCK));
        let lock = is_contended.then(|| storage.lock(&name::<T>(slot, LOCK)));
        if let Some(Err(taken @ LockError::Taken)) = lock {
            return SlotState::Refused(taken.to_string());
        }
        match load(storage, slot, notices) {
            Ok(Some((save, revision))) => {
                self.listed[slot] = revision;
                SlotState::InUse(save)
            }
            Ok(None) => {
                self.listed[slot] = Revision::default();
                SlotState::Empty
            }
            Err(reason) => SlotState::Refused(reason.to_string()),
        }
    }

    /// Reads the slot, and keeps other copies of the game out of it until another is claimed.
    pub fn claim(
        &mut self,
        storage: &mut GuardedStorage,
        slot: usize,
        notices: &mut VecDeque<String>,
    ) -> SlotState<T> {
        // Either failure shows itself next: a rival in the read, a bad disk in the first write.
        let _ = self.hold(storage, slot);
        let state = self.read(storage, slot, notices);
        if !matches!(state, SlotState::Refused(_)) {
            self.claimed = Some((slot, self.listed[slot]));
        }
        state
    }

    /// Fails as [`Self::write`] would, if another copy of the game has taken the slot up.
    pub fn check(&mut self, storage: &mut GuardedStorage, slot: usize) -> Result<(), SlotError> {
        self.hold(storage, slot)?;
        let loaded = self.loaded(slot);
        outgoing::<T>(storage, slot, loaded)?;
        Ok(storage.check(&name::<T>(slot, SAVE), loaded)?)
    }

    /// A slot that has not been claimed must be empty.
    pub fn write(
        &mut self,
        storage: &mut GuardedStorage,
        slot: usize,
        save: &T,
    ) -> Result<(), SlotError> {
        let (main, backup) = (name::<T>(slot, SAVE), name::<T>(slot, BACKUP));
        let bytes = document::to_readable_bytes(&storage.path(&main), save)?;
        self.hold(storage, slot)?;
        let loaded = self.loaded(slot);
        let outgoing = outgoing::<T>(storage, slot, loaded)?;
        let revision = storage.replace(&main, loaded, &bytes)?;
        self.claimed = Some((slot, revision));
        self.listed[slot] = revision;
        if let Some(outgoing) = outgoing
            && let Ok(old_backup) = storage.revision(&backup)
        {
            // The progress is saved. With no room for this, an older backup stays.
            let _ = storage.replace(&backup, old_backup, &outgoing);
        }
        Ok(())
    }

    pub fn erase(&mut self, storage: &mut GuardedStorage, slot: usize) -> Result<(), SlotError> {
        let (main, backup) = (name::<T>(slot, SAVE), name::<T>(slot, BACKUP));
        self.hold(storage, slot)?;
        let listed = self.listed[slot];
        outgoing::<T>(storage, slot, listed)?;
        storage.check(&main, listed)?;
        // The backup goes first, or a crash between the two would bring it back.
        storage.remove(&backup, storage.revision(&backup)?)?;
        storage.remove(&main, listed)?;
        self.release();
        Ok(())
    }

    /// Lets another copy of the game have whichever slot is held.
    pub fn release(&mut self) {
        self.held = None;
    }

    fn loaded(&self, slot: usize) -> Revision {
        match self.claimed {
            Some((claimed, revision)) if claimed == slot => revision,
            _ => Revision::default(),
        }
    }

    fn holds(&self, storage: &GuardedStorage, slot: usize) -> bool {
        self.held.as_ref().is_some_and(|held| held.slot == slot)
            && storage.is_lock_intact(&name::<T>(slot, LOCK))
    }

    fn hold(&mut self, storage: &mut GuardedStorage, slot: usize) -> Result<(), LockError> {
        if !self.holds(storage, slot) {
            // A lock that was lost must go before the same one is asked for.
            self.held.take_if(|held| held.slot == slot);
            let lock = storage.lock(&name::<T>(slot, LOCK))?;
            self.held = Some(Held { slot, _lock: lock });
        }
        Ok(())
    }
}

/// What is in the slot now, if it is fit to be the backup. A damaged file is set aside.
fn outgoing<T: Slotted>(
    storage: &mut GuardedStorage,
    slot: usize,
    known_good: Revision,
) -> Result<Option<Vec<u8>>, SlotError> {
    let main = name::<T>(slot, SAVE);
    if let Some(bytes) = storage.read(&main)?
        && Revision::of(&bytes) == known_good
    {
        return Ok(Some(bytes));
    }
    match examine::<T>(storage, &main)? {
        Found::Nothing => Ok(None),
        Found::Good(_, bytes) => Ok(Some(bytes)),
        Found::Damaged(_) => {
            storage.set_aside(&main)?;
            Ok(None)
        }
    }
}

fn load<T: Slotted>(
    storage: &mut GuardedStorage,
    slot: usize,
    notices: &mut VecDeque<String>,
) -> Result<Option<(Box<T>, Revision)>, SlotError> {
    let (main, backup) = (name::<T>(slot, SAVE), name::<T>(slot, BACKUP));
    let trouble = match examine::<T>(storage, &main)? {
        Found::Good(save, bytes) => return Ok(Some((save, Revision::of(&bytes)))),
        Found::Nothing => None,
        Found::Damaged(cause) => Some(set_aside_and_explain(storage, &main, cause)),
    };
    let (save, outcome) = match examine::<T>(storage, &backup)? {
        Found::Nothing if trouble.is_none() => return Ok(None),
        Found::Nothing => (None, "It had no backup.".into()),
        Found::Damaged(cause) => {
            (None, format!("Its backup {}", set_aside_and_explain(storage, &backup, cause)))
        }
        Found::Good(save, bytes) => {
            // If this fails, the backup is still there for the next start.
            let _ = storage.replace(&main, Revision::default(), &bytes);
            (Some((save, Revision::of(&bytes))), "The backup was loaded.".into())
        }
    };
    let trouble = trouble.unwrap_or_else(|| "is missing.".into());
    notices.push_back(format!("{} {trouble} {outcome}", T::title(slot)));
    Ok(save)
}

/// An error means that the file must be left alone: it is newer, or cannot be opened.
fn examine<T: Slotted>(storage: &GuardedStorage, name: &str) -> Result<Found<T>, SlotError> {
    let Some(bytes) = storage.read(name)? else { return Ok(Found::Nothing) };
    match document::parse::<T>(&storage.path(name), &bytes) {
        Ok(save) => Ok(Found::Good(Box::new(save.upgraded()), bytes)),
        Err(Unreadable::Damaged(cause)) => Ok(Found::Damaged(cause)),
        Err(Unreadable::Newer(_)) => Err(SlotError::Newer),
        Err(Unreadable::Inaccessible(cause)) => Err(cause.into()),
    }
}

fn set_aside_and_explain(storage: &mut GuardedStorage, name: &str, cause: FileError) -> String {
    let cause = cause.without_folder().to_string();
    match storage.set_aside(name) {
        Ok(name) => format!("is damaged ({cause:.LONGEST_CAUSE$}) and was set aside as {name}."),
        Err(_) => format!("is damaged ({cause:.LONGEST_CAUSE$})."),
    }
}
