//! Switching packs and content mods on and off, and setting their parameters.

use frame::packs::stored_name;
use rules::content::Content;

use super::{MOST_STACKED, Packs};

impl Packs {
    pub(super) fn toggle(&mut self, name: &str) {
        let mut names = Vec::new();
        for other in self.stack.names() {
            if other != name && self.library.installed.iter().any(|it| it.name == other) {
                names.push(other.into());
            }
        }
        if !self.stack.contains(name) {
            names.push(name.into());
        }
        self.choose(names);
    }

    pub(super) fn choose(&mut self, names: Vec<String>) {
        if self.is_safe_mode {
            self.notices.push("Safe mode keeps to the stock shaders.".into());
        } else if names.len() > MOST_STACKED {
            self.notices.push(format!("At most {MOST_STACKED} packs can be on at once."));
        } else {
            self.choices.set_stack(names);
            self.take_up_the_chosen();
        }
    }

    pub(super) fn take_up_the_chosen(&mut self) {
        let names = self.choices.stack().take(MOST_STACKED);
        let packs = names.filter_map(|name| self.library.open(name)).collect();
        self.stack.replace(packs, self.library.store());
        self.is_from_the_command_line = false;
    }

    pub(super) fn set_parameter(&mut self, pack: usize, index: usize, channel: usize, share: f32) {
        let Some(pack) = self.stack.active.get(pack) else { return };
        let Some(parameter) = pack.report.parameters.get(index) else { return };
        let (min, max) = parameter.control.range();
        let values = self.choices.parameters.entry(pack.name.clone()).or_default();
        values.insert(stored_name(parameter, channel), min + (max - min) * share);
        self.stack.set_values(&self.choices);
    }

    pub(super) fn reset_parameters(&mut self) {
        self.choices.parameters.retain(|name, _| !self.stack.contains(name));
        self.stack.set_values(&self.choices);
    }

    /// `None` for the built-in content.
    pub(super) fn choose_content(&mut self, name: Option<String>) {
        if !self.is_content_fixed && self.load_content(name.as_deref()) {
            self.choices.content = name;
        }
    }

    /// False, with a notice, if it does not load.
    pub(super) fn load_content(&mut self, name: Option<&str>) -> bool {
        let loaded = match name {
            Some(name) => self.content_mods.load(name),
            None => Ok(Content::built_in().clone()),
        };
        match loaded {
            Ok(content) => {
                self.next_content = Some(content);
                true
            }
            Err(cause) => {
                self.notices.push(format!("The content mod is not in use. {cause}"));
                false
            }
        }
    }
}
