//! The tapes that are kept beside the saves: those of scores, and the wire night last left.

use super::Profile;
use crate::datafile::{self, FileError, MAX_BYTES};
use crate::sim::AnyTape;
use crate::sim::dispatch::Tape;

const WIRE: &str = "wire.ron";

impl Profile {
    pub fn save_score_tape(&mut self, name: &str, tape: &Tape) {
        if let Err(cause) = self.write_tape(name, tape) {
            self.notify(format!("The score's tape was not kept. {cause}"));
        }
    }

    /// `None`, with a notice, if it cannot be played.
    pub fn read_score_tape(&mut self, name: &str) -> Option<Tape> {
        match self.read_tape(name) {
            Ok(tape) => Some(tape),
            Err(cause) => {
                self.notify(format!("That tape cannot be played. {cause}"));
                None
            }
        }
    }

    pub fn save_wire_tape(&mut self, tape: &Tape) {
        if let Err(cause) = self.write_tape(WIRE, tape) {
            self.notify(format!("This night is not saved. {cause}"));
        }
    }

    pub fn read_wire_tape(&self) -> Option<Tape> {
        self.read_tape(WIRE).ok()
    }

    fn write_tape(&mut self, name: &str, tape: &Tape) -> Result<(), FileError> {
        self.storage.write(&format!("tapes/{name}"), tape.to_text().as_bytes())
    }

    fn read_tape(&self, name: &str) -> Result<Tape, FileError> {
        let name = format!("tapes/{name}");
        let path = self.storage.path(&name);
        let Some(bytes) = self.storage.read(&name)? else {
            return Err(FileError::new(&path, "there is no such file"));
        };
        match AnyTape::parse(&path, &datafile::decode(&path, &bytes, MAX_BYTES)?)? {
            AnyTape::Night(tape) => Ok(tape),
            AnyTape::Round(_) => Err(FileError::new(&path, "it is not a night's tape")),
        }
    }
}
