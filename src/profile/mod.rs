//! Everything that is kept for the player: the campaign, settings, records and pack choices.
//!
//! Nothing here fails. What cannot be read or written becomes a notice, and play goes on.

mod autosave;
mod campaign;
mod desktop;
mod document;
mod leaderboard;
mod pack_choices;
mod preferences;
mod records;
mod save;
mod slots;
mod tapes;
#[cfg(test)]
mod tests;
mod transfer;

use std::collections::VecDeque;

pub use desktop::Placement;
pub use leaderboard::{Leaderboard, Score};
pub use pack_choices::PackChoices;
pub use records::{Board, Records};
pub use save::{Phase, Save};
pub use slots::{SLOTS, SlotState};
pub use transfer::Imported;

use crate::clock::{Clock, FixedClock};
use crate::content::Content;
use crate::settings::Settings;
use crate::storage::{MemoryStorage, Storage};
use autosave::{Autosaver, Saved};
use desktop::Desktop;
use slots::Slots;

pub struct Profile {
    storage: Box<dyn Storage>,
    clock: Box<dyn Clock>,
    /// An autosave borrows them: finish it before reading them.
    slots: Slots,
    autosaver: Autosaver,
    /// The campaign is written only once a slot has been opened.
    open_slot: Option<usize>,
    campaign: Save,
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
    /// Why the night from a code could not be written.
    coded_night: Option<String>,
    /// The settings as they were before the changes that have yet to be written.
    settings_before: Option<Settings>,
    pack_choices_before: Option<PackChoices>,
}

impl Profile {
    /// New campaigns and replays take `first_seed` and the seeds after it.
    pub fn open(
        storage: impl Storage + 'static,
        clock: impl Clock + 'static,
        content: &Content,
        first_seed: u64,
        is_safe_mode: bool,
    ) -> Self {
        let mut profile = Self {
            storage: Box::new(storage),
            clock: Box::new(clock),
            slots: Slots::default(),
            autosaver: Autosaver::default(),
            open_slot: None,
            campaign: Save::new(content, first_seed),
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
            profile.desktop = document::read(&*profile.storage).unwrap_or_default();
        }
        match document::read(&*profile.storage) {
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

    fn save_records(&mut self) {
        let records = self.records.clone();
        self.save_with(move |storage, _| {
            // Another copy of the game may have added scores meanwhile.
            let mut merged: Records = document::read(storage).unwrap_or_default();
            merged.merge(&records);
            let outcome = document::write(storage, &merged);
            Saved::Score(outcome.map_err(|cause| format!("The score is not saved. {cause}")))
        });
    }

    /// Oldest first, and each only once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notices.pop_front()
    }

    fn notify(&mut self, notice: String) {
        self.notices.push_back(notice);
    }
}
