//! Save slots on disk.
//!
//! A slot is `slot-N.ron`, the save before it as `slot-N.ron.bak`, and a lock file. Each file is
//! only ever replaced whole, and nothing unreadable is ever overwritten.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{TEMPORARY, set_aside, write, write_within};
use crate::datafile::{self, FileError};
use crate::sim::AnyTape;
use crate::sim::campaign::{Archive, SLOTS, Save, SlotState, Unreadable};
use crate::sim::dispatch::Tape;

const IN_USE: &str = "It is open in another copy of Night Shift.";

pub struct Saves {
    folder: PathBuf,
    held: Option<Held>,
    notices: Vec<String>,
}

/// The system lets go of it when the process ends, however it ends.
struct Lock(File);

impl Drop for Lock {
    /// Closing the file would not do while a child process still shares it.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

/// The slot being played.
struct Held {
    slot: usize,
    _lock: Lock,
    /// What was last written, which need not be checked again before it becomes the backup.
    text: Option<String>,
}

enum Found {
    Nothing,
    Good(Box<Save>, String),
    Damaged(FileError),
}

impl Saves {
    pub fn new(data_dir: &Path) -> Self {
        Self { folder: data_dir.into(), held: None, notices: Vec::new() }
    }

    fn path(&self, slot: usize, extension: &str) -> PathBuf {
        self.folder.join("saves").join(format!("slot-{}.{extension}", slot + 1))
    }

    fn holds(&self, slot: usize) -> bool {
        self.held.as_ref().is_some_and(|held| held.slot == slot)
    }

    fn lock(&self, slot: usize) -> Result<Lock, TryLockError> {
        fs::create_dir_all(self.folder.join("saves")).map_err(TryLockError::Error)?;
        let file = File::create(self.path(slot, "lock")).map_err(TryLockError::Error)?;
        file.try_lock().map(|()| Lock(file))
    }

    fn hold(&mut self, slot: usize) -> Result<(), String> {
        if !self.holds(slot) {
            let lock = self.lock(slot).map_err(|error| match error {
                TryLockError::WouldBlock => IN_USE.to_owned(),
                TryLockError::Error(error) => FileError::new(&self.folder, error).to_string(),
            })?;
            self.held = Some(Held { slot, _lock: lock, text: None });
            self.sweep(slot);
        }
        Ok(())
    }

    /// Removes what a killed copy of the game left half written.
    fn sweep(&self, slot: usize) {
        let prefix = format!("slot-{}.", slot + 1);
        for entry in self.folder.join("saves").read_dir().into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with(&prefix) && name.ends_with(TEMPORARY) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    fn load(&mut self, slot: usize) -> Result<Option<Box<Save>>, String> {
        let (main, backup) = (self.path(slot, "ron"), self.path(slot, "ron.bak"));
        let trouble = match examine(&main)? {
            Found::Good(save, _) => return Ok(Some(save)),
            Found::Nothing => None,
            Found::Damaged(cause) => Some(self.damage_report(&main, &cause)),
        };
        let (save, outcome) = match examine(&backup)? {
            Found::Nothing if trouble.is_none() => return Ok(None),
            Found::Nothing => (None, "It had no backup.".into()),
            Found::Damaged(cause) => {
                (None, format!("Its backup {}", self.damage_report(&backup, &cause)))
            }
            Found::Good(save, text) => {
                // If this fails, the backup is still there for the next start.
                if !main.exists() {
                    let _ = write(&main, text.as_bytes());
                }
                (Some(save), "The backup was loaded.".into())
            }
        };
        let trouble = trouble.unwrap_or_else(|| "is missing.".into());
        self.notices.push(format!("File {} {trouble} {outcome}", slot + 1));
        Ok(save)
    }

    fn damage_report(&self, path: &Path, cause: &FileError) -> String {
        let cause =
            cause.to_string().replace(&*self.folder.join("saves").join("").to_string_lossy(), "");
        let cause: String = cause.chars().take(160).collect();
        match set_aside(path) {
            Ok(name) => format!("is damaged ({cause}) and was set aside as {name}."),
            Err(_) => format!("is damaged ({cause})."),
        }
    }

    /// What is in the slot now, if it is fit to be the backup.
    fn outgoing(&mut self, slot: usize) -> Result<Option<String>, String> {
        let main = self.path(slot, "ron");
        let ours = self.held.as_mut().and_then(|held| held.text.take());
        if ours.is_some() && fs::read_to_string(&main).ok() == ours {
            return Ok(ours);
        }
        match examine(&main)? {
            Found::Nothing => Ok(None),
            Found::Good(_, text) => Ok(Some(text)),
            Found::Damaged(_) => set_aside(&main).map(|_| None).map_err(|error| error.to_string()),
        }
    }
}

/// An error means that the file must be left alone: it is newer, or cannot be opened.
fn examine(path: &Path) -> Result<Found, String> {
    match File::open(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Found::Nothing);
        }
        opened => opened.map_err(|error| FileError::new(path, error).to_string())?,
    };
    let text = datafile::read(path).map_err(Unreadable::from);
    match text.and_then(|text| Ok((Save::parse(path, &text)?, text))) {
        Ok((save, text)) => Ok(Found::Good(Box::new(save), text)),
        Err(Unreadable::Damaged(cause)) => Ok(Found::Damaged(cause)),
        Err(newer) => Err(newer.to_string()),
    }
}

