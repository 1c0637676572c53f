//! The settings and the pack choices. Changes wait for [`Profile::save_preferences`].

use datafile::{FileError, MAX_BYTES};

use super::document::{self, Document, Unreadable, Versioned};
use super::guarded::GuardedStorage;
use super::{PackChoices, Profile};
use crate::settings::{Salvaged, Settings, salvage};

/// How many reset settings a notice names.
const NAMES_SHOWN: usize = 5;

impl Versioned for Settings {
    const VERSION: u32 = Self::VERSION;
}

impl Document for Settings {
    const NAME: &str = "settings.ron";
}

impl Profile {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings;
        change(&mut self.settings);
        if self.settings != before && self.unsaved.settings_before.is_none() {
            self.unsaved.settings_before = Some(before);
        }
    }

    /// For this run only. What the player changes afterwards is saved as usual.
    pub fn override_settings(&mut self, settings: Settings) {
        self.save_preferences();
        self.settings = settings;
    }

    pub fn pack_choices(&self) -> &PackChoices {
        &self.pack_choices
    }

    pub fn change_pack_choices(&mut self, change: impl FnOnce(&mut PackChoices)) {
        if self.unsaved.pack_choices_before.is_none() {
            self.unsaved.pack_choices_before = Some(self.pack_choices.clone());
        }
        change(&mut self.pack_choices);
    }

    /// Called once a gesture is over, so that dragging a slider is one write and not hundreds.
    pub fn save_preferences(&mut self) {
        let settings_before = self.unsaved.settings_before.take();
        let choices_before = self.unsaved.pack_choices_before.take();
        if self.is_safe_mode {
            return;
        }
        if let Some(before) = settings_before
            && let Err(cause) = self.write_settings(&before)
        {
            self.notify(format!("Settings are not saved. {cause}"));
        }
        if let Some(before) = choices_before
            && let Err(cause) = self.write_pack_choices(&before)
        {
            self.notify(format!("Shader choices are not saved. {cause}"));
        }
    }

    pub(super) fn load_preferences(&mut self) {
        match document::read(&self.storage) {
            Ok(settings) => self.settings = settings,
            Err(cause) => self.load_unreadable_settings(&cause),
        }
        match document::read(&self.storage) {
            Ok(choices) => self.pack_choices = choices,
            Err(cause) => self.notify(format!("Shader choices are at their defaults. {cause}")),
        }
    }

    fn load_unreadable_settings(&mut self, cause: &Unreadable) {
        let salvaged = salvage_settings(&self.storage);
        if let Ok(salvaged) = &salvaged {
            self.settings = salvaged.settings;
        }
        let notice = match (cause, salvaged) {
            (Unreadable::Newer(_) | Unreadable::Inaccessible(_), _) => {
                format!("Changes to settings will not be kept. {cause}")
            }
            (Unreadable::Damaged(_), Ok(Salvaged { reset, .. })) if reset.is_empty() => {
                format!("Your settings were read as far as they could be. {cause}")
            }
            (Unreadable::Damaged(_), Ok(Salvaged { mut reset, .. })) => {
                reset.truncate(NAMES_SHOWN);
                let names = reset.join(", ");
                format!("Back at the default: {names:.120}. Other settings are kept. {cause}")
            }
            (Unreadable::Damaged(_), Err(syntax)) => match self.storage.set_aside(Settings::NAME) {
                Ok(name) => {
                    format!("Settings are at their defaults. {syntax}. It is kept as {name}.")
                }
                Err(_) => format!("Settings are at their defaults. {syntax}"),
            },
        };
        self.notify(notice);
    }

    fn write_pack_choices(&mut self, before: &PackChoices) -> Result<(), Unreadable> {
        document::update(&mut self.storage, |storage| {
            let stored = document::read(storage).unwrap_or_else(|_| before.clone());
            stored.with_changes(before, &self.pack_choices)
        })
    }

    /// Writes only what has changed since `before`, so that an override is not stored and another
    /// copy's changes are not undone.
    fn write_settings(&mut self, before: &Settings) -> Result<(), Unreadable> {
        document::update(&mut self.storage, |storage| {
            stored_settings(storage).unwrap_or(*before).with_changes(before, &self.settings)
        })
    }

    /// As the next start would read them, without this run's overrides.
    pub fn stored_settings(&self) -> Settings {
        stored_settings(&self.storage).unwrap_or_default()
    }
}

/// `None` if nothing of the file can be read.
fn stored_settings(storage: &GuardedStorage) -> Option<Settings> {
    match document::read(storage) {
        Ok(stored) => Some(stored),
        Err(_) => Some(salvage_settings(storage).ok()?.settings),
    }
}

fn salvage_settings(storage: &GuardedStorage) -> Result<Salvaged, FileError> {
    let path = storage.path(Settings::NAME);
    let bytes = storage.read(Settings::NAME)?.unwrap_or_default();
    salvage(&path, &datafile::decode(&path, &bytes, MAX_BYTES)?)
}
