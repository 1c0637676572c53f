//! What becomes of a shader pack or a content mod that is dropped on the window.

use std::path::Path;

use datafile::FileError;
use datafile::bundle::Bundle;
use rules::content::is_a_mod;
use shading::reading::Reader;

use super::{Packs, install};

impl Packs {
    /// Copies it into the data folder, and switches it on.
    pub(crate) fn install(&mut self, dropped: &Path) {
        match self.copy_in(dropped) {
            Ok(name) => self.notices.push(format!("{name} is installed. It is under MODS.")),
            Err(cause) => {
                self.notices.push(format!("Nothing was installed. {}", cause.without_folder()))
            }
        }
    }

    /// Switches it on for this run, in place of any of the same name. `files` are by their paths
    /// within `name`.
    pub(crate) fn hold(&mut self, name: &str, files: Vec<(String, Vec<u8>)>) {
        let notice = match self.take_in(name, files) {
            Ok(()) => format!("{name} is under MODS until you leave or reload this page."),
            Err(cause) => format!("Nothing was loaded. {cause}"),
        };
        self.notices.push(notice);
    }

    /// Returns the name that it has there.
    fn copy_in(&mut self, dropped: &Path) -> Result<String, FileError> {
        let store =
            self.library.store().ok_or(FileError::new(dropped, "there is no data folder"))?;
        let bundle = Bundle::open(dropped)?;
        if is_a_mod(&bundle) {
            game::load_mod(bundle)?;
            let name = install::copy(dropped, &store.content_folder())?;
            self.switch_on_content(&name);
            return Ok(name);
        }
        Reader::of(bundle)?.whole()?;
        let name = install::copy(dropped, &store.folder())?;
        self.list();
        if !self.stack.contains(&name) {
            self.toggle(&name);
        }
        Ok(name)
    }

    fn take_in(&mut self, name: &str, files: Vec<(String, Vec<u8>)>) -> Result<(), FileError> {
        let bundle = Bundle::in_memory(name, files)?;
        if is_a_mod(&bundle) {
            self.content_mods.hold(name, bundle)?;
            self.switch_on_content(name);
            return Ok(());
        }
        self.library.hold(Reader::of(bundle)?.whole()?);
        if self.stack.contains(name) {
            self.take_up_the_chosen();
        } else {
            self.toggle(name);
        }
        Ok(())
    }

    fn switch_on_content(&mut self, name: &str) {
        self.has_changed = true;
        self.content_mods.list();
        self.choose_content(Some(name.into()));
    }
}
