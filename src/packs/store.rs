//! The data folder's `packs`, and the list of those on trial.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::datafile::{self, FileError};
use crate::storage::file::write_within;

static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/shaders/packs");

#[derive(Clone)]
pub struct PackStore {
    data_dir: PathBuf,
}

impl PackStore {
    pub fn new(data_dir: &Path) -> Self {
        Self { data_dir: data_dir.into() }
    }

    pub fn folder(&self) -> PathBuf {
        self.data_dir.join("packs")
    }

    /// Only once: whoever deletes an example means it.
    pub fn install_examples(&self) -> Result<(), FileError> {
        let receipt = self.folder().join(".examples-installed");
        if receipt.exists() {
            return Ok(());
        }
        for file in EXAMPLES.dirs().flat_map(Dir::files) {
            let path = self.folder().join(file.path());
            if !path.exists() {
                write_within(&path, file.contents())?;
            }
        }
        write_within(&receipt, b"")
    }

    pub fn names(&self) -> Vec<String> {
        let entries = self.folder().read_dir().into_iter().flatten().flatten();
        let folders = entries.filter(|entry| entry.path().is_dir());
        let names = folders.filter_map(|entry| entry.file_name().into_string().ok());
        let mut names: Vec<_> = names.filter(|name| !name.starts_with('.')).collect();
        names.sort();
        names
    }

    /// At start-up, this means that the pack's last trial never ended.
    pub fn is_on_trial(&self, pack: &str) -> bool {
        self.on_trial().iter().any(|listed| listed == pack)
    }

    pub fn set_on_trial(&self, pack: &str, is_on_trial: bool) {
        let mut packs = self.on_trial();
        packs.retain(|other| other != pack);
        if is_on_trial {
            packs.push(pack.into());
        }
        // A folder that cannot be written has been reported for the saves already.
        if packs.is_empty() {
            let _ = std::fs::remove_file(self.marker());
        } else {
            let _ = write_within(&self.marker(), packs.join("\n").as_bytes());
        }
    }

    fn on_trial(&self) -> Vec<String> {
        datafile::read(&self.marker()).unwrap_or_default().lines().map(Into::into).collect()
    }

    fn marker(&self) -> PathBuf {
        self.data_dir.join("pack-on-trial.txt")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_packs_are_installed_once() {
        let folder = tempfile::TempDir::new().unwrap();
        let store = PackStore::new(folder.path());
        store.install_examples().unwrap();
        assert_eq!(store.names(), ["office-window", "silver-screen", "worn-crt"]);
        std::fs::remove_dir_all(store.folder().join("worn-crt")).unwrap();
        store.install_examples().unwrap();
        assert_eq!(store.names().len(), 2);
    }
}
