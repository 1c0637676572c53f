//! Games that belong to no save, and are kept as tapes of their own until they are finished.

use std::cmp::Reverse;

use datafile::FileError;
use rules::sim::AnyTape;
use rules::sim::tape::{Reducer, Tape};

use super::Profile;
use super::autosave::Saved;
use super::guarded::{ChangeError, GuardedStorage, Revision, TAPES};
use super::tapes::{read_text, stored_name};

/// Of each kind. When one more is begun, the one longest unplayed goes.
pub const UNFINISHED_KEPT: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Kind {
    /// What notices call one.
    pub noun: &'static str,
    pub has_file_name: fn(&str) -> bool,
}

impl Kind {
    /// Their file names, with the last played first.
    pub fn list(self, storage: &GuardedStorage) -> Vec<String> {
        let mut file_names = storage.list(TAPES);
        file_names.retain(|file_name| (self.has_file_name)(file_name));
        file_names.sort_by_cached_key(|it| Reverse(storage.written_at(&stored_name(it))));
        file_names
    }

    /// Returns the revision that is stored afterwards.
    fn write(
        self,
        storage: &mut GuardedStorage,
        name: &str,
        loaded: Revision,
        tape: &AnyTape,
    ) -> Result<Revision, ChangeError> {
        let text = tape.to_text();
        if Revision::of(text.as_bytes()) == loaded {
            return Ok(loaded);
        }
        let is_new = !storage.contains(name);
        let revision = storage.replace(name, loaded, text.as_bytes())?;
        if is_new {
            self.make_room_for(name, storage);
        }
        Ok(revision)
    }

    fn make_room_for(self, newest: &str, storage: &mut GuardedStorage) {
        let mut others: Vec<_> = self.list(storage).iter().map(|it| stored_name(it)).collect();
        others.retain(|name| name != newest);
        if others.len() >= UNFINISHED_KEPT
            && let Some(stalest) = others.last()
            && let Ok(revision) = storage.revision(stalest)
        {
            // If another copy of the game has just played it, it stays.
            let _ = storage.remove(stalest, revision);
        }
    }
}

/// It stays if another copy of the game is in the middle of its own try.
pub(super) fn remove_own(
    storage: &mut GuardedStorage,
    name: &str,
    loaded: Revision,
) -> Result<(), ChangeError> {
    match storage.remove(name, loaded) {
        Ok(()) | Err(ChangeError::Superseded) => Ok(()),
        Err(error) => Err(error),
    }
}

fn read<R: Reducer + Clone>(
    storage: &GuardedStorage,
    name: &str,
    kind: Kind,
    is_expected: impl FnOnce(&R::Setup) -> bool,
) -> Result<Option<(Tape<R>, Revision)>, FileError> {
    let path = storage.path(name);
    let Some((text, revision)) = read_text(storage, name)? else { return Ok(None) };
    let tape = Tape::<R>::parse(&path, &text)?;
    tape.verify().map_err(|damage| FileError::new(&path, damage))?;
    if !is_expected(&tape.setup) {
        return Err(FileError::new(&path, format_args!("it is a tape of another {}", kind.noun)));
    }
    Ok(Some((tape, revision)))
}

impl Profile {
    /// The tape that is stored under `name`, if it has begun. Saves replace only that.
    pub(super) fn open_unfinished<R: Reducer + Clone>(
        &mut self,
        name: &str,
        kind: Kind,
        is_expected: impl FnOnce(&R::Setup) -> bool,
    ) -> Option<Tape<R>> {
        self.finish_autosaving();
        self.unsaved.unfinished = None;
        self.unfinished = None;
        self.claims.unfinished = Revision::default();
        match read(&self.storage, name, kind, is_expected) {
            Ok(None) => None,
            Ok(Some((tape, revision))) => {
                self.claims.unfinished = revision;
                (tape.end.0 > 0).then_some(tape)
            }
            Err(cause) => {
                self.pass_over_an_unreadable_tape::<R>(name, kind, cause);
                None
            }
        }
    }

    pub(super) fn save_unfinished(&mut self, name: String, kind: Kind, tape: AnyTape) {
        self.unfinished = Some((name.clone(), tape.clone()));
        self.save_with(move |storage, claims| {
            let outcome = kind.write(storage, &name, claims.unfinished, &tape);
            Saved::Unfinished(kind.noun, outcome.map(|revision| claims.unfinished = revision))
        });
    }

    /// `remove` is given the revision that this copy of the game loaded.
    pub(super) fn close_unfinished(
        &mut self,
        kind: Kind,
        remove: impl FnOnce(&mut GuardedStorage, Revision) -> Result<(), ChangeError> + Send + 'static,
    ) {
        self.unfinished = None;
        self.save_with(move |storage, claims| {
            let outcome = remove(storage, claims.unfinished);
            Saved::Unfinished(kind.noun, outcome.map(|()| claims.unfinished = Revision::default()))
        });
    }

    /// One from a newer version stays where it is, and a damaged one is set aside.
    fn pass_over_an_unreadable_tape<R: Reducer + Clone>(
        &mut self,
        name: &str,
        kind: Kind,
        cause: FileError,
    ) {
        let is_newer = match read_text(&self.storage, name) {
            Ok(Some((text, _))) => Tape::<R>::is_from_a_newer_version(&text),
            Ok(None) | Err(_) => false,
        };
        let mut notice = format!("That {} starts again. {}.", kind.noun, cause.without_folder());
        if !is_newer && let Ok(kept) = self.storage.set_aside(name) {
            notice += &format!(" It is kept as {kept}.");
        }
        self.notify(notice);
    }
}
