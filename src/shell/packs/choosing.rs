//! Switching packs and content mods on and off, and setting their parameters.

use std::path::Path;

use frame::packs::stored_name;
use shading::reading::read_pack_in_memory;

use super::{MOST_STACKED, Packs, install};

impl Packs {
    /// Installs a file or folder that was dropped on the window, and switches it on.
    pub(crate) fn install(&mut self, dropped: &Path) {
        let Some(store) = self.library.store() else { return };
        match install::install(dropped, &store.folder()) {
            Err(cause) => {
                self.notices.push(format!("Nothing was installed. {}", cause.without_folder()))
            }
            Ok(name) => {
                self.notices.push(format!("{name} is installed. It is under MODS."));
                self.list();
                if !self.stack.contains(&name) {
                    self.toggle(&name);
                }
            }
        }
    }

    /// Switches it on for this run, in place of any of the same name. `files` are by their paths
    /// within `name`.
    pub(crate) fn hold(&mut self, name: &str, files: Vec<(String, Vec<u8>)>) {
        match read_pack_in_memory(name, files) {
            Ok(pack) => self.library.hold(pack),
            Err(cause) => return self.notices.push(format!("Nothing was loaded. {cause}")),
        }
        if self.stack.contains(name) {
            self.take_up_the_chosen();
        } else {
            self.toggle(name);
        }
        self.notices.push(format!("{name} is under MODS until you leave or reload this page."));
    }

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
    pub(super) fn choose_content(&mut self, index: Option<usize>) {
        let name = index.and_then(|it| self.library.content_mods.get(it)).map(|it| it.name.clone());
        if !self.is_content_fixed && self.load_content(name.as_deref()) {
            self.choices.content = name;
        }
    }

    /// False, with a notice, if it does not load.
    pub(super) fn load_content(&mut self, name: Option<&str>) -> bool {
        let Some(store) = self.library.store() else { return false };
        let folder = name.map(|name| store.content_folder().join(name));
        match game::load_content(folder.as_deref()) {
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