impl Archive for Saves {
    fn read(&mut self, slot: usize) -> SlotState {
        // A repair writes, so it needs the lock too. A disk too locked down to give one has no
        // writers to fear.
        let is_contended = !self.holds(slot) && self.path(slot, "lock").exists();
        let lock = is_contended.then(|| self.lock(slot));
        if let Some(Err(TryLockError::WouldBlock)) = lock {
            return SlotState::Refused(IN_USE.into());
        }
        match self.load(slot) {
            Ok(save) => save.map_or(SlotState::Empty, SlotState::InUse),
            Err(reason) => SlotState::Refused(reason),
        }
    }

    fn claim(&mut self, slot: usize) -> SlotState {
        // Either failure shows itself next: a rival in the read, a bad disk in the first write.
        let _ = self.hold(slot);
        self.read(slot)
    }

    fn write(&mut self, slot: usize, save: &Save) -> Result<(), String> {
        self.hold(slot)?;
        if let Some(outgoing) = self.outgoing(slot)? {
            write(&self.path(slot, "ron.bak"), outgoing.as_bytes()).map_err(|it| it.to_string())?;
        }
        let text = save.to_text();
        write(&self.path(slot, "ron"), text.as_bytes()).map_err(|error| error.to_string())?;
        self.held.iter_mut().for_each(|held| held.text = Some(text.clone()));
        Ok(())
    }

    fn erase(&mut self, slot: usize) -> Result<(), String> {
        self.hold(slot)?;
        self.outgoing(slot)?;
        // The backup goes first, or a crash between the two would bring it back.
        let mut files =
            ["ron.bak", "ron"].map(|it| self.path(slot, it)).into_iter().filter(|it| it.exists());
        let erased = files.try_for_each(|path| {
            fs::remove_file(&path).map_err(|error| FileError::new(&path, error).to_string())
        });
        self.held = None;
        erased
    }

    fn latest(&self) -> Option<usize> {
        let written = |slot| {
            let file =
                ["ron", "ron.bak"].into_iter().find_map(|it| self.path(slot, it).metadata().ok());
            Some((file?.modified().ok()?, slot))
        };
        (0..SLOTS).filter_map(written).max().map(|(_, slot)| slot)
    }

    fn write_tape(&mut self, name: &str, tape: &Tape) -> Result<(), String> {
        let path = self.folder.join("tapes").join(name);
        write_within(&path, tape.to_text().as_bytes()).map_err(|error| error.to_string())
    }

    fn read_tape(&self, name: &str) -> Result<Tape, String> {
        let path = self.folder.join("tapes").join(name);
        match super::load_tape(&path).map_err(|error| error.to_string())? {
            AnyTape::Night(tape) => Ok(tape),
            AnyTape::Round(_) => Err(FileError::new(&path, "it is not a night's tape").to_string()),
        }
    }

    fn take_notice(&mut self) -> Option<String> {
        self.notices.pop()
    }

    fn utc_date(&self) -> u64 {
        jiff::Timestamp::now().strftime("%Y%m%d").to_string().parse().unwrap_or(0)
    }

    fn today(&self) -> String {
        jiff::ZonedDateTime::now().date().to_string()
    }
}
