//! Takes in an export, or one file from a data folder.
//!
//! An import only adds. Whatever it would replace comes back as a [`Replacement`], for the player to
//! decide.

use std::io::{Cursor, Read};
use std::path::Path;

use datafile::{FileError, MAX_WRITTEN_BYTES};
use rules::content::TimeOfDay;
use rules::sim::AnyTape;
use rules::sim::night_code::Code;
use zip::ZipArchive;

use super::coded_nights::code_in;
use super::document::{self, Versioned};
use super::guarded::{Revision, TAPES};
use super::slots::Slotted;
use super::tapes::{read_text, stored_name};
use super::{Ledger, Profile, Records, RunSave, SLOTS, Save, SlotState};
use crate::settings::Settings;

/// Of an archive's files that are the player's.
const MOST_FILES: usize = 256;
const MOST_UNZIPPED_MIB: u64 = 64;

pub enum Imported {
    /// What was added has been put in a notice.
    Files(ImportedFiles),
    /// One to watch.
    Tape(AnyTape),
}

#[derive(Default)]
pub struct ImportedFiles {
    pub has_a_campaign: bool,
    pub replacements: Vec<Replacement>,
}

/// Something imported, of which the player has one of their own that differs.
#[derive(Clone)]
pub enum Replacement {
    Settings(Box<Settings>),
    Tape(RivalTape),
    Run(Box<RunSave>),
}

#[derive(Clone)]
pub struct RivalTape {
    pub file_name: String,
    /// Of an unfinished night.
    pub code: Option<Code>,
    /// How far each night has gone, where that can be read.
    pub own_time: Option<TimeOfDay>,
    pub imported_time: Option<TimeOfDay>,
    own: Revision,
    imported: String,
}

/// What came of one file.
enum Taken {
    Silently,
    /// With what to tell the player.
    Told(String),
    Held(Replacement),
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Campaign,
    Run,
    Ledger,
    Settings,
    Records,
    /// Of a score, or of an unfinished night or round.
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
        (name, _) if name.starts_with("ledger") => Some(Kind::Ledger),
        ("run", Some("saves")) => Some(Kind::Run),
        (name, _) if name.starts_with("settings") => Some(Kind::Settings),
        (name, _) if name.starts_with("records") => Some(Kind::Records),
        _ => None,
    }
}

/// Whether it is RON or an archive of the player's files, and so cannot be meant as a pack.
pub fn is_importable(name: &str, bytes: &[u8]) -> bool {
    is_ron(name)
        || ZipArchive::new(Cursor::new(bytes)).is_ok_and(|it| !own_files_in(&it).is_empty())
}

fn is_ron(name: &str) -> bool {
    name.to_lowercase().ends_with(".ron")
}

fn own_files_in(archive: &ZipArchive<Cursor<&[u8]>>) -> Vec<String> {
    archive.file_names().flatten().map(String::from).filter(|it| kind_of(it).is_some()).collect()
}

impl Profile {
    /// `None` unless [`is_importable`].
    pub fn import(&mut self, name: &str, bytes: &[u8]) -> Option<Imported> {
        self.prepare_coded_nights();
        let outcome = if is_ron(name) {
            self.import_one(name, bytes)
        } else {
            let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
            let names = own_files_in(&archive);
            if names.is_empty() {
                return None;
            }
            match unzip(&mut archive, names) {
                Ok(files) => Ok(Imported::Files(self.import_all(files))),
                Err(cause) => Err(FileError::new(name.as_ref(), cause)),
            }
        };
        Some(outcome.unwrap_or_else(|cause| {
            self.notify(format!("Nothing was imported. {cause}"));
            Imported::Files(ImportedFiles::default())
        }))
    }

    /// Once the player has agreed. A notice says what came of it.
    pub fn replace(&mut self, replacement: &Replacement) {
        self.finish_autosaving();
        let outcome = match replacement {
            Replacement::Settings(imported) => self.replace_settings(imported),
            Replacement::Run(imported) => self.replace_run(RunSave::clone(imported)),
            Replacement::Tape(RivalTape { file_name, own, imported, .. }) => {
                match self.storage.replace(&stored_name(file_name), *own, imported.as_bytes()) {
                    Ok(_) => Ok("The game is imported."),
                    Err(cause) => Err(cause.to_string()),
                }
            }
        };
        match outcome {
            Ok(news) => self.notify(news.into()),
            Err(cause) => self.notify(format!("That was not imported. {cause}")),
        }
    }

