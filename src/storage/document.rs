//! A small file in the data folder that is read whole and written whole.

use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{set_aside, write_within};
use crate::content::{PackChoices, Records, Settings, salvage};
use crate::datafile::Validate;
use crate::datafile::{self, FileError};

pub trait Document: Default + Serialize + DeserializeOwned + Validate {
    const NAME: &str;
    const LATEST: u32;

    /// The defaults if there is no file.
    fn read(data_dir: &Path) -> Result<Self, FileError> {
        let path = data_dir.join(Self::NAME);
        if !path.exists() {
            return Ok(Self::default());
        }
        refuse_newer(&path, Self::LATEST)?;
        datafile::parse(&path, &datafile::read(&path)?)
    }

    /// A file that cannot be read is set aside first, since it may hold someone's edits.
    fn write(&self, data_dir: &Path) -> Result<(), FileError> {
        let path = data_dir.join(Self::NAME);
        refuse_newer(&path, Self::LATEST)?;
        if Self::read(data_dir).is_err() {
            set_aside(&path)?;
        }
        write_within(&path, datafile::to_text(self, 2).as_bytes())
    }
}

impl Document for Settings {
    const NAME: &str = "settings.ron";
    const LATEST: u32 = Self::VERSION;
}

impl Document for PackChoices {
    const NAME: &str = "packs.ron";
    const LATEST: u32 = Self::VERSION;
}

impl Document for Records {
    const NAME: &str = "records.ron";
    const LATEST: u32 = Self::VERSION;
}

/// Whatever is valid in the file and, if not all of it is, a notice that says what is not.
pub fn read_settings(data_dir: &Path) -> (Settings, Option<String>) {
    let cause = match Settings::read(data_dir) {
        Ok(settings) => return (settings, None),
        Err(cause) => cause,
    };
    let path = data_dir.join(Settings::NAME);
    let (settings, lost) = salvage(&datafile::read(&path).unwrap_or_default());
    let notice = match &lost[..] {
        _ if refuse_newer(&path, Settings::LATEST).is_err() => {
            format!("Changes to settings will not be kept. {cause}")
        }
        [] => format!("Your settings were read as far as they could be. {cause}"),
        _ => format!(
            "Back at the default: {}. Other settings are kept. {cause}",
            lost[..lost.len().min(5)].join(", ")
        ),
    };
    (settings, Some(notice))
}

/// Writes them with whatever another copy of the game has added meanwhile.
pub fn keep_records(records: &Records, data_dir: &Path) -> Result<(), FileError> {
    let mut merged = Records::read(data_dir).unwrap_or_default();
    merged.take_in(records);
    merged.write(data_dir)
}

fn refuse_newer(path: &Path, known: u32) -> Result<(), FileError> {
    match datafile::read(path).and_then(|text| datafile::version(path, &text)) {
        Ok(version) if version > known => {
            Err(FileError::new(path, "it was written by a newer Night Shift, and is left as it is"))
        }
        _ => Ok(()),
    }
}
