//! What becomes of a shader pack or a content mod that is dropped on the window.

use std::path::Path;

use datafile::FileError;
use datafile::bundle::Bundle;
use rules::content::is_a_mod;
use shading::reading::Reader;

use super::{Packs, install};

/// A file or a folder, where there is no data folder to copy it into.
pub struct Dropped {
    pub name: String,
    /// By their paths within it.
    pub files: Vec<(String, Vec<u8>)>,
}

enum Held {
    Pack,
    Content,
}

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

    /// Switches it on, in place of any of the same name. False, with a notice, if it does not load.
    pub(crate) fn hold(&mut self, dropped: Dropped) -> bool {
        let name = dropped.name.clone();
        match self.take_in(dropped) {
            Ok(Held::Content) => self.switch_on_content(&name),
            Ok(Held::Pack) if self.stack.contains(&name) => self.take_up_the_chosen(),
            Ok(Held::Pack) => self.toggle(&name),
            Err(cause) => {
                self.notices.push(format!("Nothing was loaded. {cause}"));
                return false;
            }
        }
        self.notices.push(format!("{name} is under MODS."));
        true
    }

    /// For those from an earlier visit, which the player's choices may or may not switch on.
    pub(super) fn hold_again(&mut self, dropped: Dropped) {
        if let Err(cause) = self.take_in(dropped) {
            self.notices.push(format!("What was dropped before no longer loads. {cause}"));
        }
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

    fn take_in(&mut self, Dropped { name, files }: Dropped) -> Result<Held, FileError> {
        let bundle = Bundle::in_memory(&name, files)?;
        if is_a_mod(&bundle) {
            self.content_mods.hold(&name, bundle)?;
            return Ok(Held::Content);
        }
        self.library.hold(Reader::of(bundle)?.whole()?);
        Ok(Held::Pack)
    }

    fn switch_on_content(&mut self, name: &str) {
        self.has_changed = true;
        self.content_mods.list();
        self.choose_content(Some(name.into()));
    }
}