    fn replace_settings(&mut self, imported: &Settings) -> Result<&'static str, String> {
        self.save_preferences();
        let outcome = document::update(&mut self.storage, |_| *imported);
        outcome.map_err(|cause| cause.to_string())?;
        if self.is_safe_mode {
            return Ok("The settings are imported. They apply once you leave safe mode.");
        }
        self.settings = Settings { full_screen: self.settings.full_screen, ..*imported };
        Ok("The settings are imported.")
    }

    fn import_one(&mut self, name: &str, bytes: &[u8]) -> Result<Imported, FileError> {
        // A save may have been renamed, and a tape can be called anything.
        let is_a_save = || document::parse::<Save>(name.as_ref(), bytes).is_ok();
        let is_a_run = || document::parse::<RunSave>(name.as_ref(), bytes).is_ok();
        let kind = kind_of(name).or_else(|| is_a_save().then_some(Kind::Campaign));
        let Some(kind) = kind.or_else(|| is_a_run().then_some(Kind::Run)) else {
            return parse_tape(name, bytes).map(Imported::Tape);
        };
        let has_a_campaign = kind == Kind::Campaign;
        let mut replacements = Vec::new();
        match self.take_in(kind, name, bytes)? {
            Taken::Silently => self.notify("That is the same as your own.".into()),
            Taken::Told(news) => self.notify(news),
            Taken::Held(replacement) => replacements.push(replacement),
        }
        Ok(Imported::Files(ImportedFiles { has_a_campaign, replacements }))
    }

    fn import_all(&mut self, files: Vec<(String, Vec<u8>)>) -> ImportedFiles {
        let mut imported = ImportedFiles::default();
        let mut news = Vec::new();
        for (name, bytes) in files {
            let Some(kind) = kind_of(&name) else { continue };
            imported.has_a_campaign |= kind == Kind::Campaign;
            match self.take_in(kind, &name, &bytes) {
                Ok(Taken::Silently) => {}
                Ok(Taken::Told(sentence)) if news.contains(&sentence) => {}
                Ok(Taken::Told(sentence)) => news.push(sentence),
                Ok(Taken::Held(replacement)) => imported.replacements.push(replacement),
                Err(cause) => self.notify(format!("One file was not imported. {cause}")),
            }
        }
        if !news.is_empty() {
            self.notify(news.join(" "));
        }
        imported
    }

    fn take_in(&mut self, kind: Kind, name: &str, bytes: &[u8]) -> Result<Taken, FileError> {
        let outcome = match kind {
            Kind::Campaign => self.take_in_campaign(&parse::<Save>(name, bytes)?.upgraded()),
            Kind::Run => self.take_in_run(parse::<RunSave>(name, bytes)?.upgraded()),
            Kind::Ledger => self.take_in_ledger(&parse(name, bytes)?),
            Kind::Settings => Ok(self.take_in_settings(parse(name, bytes)?)),
            Kind::Records => self.take_in_records(&parse(name, bytes)?),
            Kind::KeptTape => self.take_in_tape(name, &parse_tape(name, bytes)?),
        };
        outcome.map_err(|cause| FileError::new(name.as_ref(), cause))
    }

    fn take_in_campaign(&mut self, save: &Save) -> Result<Taken, String> {
        for slot in 0..SLOTS {
            if matches!(self.read_slot(slot), SlotState::InUse(own) if *own == *save) {
                return Ok(Taken::Told(format!("That campaign is in file {} already.", slot + 1)));
            }
        }
        let slot = self.add_campaign(save)?;
        Ok(Taken::Told(format!("The campaign is in file {}.", slot + 1)))
    }

    fn take_in_run(&mut self, imported: RunSave) -> Result<Taken, String> {
        match self.read_run() {
            _ if !imported.is_under_way() => Ok(Taken::Silently),
            SlotState::InUse(own) if *own == imported => Ok(Taken::Silently),
            SlotState::InUse(own) if own.is_under_way() => {
                Ok(Taken::Held(Replacement::Run(Box::new(imported))))
            }
            SlotState::Refused(reason) => Err(reason),
            SlotState::InUse(_) | SlotState::Empty => {
                Ok(Taken::Told(self.replace_run(imported)?.into()))
            }
        }
    }

    fn replace_run(&mut self, imported: RunSave) -> Result<&'static str, String> {
        if !self.open_run() {
            return Err("The run's file cannot be opened.".into());
        }
        self.begin_run(imported);
        // A screen of the run that was in hand must not go on with this one.
        self.has_lost_the_run = true;
        match &self.unsaved.run {
            Some(failure) => Err(failure.clone()),
            None => Ok("The run is under THE RUN."),
        }
    }

    fn take_in_ledger(&mut self, imported: &Ledger) -> Result<Taken, String> {
        let mut ledger = self.ledger.clone();
        ledger.merge(imported);
        let outcome =
            document::update(&mut self.storage, |storage| ledger.merged_with_stored(storage));
        outcome.map_err(|cause| cause.to_string())?;
        self.read_ledger();
        Ok(Taken::Told("The past runs are added to your ledger.".into()))
    }

    fn take_in_settings(&mut self, imported: Settings) -> Taken {
        self.save_preferences();
        let own = self.stored_settings();
        // Whether a window fills its screen is a matter for this machine.
        let imported = Settings { full_screen: own.full_screen, ..imported };
        if imported == own {
            Taken::Silently
        } else {
            Taken::Held(Replacement::Settings(Box::new(imported)))
        }
    }

    fn take_in_records(&mut self, imported: &Records) -> Result<Taken, String> {
        let mut records = self.records.clone();
        records.merge(imported);
        let outcome =
            document::update(&mut self.storage, |storage| records.merged_with_stored(storage));
        outcome.map_err(|cause| cause.to_string())?;
        self.records = records;
        Ok(Taken::Told("The best scores are added to your own.".into()))
    }

    fn take_in_tape(&mut self, path: &str, tape: &AnyTape) -> Result<Taken, String> {
        let file_name = path.rsplit(['/', '\\', ':']).next().unwrap_or_default();
        let name = stored_name(file_name);
        let code = code_in(file_name);
        let imported = tape.to_text();
        let stored = read_text(&self.storage, &name).map_err(|cause| cause.to_string())?;
        let Some((own_text, own)) = stored else {
            let added = self.storage.replace(&name, Revision::default(), imported.as_bytes());
            added.map_err(|cause| cause.to_string())?;
            return Ok(match code {
                Some(_) => Taken::Told("Unfinished nights are under TONIGHT'S WIRE.".into()),
                None => Taken::Silently,
            });
        };
        let own_tape = AnyTape::parse(name.as_ref(), &own_text).ok();
        if own_tape.as_ref() == Some(tape) {
            return Ok(Taken::Silently);
        }
        Ok(Taken::Held(Replacement::Tape(RivalTape {
            file_name: file_name.into(),
            code,
            own_time: own_tape.as_ref().and_then(time_reached),
            imported_time: time_reached(tape),
            own,
            imported,
        })))
    }
}

fn time_reached(tape: &AnyTape) -> Option<TimeOfDay> {
    match tape {
        AnyTape::Night(tape) => Some(tape.setup.time_at(tape.end.0)),
        AnyTape::Round(_) => None,
    }
}

/// Each of these files, with its bytes.
fn unzip(
    archive: &mut ZipArchive<Cursor<&[u8]>>,
    names: Vec<String>,
) -> Result<Vec<(String, Vec<u8>)>, String> {
    if names.len() > MOST_FILES {
        return Err(format!("it holds more than the limit of {MOST_FILES} files"));
    }
    let mut files = Vec::new();
    let mut room = MOST_UNZIPPED_MIB << 20;
    for name in names {
        let entry = archive.by_name(&name).map_err(|error| error.to_string())?;
        let mut bytes = Vec::new();
        entry.take(room + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
        let Some(left) = room.checked_sub(bytes.len() as u64) else {
            return Err(format!(
                "unzipped, it is larger than the limit of {MOST_UNZIPPED_MIB} MiB"
            ));
        };
        room = left;
        files.push((name, bytes));
    }
    Ok(files)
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
