//! What is learnt about the player's machine: where the window was, and what its keys type.

use datafile::{Invalid, Validate, ensure, within};
use serde::{Deserialize, Serialize};
use ui::input::{KeyLetters, KeyName};

use super::Profile;
use super::document::{self, Document, Versioned};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Desktop {
    version: u32,
    pub window: Option<Placement>,
    pub key_letters: KeyLetters,
}

/// A window as it is when neither maximised nor full screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placement {
    /// Of its frame, in physical pixels. Wayland does not tell.
    pub position: Option<(i32, i32)>,
    /// In logical pixels.
    pub size: (u32, u32),
    pub is_maximised: bool,
}

impl Default for Desktop {
    fn default() -> Self {
        Self { version: Self::VERSION, window: None, key_letters: KeyLetters::new() }
    }
}

impl Versioned for Desktop {
    const VERSION: u32 = 1;
}

impl Document for Desktop {
    const NAME: &str = "desktop.ron";
}

impl Validate for Desktop {
    fn validate(&self) -> Result<(), Invalid> {
        within("version", self.version, 1..=Self::VERSION)?;
        for key in self.key_letters.keys() {
            ensure(KeyName::parse(key).is_some(), format_args!("there is no key {key:?}"))?;
        }
        Ok(())
    }
}

impl Profile {
    pub fn desktop(&self) -> &Desktop {
        &self.desktop
    }

    /// Makes the change here and in storage, where another copy of the game may have made its own.
    pub fn change_desktop(&mut self, change: impl Fn(&mut Desktop)) {
        change(&mut self.desktop);
        if self.is_safe_mode {
            return;
        }
        // All of it is learnt again, so a failure is not worth a notice.
        let _ = document::update(&mut self.storage, |storage| {
            let mut stored = document::read(storage).unwrap_or_else(|_| self.desktop.clone());
            change(&mut stored);
            stored
        });
    }
}
