//! Packs that are held in memory, where there is no data folder to keep them in.

use super::Packs;
use super::listing::Listing;
use super::read::read_pack_in_memory;
use super::store::EXAMPLES;
use crate::frame::PackFiles;

impl Packs {
    pub(super) fn held_pack(&mut self, name: &str) -> Option<PackFiles> {
        self.hold_the_examples();
        self.held.iter().find(|pack| pack.name == name).cloned()
    }

    pub(super) fn list_the_held(&mut self) {
        self.hold_the_examples();
        let listing = |pack: &PackFiles| {
            Listing::of(pack.name.clone(), pack.texts.values().flatten().map(String::as_str))
        };
        self.status.installed = self.held.iter().map(listing).collect();
    }

    fn hold_the_examples(&mut self) {
        if !self.held.is_empty() {
            return;
        }
        for example in EXAMPLES.dirs() {
            let mut files = Vec::new();
            for file in example.files() {
                files.push((super::source::file_name(file.path()), file.contents().to_vec()));
            }
            self.held.extend(read_pack_in_memory(&example.path().to_string_lossy(), files));
        }
    }
}

#[cfg(any(test, target_family = "wasm"))]
impl Packs {
    /// With whichever of the examples the player last chose.
    pub fn in_memory(profile: &crate::profile::Profile, is_safe_mode: bool) -> Self {
        let mut packs = Self { is_safe_mode, ..Self::default() };
        if !is_safe_mode {
            packs.take_up_the_chosen(profile);
        }
        packs
    }

    /// Switches it on, in place of any of the same name. `files` are by their paths within `name`.
    pub fn hold(
        &mut self,
        name: &str,
        files: Vec<(String, Vec<u8>)>,
        profile: &mut crate::profile::Profile,
    ) {
        let pack = match read_pack_in_memory(name, files) {
            Ok(pack) => pack,
            Err(cause) => return self.notices.push_back(format!("Nothing was loaded. {cause}")),
        };
        self.hold_the_examples();
        self.held.retain(|other| other.name != name);
        self.held.push(pack);
        self.list_the_held();
        match self.status.position_of(name) {
            Some(_) => self.take_up_the_chosen(profile),
            None => self.toggle(name, profile),
        }
        self.notices
            .push_back(format!("{name} is under MODS until you leave or reload this page."));
    }
}
