//! The content mods in the data folder, and the player's choice among them.

use std::path::Path;

use crate::content::Content;
use crate::datafile::FileError;

#[derive(Clone)]
pub struct ContentListing {
    /// Its folder's.
    pub name: String,
    /// The files that it changes, or why it does not load.
    pub changes: Result<Vec<&'static str>, String>,
}

impl ContentListing {
    pub(super) fn read(mods: &Path, name: String) -> Self {
        let content = Content::load(Some(&mods.join(&name)));
        let changes = match content {
            Ok(content) => Ok(content.modded.files.iter().map(|file| file.name).collect()),
            Err(error) => Err(error.without_folder().to_string()),
        };
        Self { name, changes }
    }
}

/// The built-in content for `None`.
pub fn load(mods: &Path, name: Option<&str>) -> Result<Content, FileError> {
    Content::load(name.map(|name| mods.join(name)).as_deref())
}
