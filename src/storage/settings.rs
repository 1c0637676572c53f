//! `settings.ron` in the data folder.

use std::path::{Path, PathBuf};

use super::{set_aside, write_within};
use crate::content::Settings;
use crate::content::source::{self, FileError};

pub struct SettingsFile(PathBuf);

impl SettingsFile {
    pub fn new(data_dir: &Path) -> Self {
        Self(data_dir.join("settings.ron"))
    }

    /// The defaults if there is no file.
    pub fn read(&self) -> Result<Settings, FileError> {
        if !self.0.exists() {
            return Ok(Settings::default());
        }
        source::refuse_newer(&self.0, Settings::VERSION)?;
        source::parse(&self.0, &source::read(&self.0)?)
    }

    /// A file that cannot be read is set aside first, since it may hold someone's edits.
    pub fn write(&self, settings: &Settings) -> Result<(), FileError> {
        source::refuse_newer(&self.0, Settings::VERSION)?;
        if self.read().is_err() {
            set_aside(&self.0)?;
        }
        write_within(&self.0, source::to_text(settings, 1).as_bytes())
    }
}
