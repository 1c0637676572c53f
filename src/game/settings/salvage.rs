//! Keeps what is valid in a settings file that parses, but is not valid as a whole.

use std::path::Path;

use datafile::{Fields, FileError};
use ui::input::Bindings;

use super::Settings;

/// Far more than any settings file has.
const MOST_ENTRIES: usize = 200;

pub struct Salvaged {
    pub settings: Settings,
    /// The settings and key bindings that are back at their defaults.
    pub reset: Vec<String>,
}

/// Fails only on a syntax error. `path` is only for messages.
pub fn salvage(path: &Path, text: &str) -> Result<Salvaged, FileError> {
    let Fields(fields) = datafile::deserialize(path, text)?;
    let mut salvaged = Salvaged { settings: Settings::default(), reset: Vec::new() };
    for (name, value) in fields.into_iter().take(MOST_ENTRIES) {
        let value = value.get_ron();
        if let Ok(alone) = datafile::parse(path, &format!("({name}: {value}\n)")) {
            salvaged.settings = salvaged.settings.with_changes(&Settings::default(), &alone);
        } else if name == "keys"
            && let Ok(bindings) = datafile::deserialize(path, value)
        {
            salvaged.take_keys(bindings);
        } else {
            salvaged.reset.push(name);
        }
    }
    Ok(salvaged)
}

impl Salvaged {
    fn take_keys(&mut self, Fields(bindings): Fields) {
        let mut named = Vec::new();
        for (action, key) in bindings.into_iter().take(MOST_ENTRIES) {
            let key: String = key.into_rust().unwrap_or_default();
            match self.settings.keys.set_by_name(&action, &key) {
                Ok(()) => named.push(action),
                Err(_) => self.reset.push(action),
            }
        }
        self.settings.keys.make_way_for(|action| named.iter().any(|it| it == action));
        for action in self.settings.keys.reset_clashes() {
            self.reset.push(Bindings::name_of(action).into());
        }
    }
}
