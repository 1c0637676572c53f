//! The tapes that are kept beside the saves: those of scores, and of nights played from a code.

use std::cmp::Reverse;

use super::autosave::Saved;
use super::{Profile, SLOTS, Score, slots};
use crate::datafile::{self, FileError, MAX_WRITTEN_BYTES};
use crate::sim::AnyTape;
use crate::sim::dispatch::Tape;
use crate::sim::night_code::Code;
use crate::storage::Storage;

const FOLDER: &str = "tapes";
/// The last night from a code that was finished.
const LAST_FINISHED: &str = "wire.ron";
const UNFINISHED: &str = "unfinished-";

fn stored_name(name: &str) -> String {
    format!("{FOLDER}/{name}")
}

fn unfinished_name(code: Code) -> String {
    format!("{UNFINISHED}{code}.ron")
}

fn write_tape(storage: &mut dyn Storage, name: &str, tape: &Tape) -> Result<(), FileError> {
    storage.write(&stored_name(name), tape.to_text().as_bytes())
}

/// Removes those of these tapes that no slot's board has. If a slot cannot be read, all stay.
pub(super) fn remove_unused(storage: &mut dyn Storage, mut names: Vec<String>) {
    if names.is_empty() {
        return;
    }
    for slot in 0..SLOTS {
        let Some(used) = slots::tape_names(storage, slot) else { return };
        names.retain(|name| !used.contains(name));
    }
    for name in names {
        // A tape that stays behind costs only its space.
        let _ = storage.remove(&stored_name(&name));
    }
}

impl Profile {
    /// Returns the score's place on the campaign's board, from 0, if it has one.
    pub fn enter_long_night(&mut self, score: Score, tape: &Tape) -> Option<usize> {
        let (name, names_before) = (score.tape.clone(), self.campaign.scores.tape_names());
        let rank = self.change_campaign(|save| save.scores.enter(score))?;
        let names_after = self.campaign.scores.tape_names();
        let dropped = names_before.into_iter().filter(|it| !names_after.contains(it)).collect();
        let tape = tape.clone();
        self.save_with(move |storage, _| {
            let outcome = name.map_or(Ok(()), |name| write_tape(storage, &name, &tape));
            remove_unused(storage, dropped);
            Saved::Score(outcome.map_err(|cause| format!("The score's tape was not kept. {cause}")))
        });
        Some(rank)
    }

    /// `None`, with a notice, if it cannot be played.
    pub fn read_score_tape(&mut self, name: &str) -> Option<Tape> {
        self.finish_autosaving();
        match self.read_tape(name) {
            Ok(tape) => Some(tape),
            Err(cause) => {
                self.notify(format!("That tape cannot be played. {cause}"));
                None
            }
        }
    }

    /// Each code's unfinished night has a file of its own, so that none replaces another.
    pub fn save_coded_night(&mut self, code: Code, tape: &Tape, is_over: bool) {
        let tape = tape.clone();
        self.save_with(move |storage, _| {
            let unfinished = unfinished_name(code);
            let outcome = if is_over {
                write_tape(storage, LAST_FINISHED, &tape)
                    .and_then(|()| storage.remove(&stored_name(&unfinished)))
            } else {
                write_tape(storage, &unfinished, &tape)
            };
            Saved::CodedNight(outcome.map_err(|cause| cause.to_string()))
        });
    }

    pub fn read_unfinished_night(&self, code: Code) -> Option<Tape> {
        let tape = self.read_tape(&unfinished_name(code)).ok()?;
        (*tape.setup == code.setup() && tape.end.0 > 0).then_some(tape)
    }

    /// The last played comes first.
    pub fn unfinished_codes(&mut self) -> Vec<Code> {
        self.finish_autosaving();
        self.adopt_an_unfinished_wire_tape();
        let mut names = self.storage.list(FOLDER);
        names.sort_by_cached_key(|name| Reverse(self.storage.written_at(&stored_name(name))));
        let code =
            |name: &String| name.strip_prefix(UNFINISHED)?.strip_suffix(".ron")?.parse().ok();
        names.iter().filter_map(code).collect()
    }

    /// Version 1 kept its one unfinished night under the name that finished ones have now.
    fn adopt_an_unfinished_wire_tape(&mut self) {
        if let Ok(tape) = self.read_tape(LAST_FINISHED)
            && tape.verify().is_ok_and(|night| night.finish.is_none())
            && let Some(code) = Code::of_version_1_night(&tape.setup)
            && !self.storage.contains(&stored_name(&unfinished_name(code)))
        {
            let new_name = stored_name(&unfinished_name(code));
            if let Err(cause) = self.storage.rename(&stored_name(LAST_FINISHED), &new_name) {
                self.notify(format!("An unfinished night cannot be resumed. {cause}"));
            }
        }
    }

    fn read_tape(&self, name: &str) -> Result<Tape, FileError> {
        let name = stored_name(name);
        let path = self.storage.path(&name);
        let Some(bytes) = self.storage.read(&name)? else {
            return Err(FileError::new(&path, "there is no such file"));
        };
        match AnyTape::parse(&path, &datafile::decode(&path, &bytes, MAX_WRITTEN_BYTES)?)? {
            AnyTape::Night(tape) => Ok(tape),
            AnyTape::Round(_) => Err(FileError::new(&path, "it is not a night's tape")),
        }
    }
}
