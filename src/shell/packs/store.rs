//! The data folder's `packs` and `mods`, and the list of packs on trial.

use std::path::{Path, PathBuf};

use datafile::FileError;
use datafile::bundle::{is_an_archive, is_clutter};
use game::storage::file::write_within;
use shading::reading::kinds;

use super::examples::{self, EXAMPLE_MODS, EXAMPLE_PACKS};

const PACKS: &str = "packs";
const MODS: &str = "mods";
/// The folders that it reads in the data folder.
pub const STORED: [&str; 2] = [PACKS, MODS];

#[derive(Clone)]
pub struct PackStore {
    data_dir: PathBuf,
}

impl PackStore {
    pub fn new(data_dir: &Path) -> Self {
        Self { data_dir: data_dir.into() }
    }

    pub fn folder(&self) -> PathBuf {
        self.data_dir.join(PACKS)
    }

    pub fn content_folder(&self) -> PathBuf {
        self.data_dir.join(MODS)
    }

    pub fn install_examples(&self) -> Result<(), FileError> {
        examples::install(&EXAMPLE_PACKS, &self.folder())?;
        examples::install(&EXAMPLE_MODS, &self.content_folder())
    }

    pub fn pack_names(&self) -> Vec<String> {
        names_in(&self.folder(), |name| is_an_archive(name) || kinds::can_stand_alone(name))
    }

    pub fn content_names(&self) -> Vec<String> {
        names_in(&self.content_folder(), is_an_archive)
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

/// Of its folders, and of the files that are wanted, in order.
fn names_in(folder: &Path, is_a_wanted_file: fn(&str) -> bool) -> Vec<String> {
    let mut names = Vec::new();
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let Ok(name) = entry.file_name().into_string() else { continue };
        if !is_clutter(&name) && (entry.path().is_dir() || is_a_wanted_file(&name)) {
            names.push(name);
        }
    }
    names.sort();
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_packs_are_installed_once() {
        let folder = tempfile::TempDir::new().unwrap();
        let store = PackStore::new(folder.path());
        store.install_examples().unwrap();
        assert_eq!(store.pack_names().len(), 6);
        std::fs::remove_dir_all(store.folder().join("worn-crt")).unwrap();
        store.install_examples().unwrap();
        assert_eq!(store.pack_names().len(), 5);

        // The first release left an empty receipt, and its players get the newer examples too.
        std::fs::remove_dir_all(store.folder()).unwrap();
        write_within(&store.folder().join(".examples-installed"), b"").unwrap();
        store.install_examples().unwrap();
        assert_eq!(store.pack_names(), ["neon-bloom", "pulp-cover", "two-strip"]);
    }
}
