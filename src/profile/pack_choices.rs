//! What is remembered about shader packs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::{Document, Versioned};
use crate::datafile::{Invalid, Validate, ensure, within};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct PackChoices {
    pub version: u32,
    /// The name of a folder under `packs`.
    pub chosen: Option<String>,
    /// By the name of the pack's folder, then by parameter.
    pub parameters: BTreeMap<String, BTreeMap<String, f32>>,
}

impl PackChoices {
    /// These, with the choice and each pack's sliders as in `after` wherever that differs from `before`.
    pub(super) fn with_changes(mut self, before: &Self, after: &Self) -> Self {
        if before.chosen != after.chosen {
            self.chosen = after.chosen.clone();
        }
        for pack in before.parameters.keys().chain(after.parameters.keys()) {
            match after.parameters.get(pack) {
                values if values == before.parameters.get(pack) => {}
                Some(values) => {
                    self.parameters.insert(pack.clone(), values.clone());
                }
                None => {
                    self.parameters.remove(pack);
                }
            }
        }
        self
    }
}

impl Versioned for PackChoices {
    const VERSION: u32 = 1;
}

impl Document for PackChoices {
    const NAME: &str = "packs.ron";
}

impl Default for PackChoices {
    fn default() -> Self {
        Self { version: Self::VERSION, chosen: None, parameters: BTreeMap::new() }
    }
}

impl Validate for PackChoices {
    fn validate(&self) -> Result<(), Invalid> {
        within("version", self.version, 1..=Self::VERSION)?;
        let mut values = self.parameters.values().flatten();
        values.try_for_each(|(name, value)| {
            ensure(value.is_finite(), format_args!("{name} is {value}"))
        })
    }
}
