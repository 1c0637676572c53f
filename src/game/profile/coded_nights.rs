//! Nights played from a code: each that is unfinished, and the last that was finished.

use rules::sim::dispatch::{Recorder, Setup, Tape};
use rules::sim::night_code::Code;

use super::Profile;
use super::guarded::{ChangeError, GuardedStorage, Revision, UNFINISHED};
use super::tapes::{read_text, stored_name};
use super::unfinished::{Kind, remove_own};

const NIGHTS: Kind = Kind { noun: "night", has_file_name: is_a_nights_name };
const LAST_FINISHED: &str = "tapes/wire.ron";

/// A night that can be taken up again, as it was when it was listed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UnfinishedNight {
    pub code: Code,
    revision: Revision,
}

fn unfinished_name(code: Code) -> String {
    stored_name(&format!("{UNFINISHED}{code}.ron"))
}

pub(super) fn code_in(file_name: &str) -> Option<Code> {
    file_name.strip_prefix(UNFINISHED)?.strip_suffix(".ron")?.parse().ok()
}

fn is_a_nights_name(file_name: &str) -> bool {
    code_in(file_name).is_some_and(|code| stored_name(file_name) == unfinished_name(code))
}

fn save_finished(
    storage: &mut GuardedStorage,
    code: Code,
    loaded: Revision,
    tape: &Tape,
) -> Result<(), ChangeError> {
    remove_own(storage, &unfinished_name(code), loaded)?;
    let before = storage.revision(LAST_FINISHED)?;
    storage.replace(LAST_FINISHED, before, tape.to_text().as_bytes())?;
    Ok(())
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
        let mut nights = Vec::new();
        for file_name in NIGHTS.list(&self.storage) {
            if let Some(code) = code_in(&file_name)
                && let Ok(revision) = self.storage.revision(&unfinished_name(code))
            {
                nights.push(UnfinishedNight { code, revision });
            }
        }
        nights
    }

    /// The code's unfinished night, if it has one. Saves of this code replace only that.
    pub fn open_coded_night(&mut self, code: Code) -> Option<Tape> {
        self.prepare_coded_nights();
        self.open_unfinished(&unfinished_name(code), NIGHTS, |setup: &Setup| *setup == code.setup())
    }

    /// A night whose clock has not started is not worth keeping.
    pub fn save_coded_night(&mut self, code: Code, tape: &Tape, is_over: bool) {
        if tape.end.0 == 0 {
            return;
        }
        let tape = tape.clone();
        if is_over {
            self.close_unfinished(NIGHTS, move |storage, loaded| {
                save_finished(storage, code, loaded, &tape)
            });
        } else {
            self.save_unfinished(unfinished_name(code), NIGHTS, tape.into());
        }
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
}
