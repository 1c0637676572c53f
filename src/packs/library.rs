//! The packs and content mods that are installed: listing, trying out, installing and choosing them.

use std::path::Path;
use std::sync::Arc;

use super::content_mods::{self, ContentListing};
use super::listing::{Cost, Listing, Sample};
use super::read::{Reader, read_pack};
use super::{Packs, install};
use crate::content::Content;
use crate::frame::PackFiles;
use crate::profile::Profile;

/// Twice the size of a card's picture.
const PICTURE_PIXELS: [u32; 2] = [560, 216];

impl Packs {
    pub fn has_one_to_measure(&self) -> bool {
        self.is_measuring
            && self.store.is_some()
            && self.status.installed.iter().any(|it| it.cost == Cost::NotYetMeasured)
    }

    /// If `sample` fails, the pack stays on trial, and so is not tried again.
    pub fn measure_one<E>(
        &mut self,
        sample: impl FnOnce(&PackFiles) -> Result<Sample, E>,
    ) -> Result<(), E> {
        let is_due = |listing: &&mut Listing| listing.cost == Cost::NotYetMeasured;
        let (Some(store), Some(listing)) =
            (&self.store, self.status.installed.iter_mut().find(is_due))
        else {
            return Ok(());
        };
        let (name, path) = (&listing.name, store.folder().join(&listing.name));
        let is_in_use = self.stack.iter().any(|pack| pack.name == *name) && !self.is_suspect;
        let Sample { picture, cost } = match read_pack(&path) {
            Err(error) => Sample { picture: None, cost: Cost::Unusable(error.cause) },
            Ok(_) if store.is_on_trial(name) && !is_in_use => Sample {
                picture: None,
                cost: Cost::Unusable("It hung the graphics device when it was last used.".into()),
            },
            Ok(files) => {
                let was_on_trial = store.is_on_trial(name);
                store.set_on_trial(name, true);
                let sample = sample(&files)?;
                store.set_on_trial(name, was_on_trial);
                sample
            }
        };
        let preview = Reader::open(&path).ok().and_then(|mut reader| reader.preview());
        listing.picture = preview.or(picture).map(|it| Arc::new(it.cropped_to(PICTURE_PIXELS)));
        listing.cost = cost;
        Ok(())
    }

    /// Installs a file or folder that was dropped on the window, and switches it on.
    pub fn install(&mut self, dropped: &Path, profile: &mut Profile) {
        let Some(store) = &self.store else { return };
        match install::install(dropped, &store.folder()) {
            Err(cause) => {
                self.notices.push_back(format!("Nothing was installed. {}", cause.without_folder()))
            }
            Ok(name) => {
                self.notices.push_back(format!("{name} is installed. It is under MODS."));
                self.list();
                if self.status.position_of(&name).is_none() {
                    self.toggle(&name, profile);
                }
            }
        }
    }

    /// The content that the player has chosen, if it is not in use yet.
    pub fn take_content(&mut self) -> Option<Content> {
        self.next_content.take()
    }

    /// What has been measured is kept, for each pack that has not changed.
    pub(super) fn list(&mut self) {
        let Some(store) = &self.store else { return self.list_the_held() };
        if !self.is_safe_mode
            && let Err(cause) = store.install_examples()
        {
            self.notices.push_back(format!("The example packs are not installed. {cause}"));
        }
        let before = std::mem::take(&mut self.status.installed);
        for name in store.pack_names() {
            let new = Listing::read(&store.folder(), name);
            let is_the_same = |old: &&Listing| {
                (&old.name, old.digest) == (&new.name, new.digest) && old.picture.is_some()
            };
            self.status.installed.push(before.iter().find(is_the_same).cloned().unwrap_or(new));
        }
        self.status.folder = Some(store.folder());
    }

    pub(super) fn list_content(&mut self) {
        let Some(store) = &self.store else { return };
        let (folder, names) = (store.content_folder(), store.content_names());
        self.status.content_mods =
            names.into_iter().map(|it| ContentListing::read(&folder, it)).collect();
        self.status.content_folder = Some(folder);
    }

    /// False, with a notice, if it does not load.
    pub(super) fn load_content(&mut self, name: Option<&str>) -> bool {
        let Some(store) = &self.store else { return false };
        match content_mods::load(&store.content_folder(), name) {
            Ok(content) => self.next_content = Some(content),
            Err(cause) => {
                self.notices.push_back(format!("The content mod is not in use. {cause}"));
                return false;
            }
        }
        true
    }
}
