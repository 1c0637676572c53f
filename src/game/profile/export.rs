//! The player's files as one zip, in the data folder's layout.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::document::{self, Document};
use super::guarded::TAPES;
use super::slots::{self, Slotted};
use super::tapes::stored_name;
use super::{Ledger, Profile, Records, SLOTS, SlotState, run};
use crate::settings::Settings;

impl Profile {
    /// Progress that could not be saved is in it too.
    pub fn export(&mut self) -> Vec<u8> {
        let mut files = BTreeMap::new();
        let settings = if self.is_safe_mode { self.stored_settings() } else { self.settings };
        files.insert(Settings::NAME.to_owned(), document::to_text(&settings).into_bytes());
        for slot in 0..SLOTS {
            let state = self.read_slot(slot);
            files.extend(self.file_of(slot, state));
        }
        let run = self.read_run();
        files.extend(self.file_of(run::SLOT, run));
        let ledger = self.ledger.merged_with_stored(&self.storage);
        if !ledger.runs().is_empty() {
            files.insert(Ledger::NAME.to_owned(), document::to_text(&ledger).into_bytes());
        }
        let records = self.records.merged_with_stored(&self.storage);
        files.insert(Records::NAME.to_owned(), document::to_text(&records).into_bytes());
        for file_name in self.storage.list(TAPES) {
            let name = stored_name(&file_name);
            if let Ok(Some(bytes)) = self.storage.read(&name) {
                files.insert(name, bytes);
            }
        }
        if self.unsaved.unfinished.is_some()
            && let Some((name, tape)) = &self.unfinished
        {
            files.insert(name.clone(), tape.to_text().into_bytes());
        }
        zipped(&files).expect("writing to memory cannot fail")
    }

    /// Its name and bytes. One that is refused goes out as it is stored.
    fn file_of<T: Slotted>(&self, slot: usize, state: SlotState<T>) -> Option<(String, Vec<u8>)> {
        let name = slots::save_name::<T>(slot);
        let bytes = match state {
            SlotState::InUse(save) => document::to_text(&*save).into_bytes(),
            SlotState::Empty | SlotState::Refused(_) => self.storage.read(&name).ok()??,
        };
        Some((name, bytes))
    }
}

fn zipped(files: &BTreeMap<String, Vec<u8>>) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
