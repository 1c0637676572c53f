//! The player's files as one zip in the data folder's layout, and taking such files in.
//!
//! An import never replaces a campaign or drops a score.

use std::io::{Cursor, Read, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::document::{self, Document, Versioned};
use super::slots::Slots;
use super::{Profile, Records, SLOTS, Save, SlotState};
use crate::datafile::{self, FileError, MAX_WRITTEN_BYTES};
use crate::settings::Settings;
use crate::sim::AnyTape;

const TAPES: &str = "tapes";
/// Of an archive's files that are the player's.
const MOST_FILES: usize = 256;
const MOST_UNZIPPED_MIB: u64 = 64;

/// What came of it has been put in a notice, unless it is a tape.
pub enum Imported {
    /// One or more, perhaps with other files.
    Campaign,
    Other,
    Tape(AnyTape),
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Campaign,
    Settings,
    Records,
    /// Of a score, or of an unfinished night.
    KeptTape,
}

/// By its path in an archive, or by its name alone.
fn kind_of(path: &str) -> Option<Kind> {
    let path = path.to_lowercase().replace('\\', "/");
    let mut parts = path.strip_suffix(".ron")?.rsplit('/');
    match (parts.next()?, parts.next()) {
        (name, _) if name.starts_with('.') => None,
        (_, Some(TAPES)) => Some(Kind::KeptTape),
        (name, _) if name.starts_with("slot-") => Some(Kind::Campaign),
        (name, _) if name.starts_with("settings") => Some(Kind::Settings),
        (name, _) if name.starts_with("records") => Some(Kind::Records),
        _ => None,
    }
}

impl Profile {
    /// A campaign that could not be saved is in it too.
    pub fn export(&mut self) -> Vec<u8> {
        let mut files = vec![
            (Settings::NAME.to_owned(), document::to_text(&self.settings).into_bytes()),
            (Records::NAME.to_owned(), document::to_text(&self.records).into_bytes()),
        ];
        for slot in 0..SLOTS {
            let name = format!("saves/slot-{}.ron", slot + 1);
            let bytes = match self.read_slot(slot) {
                SlotState::InUse(save) => Some(document::to_text(&*save).into_bytes()),
                SlotState::Empty | SlotState::Refused(_) => self.storage.read(&name).ok().flatten(),
            };
            files.extend(bytes.map(|bytes| (name, bytes)));
        }
        for tape in self.storage.list(TAPES) {
            let name = format!("{TAPES}/{tape}");
            files.extend(self.storage.read(&name).ok().flatten().map(|bytes| (name, bytes)));
        }
        zipped(&files).expect("writing to memory cannot fail")
    }

    /// `None` for a file that is neither RON nor an archive of the player's files.
    pub fn import(&mut self, name: &str, bytes: &[u8]) -> Option<Imported> {
        self.finish_autosaving();
        let outcome = if name.to_lowercase().ends_with(".ron") {
            self.import_one(name, bytes)
        } else {
            let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
            let names = archive.file_names().flatten().map(String::from);
            let names: Vec<_> = names.filter(|it| kind_of(it).is_some()).collect();
            if names.is_empty() {
                return None;
            }
            self.import_archive(&mut archive, &names)
                .map_err(|cause| FileError::new(name.as_ref(), cause))
        };
        Some(outcome.unwrap_or_else(|cause| {
            self.notify(format!("Nothing was imported. {cause}"));
            Imported::Other
        }))
    }

    fn import_one(&mut self, name: &str, bytes: &[u8]) -> Result<Imported, FileError> {
        // A save may have been renamed, and a tape can be called anything.
        let is_a_save = || document::parse::<Save>(name.as_ref(), bytes).is_ok();
        match kind_of(name).or_else(|| is_a_save().then_some(Kind::Campaign)) {
            Some(kind) => {
                let news = self.take_in(kind, name, bytes)?;
                self.notices.extend(news);
                Ok(if kind == Kind::Campaign { Imported::Campaign } else { Imported::Other })
            }
            None => parse_tape(name, bytes).map(Imported::Tape),
        }
    }

    fn import_archive(
        &mut self,
        archive: &mut ZipArchive<Cursor<&[u8]>>,
        names: &[String],
    ) -> Result<Imported, String> {
        if names.len() > MOST_FILES {
            return Err(format!("it holds more than the limit of {MOST_FILES} files"));
        }
        let (mut files, mut room) = (Vec::new(), MOST_UNZIPPED_MIB << 20);
        for name in names {
            let (entry, mut bytes) =
                (archive.by_name(name).map_err(|it| it.to_string())?, Vec::new());
            entry.take(room + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
            let too_large =
                || format!("unzipped, it is larger than the limit of {MOST_UNZIPPED_MIB} MiB");
            room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
            files.extend(kind_of(name).map(|kind| (kind, name, bytes)));
        }
        let has_a_campaign = files.iter().any(|file| file.0 == Kind::Campaign);
        let mut news = Vec::new();
        for (kind, name, bytes) in files {
            match self.take_in(kind, name, &bytes) {
                Ok(sentence) => news.extend(sentence),
                Err(cause) => self.notify(format!("One file was not imported. {cause}")),
            }
        }
        if !news.is_empty() {
            self.notify(news.join(" "));
        }
        Ok(if has_a_campaign { Imported::Campaign } else { Imported::Other })
    }

    /// Returns what to tell the player.
    fn take_in(
        &mut self,
        kind: Kind,
        name: &str,
        bytes: &[u8],
    ) -> Result<Option<String>, FileError> {
        Ok(match kind {
            Kind::Campaign => {
                let news = self.file_away(&parse::<Save>(name, bytes)?.upgraded());
                Some(news.map_err(|cause| FileError::new(name.as_ref(), cause))?)
            }
            Kind::Settings => {
                let imported: Settings = parse(name, bytes)?;
                self.change_settings(|own| {
                    *own = Settings { full_screen: own.full_screen, ..imported }
                });
                self.save_preferences();
                Some("The settings are imported.".into())
            }
            Kind::Records => {
                self.records.merge(&parse(name, bytes)?);
                self.save_records();
                Some("The best scores are added to your own.".into())
            }
            Kind::KeptTape => {
                let file_name = name.rsplit(['/', '\\', ':']).next().unwrap_or_default();
                let stored = format!("{TAPES}/{file_name}");
                if !self.storage.contains(&stored) {
                    self.storage.write(&stored, parse_tape(name, bytes)?.to_text().as_bytes())?;
                }
                None
            }
        })
    }

    /// In the first empty slot. Returns what to tell the player.
    fn file_away(&mut self, save: &Save) -> Result<String, String> {
        let states: [_; SLOTS] = std::array::from_fn(|slot| self.read_slot(slot));
        let is_the_same =
            |state: &SlotState| matches!(state, SlotState::InUse(own) if **own == *save);
        if let Some(slot) = states.iter().position(is_the_same) {
            return Ok(format!("That campaign is in file {} already.", slot + 1));
        }
        let is_free =
            |&slot: &usize| states[slot] == SlotState::Empty && self.open_slot != Some(slot);
        let slot =
            (0..SLOTS).find(is_free).ok_or("every file is in use. Erase one to make room")?;
        // With a lock of its own, so that the campaign in hand keeps its.
        Slots::default()
            .write(&mut *self.storage, slot, save)
            .map_err(|cause| cause.to_string())?;
        Ok(format!("The campaign is in file {}.", slot + 1))
    }
}

fn parse<T: Versioned>(name: &str, bytes: &[u8]) -> Result<T, FileError> {
    document::parse(name.as_ref(), bytes).map_err(|cause| match cause {
        document::Unreadable::Damaged(error) | document::Unreadable::Inaccessible(error) => error,
        document::Unreadable::Newer(path) => {
            FileError::new(&path, "it was written by a newer Night Shift")
        }
    })
}

fn parse_tape(name: &str, bytes: &[u8]) -> Result<AnyTape, FileError> {
    let path = Path::new(name);
    AnyTape::parse(path, &datafile::decode(path, bytes, MAX_WRITTEN_BYTES)?)
}

fn zipped(files: &[(String, Vec<u8>)]) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
