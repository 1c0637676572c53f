//! The content mods that could be used: those in the data folder, or with none, those held in memory.

use std::path::Path;

use datafile::FileError;
use datafile::bundle::Bundle;
use frame::packs::ContentListing;
use rules::content::Content;

use super::examples::{self, EXAMPLE_MODS};
use super::store::PackStore;

#[derive(Default)]
pub struct ContentMods {
    store: Option<PackStore>,
    /// The examples, and whatever has been dropped.
    held: Vec<(String, Content)>,
    pub listed: Vec<ContentListing>,
}

impl ContentMods {
    pub fn new(store: Option<PackStore>) -> Self {
        Self { store, ..Self::default() }
    }

    pub fn list(&mut self) {
        let names = match &self.store {
            Some(store) => store.content_names(),
            None => {
                self.hold_the_examples();
                self.held.iter().map(|(name, _)| name.clone()).collect()
            }
        };
        self.listed.clear();
        for name in names {
            let (changes, ignored) = match self.load(&name) {
                Ok(content) => (Ok(content.modded.changes()), content.modded.ignored),
                Err(error) => (Err(error.without_folder().to_string()), Vec::new()),
            };
            self.listed.push(ContentListing { name, changes, ignored });
        }
    }

    pub fn load(&mut self, name: &str) -> Result<Content, FileError> {
        if let Some(store) = &self.store {
            return game::load_content(Some(&store.content_folder().join(name)));
        }
        self.hold_the_examples();
        match self.held.iter().find(|(held, _)| held == name) {
            Some((_, content)) => Ok(content.clone()),
            None => Err(FileError::new(Path::new(name), "drop it on the page again")),
        }
    }

    /// In place of any of the same name.
    pub fn hold(&mut self, name: &str, bundle: Bundle) -> Result<(), FileError> {
        let content = game::load_mod(bundle)?;
        self.hold_the_examples();
        self.held.retain(|(held, _)| held != name);
        self.held.push((name.into(), content));
        Ok(())
    }

    fn hold_the_examples(&mut self) {
        if !self.held.is_empty() {
            return;
        }
        for bundle in examples::bundles(&EXAMPLE_MODS) {
            let name = bundle.name();
            self.held.extend(game::load_mod(bundle).map(|content| (name, content)));
        }
    }
}
