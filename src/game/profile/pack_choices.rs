//! What is remembered about shader packs and content mods.

use std::collections::BTreeMap;

use datafile::{Invalid, Validate, ensure, within};
use serde::{Deserialize, Serialize};

use super::document::{Document, Versioned};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct PackChoices {
    pub version: u32,
    /// The name under `packs` of the lowest pack in use.
    chosen: Option<String>,
    /// Those stacked on it, in order.
    above: Vec<String>,
    /// The name of a folder under `mods`.
    pub content: Option<String>,
    /// By the name of the pack's folder, then by parameter.
    pub parameters: BTreeMap<String, BTreeMap<String, f32>>,
}

impl PackChoices {
    /// The lowest first.
    pub fn stack(&self) -> impl Iterator<Item = &String> {
        self.chosen.iter().chain(&self.above)
    }

    pub fn set_stack(&mut self, names: Vec<String>) {
        let mut names = names.into_iter();
        self.chosen = names.next();
        self.above = names.collect();
    }

    /// These, with the choice and each pack's sliders as in `after` wherever that differs from `before`.
    pub(super) fn with_changes(mut self, before: &Self, after: &Self) -> Self {
        self.version = Self::VERSION;
        if !before.stack().eq(after.stack()) {
            self.set_stack(after.stack().cloned().collect());
        }
        if before.content != after.content {
            self.content = after.content.clone();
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
    const VERSION: u32 = 2;
}

impl Document for PackChoices {
    const NAME: &str = "packs.ron";
}

impl Default for PackChoices {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            chosen: None,
            above: Vec::new(),
            content: None,
            parameters: BTreeMap::new(),
        }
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
