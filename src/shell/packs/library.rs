//! The packs that could be used: listing them, and trying each pack out.

use std::path::Path;
use std::sync::Arc;

use frame::packs::{Cost, Listing};
use frame::{Bitmap, PackFiles};
use shading::reading::{Reader, read_pack};

use super::examples::{self, EXAMPLE_PACKS};
use super::store::PackStore;
use super::watch::WatchedPack;

/// Twice the size of a card's picture.
const PICTURE_PIXELS: [u32; 2] = [560, 216];

/// A pack tried out away from the window.
pub struct Sample {
    pub picture: Option<Bitmap>,
    pub cost: Cost,
}

#[derive(Default)]
pub struct Library {
    store: Option<PackStore>,
    /// With no data folder: the examples, and whatever has been dropped.
    held: Vec<PackFiles>,
    pub installed: Vec<Listing>,
    pub is_measuring: bool,
}

impl Library {
    pub fn new(store: Option<PackStore>) -> Self {
        Self { store, ..Self::default() }
    }

    pub fn store(&self) -> Option<&PackStore> {
        self.store.as_ref()
    }

    pub fn is_on_trial(&self, name: &str) -> bool {
        self.store().is_some_and(|store| store.is_on_trial(name))
    }

    /// One in the data folder is watched for even if it is not there now.
    pub fn open(&mut self, name: &str) -> Option<WatchedPack> {
        if let Some(store) = &self.store {
            return Some(WatchedPack::new(store.folder().join(name)));
        }
        self.hold_the_examples();
        self.held.iter().find(|pack| pack.name == name).cloned().map(WatchedPack::held)
    }

    /// In place of any of the same name.
    pub fn hold(&mut self, pack: PackFiles) {
        self.hold_the_examples();
        self.held.retain(|other| other.name != pack.name);
        self.held.push(pack);
        self.list();
    }

    /// What has been measured is kept, for each pack that has not changed.
    pub fn list(&mut self) {
        let Some(store) = &self.store else {
            self.hold_the_examples();
            self.installed =
                self.held.iter().map(|pack| listing_of(pack.name.clone(), pack)).collect();
            return;
        };
        let before = std::mem::take(&mut self.installed);
        for name in store.pack_names() {
            let new = read_listing(&store.folder(), name);
            let is_the_same = |old: &&Listing| {
                old.name == new.name && old.digest == new.digest && old.picture.is_some()
            };
            self.installed.push(before.iter().find(is_the_same).cloned().unwrap_or(new));
        }
    }

    pub fn has_one_to_measure(&self) -> bool {
        self.is_measuring
            && self.store.is_some()
            && self.installed.iter().any(|it| it.cost == Cost::NotYetMeasured)
    }

    /// If `sample` fails, the pack stays on trial, and so is not tried again.
    pub fn measure_one<E>(
        &mut self,
        is_in_use: impl FnOnce(&str) -> bool,
        sample: impl FnOnce(&PackFiles) -> Result<Sample, E>,
    ) -> Result<(), E> {
        let Some(store) = &self.store else { return Ok(()) };
        let is_due = |listing: &&mut Listing| listing.cost == Cost::NotYetMeasured;
        let Some(listing) = self.installed.iter_mut().find(is_due) else { return Ok(()) };
        let name = &listing.name;
        let path = store.folder().join(name);
        let was_on_trial = store.is_on_trial(name);
        let has_hung = was_on_trial && !is_in_use(name);
        let Sample { picture, cost } = match read_pack(&path) {
            Err(error) => Sample { picture: None, cost: Cost::Unusable(error.cause) },
            Ok(_) if has_hung => Sample {
                picture: None,
                cost: Cost::Unusable("It hung the graphics device when it was last used.".into()),
            },
            Ok(files) => {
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

    fn hold_the_examples(&mut self) {
        if !self.held.is_empty() {
            return;
        }
        for bundle in examples::bundles(&EXAMPLE_PACKS) {
            self.held.extend(Reader::of(bundle).and_then(Reader::whole));
        }
    }
}

fn listing_of(name: String, files: &PackFiles) -> Listing {
    Listing::of(name, files.texts.values().flatten().map(String::as_str))
}

fn read_listing(packs: &Path, name: String) -> Listing {
    match Reader::open(&packs.join(&name)).and_then(|mut reader| reader.texts()) {
        Ok(files) => listing_of(name, &files),
        Err(error) => {
            Listing { cost: Cost::Unusable(error.cause), ..Listing::of(name, [].into_iter()) }
        }
    }
}
