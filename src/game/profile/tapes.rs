//! The tapes of the long night's best scores, which are kept beside the saves.

use datafile::{FileError, MAX_WRITTEN_BYTES};
use rules::sim::AnyTape;
use rules::sim::dispatch::Tape;

use super::autosave::Saved;
use super::guarded::{ChangeError, GuardedStorage, Revision, TAPES};
use super::{Profile, SLOTS, Score, slots};

pub(super) fn stored_name(file_name: &str) -> String {
    format!("{TAPES}/{file_name}")
}

/// The text of a stored tape, and its revision. `None` if there is none.
pub(super) fn read_text(
    storage: &GuardedStorage,
    name: &str,
) -> Result<Option<(String, Revision)>, FileError> {
    let Some(bytes) = storage.read(name)? else { return Ok(None) };
    let text = datafile::decode(&storage.path(name), &bytes, MAX_WRITTEN_BYTES)?;
    Ok(Some((text, Revision::of(&bytes))))
}

/// Removes those of these tapes that no slot's board has. If a slot cannot be read, all stay.
pub(super) fn remove_unused(storage: &mut GuardedStorage, mut file_names: Vec<String>) {
    if file_names.is_empty() {
        return;
    }
    for slot in 0..SLOTS {
        let Some(used) = slots::tape_names(storage, slot) else { return };
        file_names.retain(|name| !used.contains(name));
    }
    for file_name in file_names {
        let name = stored_name(&file_name);
        if let Ok(revision) = storage.revision(&name) {
            // A tape that stays behind costs only its space.
            let _ = storage.remove(&name, revision);
        }
    }
}

/// A score's tape is named for its night's last state, so one that is there already is the same.
fn add_tape(storage: &mut GuardedStorage, file_name: &str, tape: &Tape) -> Result<(), FileError> {
    match storage.replace(&stored_name(file_name), Revision::default(), tape.to_text().as_bytes()) {
        Ok(_) | Err(ChangeError::Superseded) => Ok(()),
        Err(ChangeError::File(cause)) => Err(cause),
    }
}

impl Profile {
    /// Returns the score's place on the campaign's board, from 0, if it has one.
    pub fn enter_long_night(&mut self, score: Score, tape: &Tape) -> Option<usize> {
        let name = score.tape.clone();
        let names_before = self.campaign.scores.tape_names();
        let rank = self.change_campaign(|save| save.scores.enter(score))?;
        let names_after = self.campaign.scores.tape_names();
        let dropped = names_before.into_iter().filter(|it| !names_after.contains(it)).collect();
        let tape = tape.clone();
        self.save_with(move |storage, _| {
            remove_unused(storage, dropped);
            let outcome = name.map_or(Ok(()), |name| add_tape(storage, &name, &tape));
            Saved::Score(outcome.map_err(|cause| format!("The score's tape was not kept. {cause}")))
        });
        Some(rank)
    }

    /// `None`, with a notice, if it cannot be played.
    pub fn read_score_tape(&mut self, file_name: &str) -> Option<Tape> {
        self.finish_autosaving();
        match self.read_tape(&stored_name(file_name)) {
            Ok(tape) => Some(tape),
            Err(cause) => {
                self.notify(format!("That tape cannot be played. {cause}"));
                None
            }
        }
    }

    fn read_tape(&self, name: &str) -> Result<Tape, FileError> {
        let path = self.storage.path(name);
        let Some((text, _)) = read_text(&self.storage, name)? else {
            return Err(FileError::new(&path, "there is no such file"));
        };
        match AnyTape::parse(&path, &text)? {
            AnyTape::Night(tape) => Ok(tape),
            AnyTape::Round(_) => Err(FileError::new(&path, "it is not a night's tape")),
        }
    }
}
