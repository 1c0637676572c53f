//! Everything that is kept for the player: the campaign, the run, settings, records and pack choices.
//!
//! Nothing here fails. What cannot be read or written becomes a notice, and play goes on.

mod autosave;
mod campaign;
mod coded_nights;
mod desktop;
mod document;
mod export;
mod guarded;
mod import;
mod leaderboard;
mod ledger;
mod pack_choices;
mod preferences;
mod records;
mod rounds;
mod run;
mod run_save;
mod save;
mod slots;
mod tapes;
#[cfg(test)]
mod tests;
mod unfinished;

use std::collections::VecDeque;

use rules::content::Content;
use rules::sim::AnyTape;

pub use coded_nights::UnfinishedNight;
pub use desktop::Placement;
pub use import::{Imported, Replacement, RivalTape, is_importable};
pub use leaderboard::{Leaderboard, Score};
pub use ledger::{Ledger, PastRun};
pub use pack_choices::PackChoices;
pub use records::{Board, Records};
pub use run_save::RunSave;
pub use save::{Phase, Save};
pub use slots::{SLOTS, SlotState};
pub use unfinished::UNFINISHED_KEPT;

use crate::clock::{Clock, FixedClock};
use crate::settings::Settings;
use crate::storage::{MemoryStorage, Storage};
use autosave::{Autosaver, Claims, Saved};
use desktop::Desktop;
use document::Document;
use guarded::GuardedStorage;

/// The files and folders that it keeps in storage.
pub const STORED: [&str; 7] = [
    "saves",
    guarded::TAPES,
    Settings::NAME,
    Records::NAME,
    Ledger::NAME,
    PackChoices::NAME,
    Desktop::NAME,
];

pub struct Profile {
    storage: GuardedStorage,
    clock: Box<dyn Clock>,
    /// An autosave borrows them: finish it before reading them.
    claims: Claims,
    autosaver: Autosaver,
    /// The campaign is written only once a slot has been opened.
    open_slot: Option<usize>,
    campaign: Save,
    /// Another copy of the game has taken the campaign up, and the screens have yet to leave it.
    has_lost_the_campaign: bool,
    /// The night from a code or the round that is in hand, as last given to be saved, with its file's name.
    unfinished: Option<(String, AnyTape)>,
    /// The name of the file that a round is saved in.
    open_round: Option<String>,
    run: Option<RunSave>,
    /// False in practice, and once another copy of the game has taken the run up.
    is_keeping_the_run: bool,
    /// That has just happened, and the screens have yet to leave it.
    has_lost_the_run: bool,
    /// Read when the run's first screen opens.
    ledger: Ledger,
    settings: Settings,
    pack_choices: PackChoices,
    records: Records,
    desktop: Desktop,
    unsaved: Unsaved,
    /// In safe mode, settings, pack choices and the desktop's file are neither read nor written.
    is_safe_mode: bool,
    notices: VecDeque<String>,
    next_seed: u64,
}

/// What differs from storage.
#[derive(Default)]
struct Unsaved {
    /// Why the campaign could not be written. The copy in hand is then the true one.
    campaign: Option<String>,
    /// The same for the run.
    run: Option<String>,
    /// The same for a night from a code, or a round.
    unfinished: Option<String>,
    /// The settings as they were before the changes that have yet to be written.
    settings_before: Option<Settings>,
    pack_choices_before: Option<PackChoices>,
}

impl Profile {
    /// New campaigns and replays take `first_seed` and the seeds after it.
    pub fn open(
        storage: impl Storage + Send + 'static,
        clock: impl Clock + 'static,
        content: &Content,
        first_seed: u64,
        is_safe_mode: bool,
    ) -> Self {
        let mut profile = Self {
            storage: GuardedStorage::new(storage),
            clock: Box::new(clock),
            claims: Claims::default(),
            autosaver: Autosaver::default(),
            open_slot: None,
            campaign: Save::new(content, first_seed),
            has_lost_the_campaign: false,
            unfinished: None,
            open_round: None,
            run: None,
            is_keeping_the_run: false,
            has_lost_the_run: false,
            ledger: Ledger::default(),
            settings: Settings::default(),
            pack_choices: PackChoices::default(),
            records: Records::default(),
            desktop: Desktop::default(),
            unsaved: Unsaved::default(),
            is_safe_mode,
            notices: VecDeque::new(),
            next_seed: first_seed,
        };
        if !is_safe_mode {
            profile.load_preferences();
            profile.desktop = document::read(&profile.storage).unwrap_or_default();
        }
        match document::read(&profile.storage) {
            Ok(records) => profile.records = records,
            Err(cause) => profile.notify(format!("Best scores cannot be shown. {cause}")),
        }
        profile
    }

    /// A new player's, which touches no file.
    pub fn in_memory(content: &Content, first_seed: u64) -> Self {
        Self::open(MemoryStorage::default(), FixedClock, content, first_seed, false)
    }

    pub fn clock(&self) -> &dyn Clock {
        &*self.clock
    }

    pub fn take_seed(&mut self) -> u64 {
        let seed = self.next_seed;
        self.next_seed = seed.wrapping_add(1);
        seed
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Returns the score's place on the board, from 0, if it has one.
    pub fn enter_record(&mut self, board: Board, score: Score) -> Option<usize> {
        let rank = self.records.enter(board, score);
        self.save_records();
        rank
    }

    /// It is saved with the score that follows. The museum's own name is empty.
    pub fn note_a_building_as_kept(&mut self, name: &str) {
        self.records.note_as_kept(name);
    }

    fn save_records(&mut self) {
        let records = self.records.clone();
        self.save_with(move |storage, _| {
            let outcome = document::update(storage, |storage| records.merged_with_stored(storage));
            Saved::Score(outcome.map_err(|cause| format!("The score is not saved. {cause}")))
        });
    }

    /// Oldest first, and each only once.
    pub fn take_notice(&mut self) -> Option<String> {
        match self.storage.take_count_of_dropped_tapes() {
            0 => self.notices.pop_front(),
            1 => Some("Storage was full, so a tape was deleted to make room for the save.".into()),
            count => Some(format!(
                "Storage was full, so {count} tapes were deleted to make room for the save."
            )),
        }
    }

    pub(crate) fn notify(&mut self, notice: String) {
        self.notices.push_back(notice);
    }
}
