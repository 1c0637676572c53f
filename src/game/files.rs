//! Files that the player drops on the window, and saving at a moment's notice.

use std::path::Path;

use super::Game;
use crate::profile::Imported;
use crate::screens::{Question, Route, Transition};

impl Game {
    /// For a file or folder.
    pub fn install_pack(&mut self, dropped: &Path) {
        self.note_a_drop();
        self.packs.install(dropped, &mut self.profile);
        self.profile.save_preferences();
    }

    /// False if it is neither a tape nor any of the player's own files.
    pub fn import(&mut self, name: &str, bytes: &[u8]) -> bool {
        self.note_a_drop();
        match self.profile.import(name, bytes) {
            None => return false,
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
                // The last to be opened is the first to be answered.
                for replacement in files.replacements.into_iter().rev() {
                    self.ask(Question::Import(replacement));
                }
            }
        }
        true
    }

    /// Over a pause, so that a game does not run on the moment that it is answered.
    fn ask(&mut self, question: Question) {
        self.interrupt();
        self.carry_out(Transition::Open(Route::Question(question)));
    }

    fn note_a_drop(&mut self) {
        self.ticks_since_input = 0;
        self.notices.dismiss_old_news();
    }
}

#[cfg(any(test, target_family = "wasm"))]
impl Game {
    /// Switches a pack on for this run alone. `files` are by their paths within `name`.
    pub fn hold_pack(&mut self, name: &str, files: Vec<(String, Vec<u8>)>) {
        self.note_a_drop();
        self.packs.hold(name, files, &mut self.profile);
    }

    /// For a file that was picked under IMPORT, and so is not meant as a pack.
    pub fn import_or_refuse(&mut self, name: &str, bytes: &[u8]) {
        if !self.import(name, bytes) {
            self.notify(format!(
                "Nothing was imported. {name} holds no save, settings or scores. \
                 Choose the zip that EXPORT made."
            ));
        }
    }

    pub fn has_a_game_in_hand(&self) -> bool {
        self.stack.has_a_game()
    }

    pub fn pause_and_save(&mut self) {
        self.interrupt();
        self.stack.save(&mut self.profile);
        self.profile.retry_saving();
        self.profile.save_preferences();
    }

    /// Each text in view, with its middle as shares of the window.
    pub fn labels(&self) -> Vec<(String, [f32; 2])> {
        let labels = self.ui.labels().into_iter();
        labels.map(|(words, rect)| (words, (rect.center() / self.ui.size()).into())).collect()
    }
}
