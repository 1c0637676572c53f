//! Tapes and saved files that the player drops on the window, or picks under IMPORT.

use super::Game;
use crate::profile::Imported;
use crate::screens::{Question, Route, Transition};

impl Game {
    pub(super) fn import(&mut self, name: &str, bytes: &[u8]) {
        self.notices.dismiss_old_news();
        match self.profile.import(name, bytes) {
            None => self.new_notices.push(format!(
                "Nothing was imported. {name} holds no save, settings or scores. \
                 Choose the zip that EXPORT made."
            )),
            Some(Imported::Tape(tape)) if self.tape().is_some() => {
                self.ask(Question::WatchTape(tape))
            }
            Some(Imported::Tape(tape)) => {
                self.carry_out(Transition::Open(Route::DroppedTape(tape)))
            }
            Some(Imported::Files(files)) => {
                if files.has_a_campaign && self.tape().is_none() {
                    self.carry_out(Transition::Open(Route::Files));
                }
                // This leaves any screen of a run that has just been replaced.
                self.carry_out(Transition::Stay);
                // The last to be opened is the first to be answered.
                for replacement in files.replacements.into_iter().rev() {
                    self.ask(Question::Import(replacement));
                }
            }
        }
    }

    /// Over a pause, so that a game does not run on the moment that it is answered.
    fn ask(&mut self, question: Question) {
        self.interrupt();
        self.carry_out(Transition::Open(Route::Question(question)));
    }
}
