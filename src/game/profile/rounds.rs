//! The museum's unfinished rounds. Each building keeps one, for each content mod.

use rules::content::Content;
use rules::sim::museum::{Setup, Tape};

use super::Profile;
use super::guarded::UNFINISHED;
use super::tapes::stored_name;
use super::unfinished::{Kind, remove_own};

const ROUNDS: Kind = Kind { noun: "round", has_file_name: is_a_rounds_name };

fn is_a_rounds_name(file_name: &str) -> bool {
    let rest = file_name.strip_prefix(UNFINISHED);
    rest.is_some_and(|rest| rest.starts_with("round-") && rest.ends_with(".ron"))
}

/// `round` is from 1.
fn file_name(round: usize, content: &Content) -> String {
    match content.modded.museum {
        Some(digest) => format!("{UNFINISHED}round-{round}-{digest}.ron"),
        None => format!("{UNFINISHED}round-{round}.ron"),
    }
}

impl Profile {
    /// The building that was last left with its round unfinished, or else the last that is open.
    pub fn round_to_offer(&mut self, content: &Content) -> usize {
        self.finish_autosaving();
        let last_open = self.records.last_open_round(content);
        let round_in =
            |stored: &String| (1..=last_open).find(|&it| file_name(it, content) == *stored);
        ROUNDS.list(&self.storage).iter().find_map(round_in).unwrap_or(last_open)
    }

    /// The building's unfinished round, if it has one. Later saves are of this building.
    pub fn open_round(&mut self, round: usize, content: &Content) -> Option<Tape> {
        let name = stored_name(&file_name(round, content));
        let is_expected = |setup: &Setup| content.week.round_in(setup.building.as_ref()) == round;
        let tape = self.open_unfinished(&name, ROUNDS, is_expected);
        self.open_round = Some(name);
        tape
    }

    pub fn save_round(&mut self, tape: Tape) {
        if let Some(name) = self.open_round.clone() {
            self.save_unfinished(name, ROUNDS, tape.into());
        }
    }

    /// For one that is over, or that the player starts again.
    pub fn forget_round(&mut self) {
        if let Some(name) = self.open_round.clone() {
            self.close_unfinished(ROUNDS, move |storage, loaded| {
                remove_own(storage, &name, loaded)
            });
        }
    }
}
