//! Nights played from a code: each that is unfinished, and the last that was finished.

use std::cmp::Reverse;

use datafile::FileError;
use rules::sim::dispatch::{Recorder, Tape};
use rules::sim::night_code::Code;

use super::Profile;
use super::autosave::Saved;
use super::guarded::{ChangeError, GuardedStorage, Revision, TAPES, UNFINISHED};
use super::tapes::{read_text, stored_name};

/// When one more is begun, the one longest unplayed goes.
pub const UNFINISHED_KEPT: usize = 8;
const LAST_FINISHED: &str = "tapes/wire.ron";

/// A night that can be taken up again, as it was when it was listed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UnfinishedNight {
    pub code: Code,
    revision: Revision,
}

pub(super) fn unfinished_name(code: Code) -> String {
    stored_name(&format!("{UNFINISHED}{code}.ron"))
}

pub(super) fn code_in(file_name: &str) -> Option<Code> {
    file_name.strip_prefix(UNFINISHED)?.strip_suffix(".ron")?.parse().ok()
}

/// The last played comes first.
fn list(storage: &GuardedStorage) -> Vec<UnfinishedNight> {
    let mut nights = Vec::new();
    for file_name in storage.list(TAPES) {
        if let Some(code) = code_in(&file_name)
            && stored_name(&file_name) == unfinished_name(code)
            && let Ok(revision) = storage.revision(&unfinished_name(code))
        {
            nights.push(UnfinishedNight { code, revision });
        }
    }
    nights.sort_by_cached_key(|night| Reverse(storage.written_at(&unfinished_name(night.code))));
    nights
}

/// Returns the revision that is stored afterwards.
fn save_unfinished(
    storage: &mut GuardedStorage,
    code: Code,
    loaded: Revision,
    tape: &Tape,
) -> Result<Revision, ChangeError> {
    let name = unfinished_name(code);
    let text = tape.to_text();
    if Revision::of(text.as_bytes()) == loaded {
        return Ok(loaded);
    }
    let is_new = !storage.contains(&name);
    let revision = storage.replace(&name, loaded, text.as_bytes())?;
    if is_new {
        let mut others = list(storage);
        others.retain(|night| night.code != code);
        if others.len() >= UNFINISHED_KEPT
            && let Some(stalest) = others.last()
        {
            // If another copy of the game has just played it, it stays.
            let _ = storage.remove(&unfinished_name(stalest.code), stalest.revision);
        }
    }
    Ok(revision)
}

/// Returns the revision of the code's unfinished night that this copy has afterwards, which is none.
fn save_finished(
    storage: &mut GuardedStorage,
    code: Code,
    loaded: Revision,
    tape: &Tape,
) -> Result<Revision, ChangeError> {
    match storage.remove(&unfinished_name(code), loaded) {
        // Another copy of the game is in the middle of its own try at this night.
        Ok(()) | Err(ChangeError::Superseded) => {}
        Err(error) => return Err(error),
    }
    let before = storage.revision(LAST_FINISHED)?;
    storage.replace(LAST_FINISHED, before, tape.to_text().as_bytes())?;
    Ok(Revision::default())
}

/// Version 1 kept its one unfinished night under the name that finished ones have now. Either way,
/// what is left under that name is of a later version, so this happens once.
fn migrate_from_version_1(storage: &mut GuardedStorage) -> Result<(), ChangeError> {
    let path = storage.path(LAST_FINISHED);
    let Ok(Some((text, loaded))) = read_text(storage, LAST_FINISHED) else { return Ok(()) };
    if !matches!(datafile::version(&path, &text), Ok(1)) {
        return Ok(());
    }
    let Ok(old) = Tape::parse(&path, &text) else { return Ok(()) };
    let Ok(night) = old.verify() else { return Ok(()) };
    let text = Recorder::continuing(&old).tape(&night).to_text();
    if night.finish.is_none()
        && let Some(code) = Code::of_version_1_night(&old.setup)
        && !storage.contains(&unfinished_name(code))
    {
        storage.replace(&unfinished_name(code), Revision::default(), text.as_bytes())?;
        return storage.remove(LAST_FINISHED, loaded);
    }
    storage.replace(LAST_FINISHED, loaded, text.as_bytes())?;
    Ok(())
}

impl Profile {
    /// The last played comes first.
    pub fn unfinished_nights(&mut self) -> Vec<UnfinishedNight> {
        self.prepare_coded_nights();
        list(&self.storage)
    }

    /// The code's unfinished night, if it has one. Saves of this code replace only that.
    pub fn open_coded_night(&mut self, code: Code) -> Option<Tape> {
        self.prepare_coded_nights();
        self.unsaved.coded_night = None;
        self.coded_night = None;
        self.claims.coded_night = Revision::default();
        match self.read_unfinished_night(code) {
            Ok(None) => None,
            Ok(Some((tape, revision))) => {
                self.claims.coded_night = revision;
                (tape.end.0 > 0).then_some(tape)
            }
            Err(cause) => {
                self.pass_over_an_unreadable_night(code, cause);
                None
            }
        }
    }

    /// A night whose clock has not started is not worth keeping.
    pub fn save_coded_night(&mut self, code: Code, tape: &Tape, is_over: bool) {
        if tape.end.0 == 0 {
            return;
        }
        self.coded_night = (!is_over).then(|| (code, tape.clone()));
        let save = if is_over { save_finished } else { save_unfinished };
        let tape = tape.clone();
        self.save_with(move |storage, claims| {
            let outcome = save(storage, code, claims.coded_night, &tape);
            Saved::CodedNight(outcome.map(|revision| claims.coded_night = revision))
        });
    }

    pub fn delete_unfinished_night(&mut self, night: UnfinishedNight) {
        self.finish_autosaving();
        if let Err(cause) = self.storage.remove(&unfinished_name(night.code), night.revision) {
            self.notify(format!("That night was not deleted. {cause}"));
        }
    }

    pub(super) fn prepare_coded_nights(&mut self) {
        self.finish_autosaving();
        if let Err(cause) = migrate_from_version_1(&mut self.storage) {
            self.notify(format!("An unfinished night cannot be resumed. {cause}"));
        }
    }

    fn read_unfinished_night(&self, code: Code) -> Result<Option<(Tape, Revision)>, FileError> {
        let name = unfinished_name(code);
        let path = self.storage.path(&name);
        let Some((text, revision)) = read_text(&self.storage, &name)? else { return Ok(None) };
        let tape = Tape::parse(&path, &text)?;
        let night = tape.verify().map_err(|damage| FileError::new(&path, damage))?;
        if *night.setup != code.setup() {
            return Err(FileError::new(&path, "it is a tape of another night"));
        }
        Ok(Some((tape, revision)))
    }

    /// One from a newer version stays where it is, and a damaged one is set aside.
    fn pass_over_an_unreadable_night(&mut self, code: Code, cause: FileError) {
        let name = unfinished_name(code);
        let is_newer = match read_text(&self.storage, &name) {
            Ok(Some((text, _))) => Tape::is_from_a_newer_version(&text),
            Ok(None) | Err(_) => false,
        };
        let mut notice = format!("That night starts again. {}.", cause.without_folder());
        if !is_newer && let Ok(kept) = self.storage.set_aside(&name) {
            notice += &format!(" It is kept as {kept}.");
        }
        self.notify(notice);
    }
}
