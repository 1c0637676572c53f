//! What a content mod has changed, and the fonts that it brings.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use datafile::{Digest, FileError};
use serde::{Deserialize, Serialize};

const MAX_FONTS: usize = 4;
const MAX_FONT_MIB: u64 = 32;
const LONGEST_NAME: usize = 40;

/// Empty for the built-in content.
#[derive(Clone, Debug, Default)]
pub struct Modded {
    /// Its folder's, if it changes any file.
    pub name: Option<String>,
    /// For each game, a digest of the files that are changed. Scores are ranked only against those
    /// with the same.
    pub nights: Option<Digest>,
    pub museum: Option<Digest>,
    pub files: Vec<ChangedFile>,
    pub fonts: Vec<Font>,
}

/// The mod that a night was dealt under. It stays with the night, whatever is switched on later.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModMark {
    pub digest: Digest,
    pub name: Option<String>,
}

#[derive(Clone, Debug)]
pub struct ChangedFile {
    pub name: &'static str,
    /// Those beyond ASCII that its values hold.
    pub letters: BTreeSet<char>,
}

#[derive(Clone, Debug)]
pub struct Font {
    pub name: String,
    pub bytes: Arc<Vec<u8>>,
}

impl Modded {
    /// `None` unless it changes the desk's game.
    pub fn mark_for_nights(&self) -> Option<ModMark> {
        Some(ModMark { digest: self.nights?, name: self.name.clone() })
    }

    /// `values` is what the file holds, written out without its comments.
    pub(super) fn add_file(&mut self, folder: &Path, name: &'static str, text: &str, values: &str) {
        let id = if name == "museum.ron" { &mut self.museum } else { &mut self.nights };
        id.get_or_insert_default().add_bytes(text.replace('\r', "").as_bytes());
        let letters = values.chars().filter(|letter| !letter.is_ascii()).collect();
        self.files.push(ChangedFile { name, letters });
        let folder = folder.canonicalize().unwrap_or(folder.into());
        let folder_name = folder.file_name().unwrap_or_default().to_string_lossy();
        self.name =
            Some(folder_name.chars().filter(|it| !it.is_control()).take(LONGEST_NAME).collect());
    }

    pub(super) fn add_fonts(&mut self, folder: &Path) -> Result<(), FileError> {
        for path in font_files(folder) {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let refuse = |cause: &dyn std::fmt::Display| FileError::new(&path, cause);
            if self.fonts.len() == MAX_FONTS {
                return Err(refuse(&format_args!("more than the limit of {MAX_FONTS} fonts")));
            }
            if path.metadata().map_err(|error| refuse(&error))?.len() > MAX_FONT_MIB << 20 {
                return Err(refuse(&format_args!("larger than the limit of {MAX_FONT_MIB} MiB")));
            }
            let bytes = std::fs::read(&path).map_err(|error| refuse(&error))?;
            self.fonts.push(Font { name, bytes: Arc::new(bytes) });
        }
        Ok(())
    }
}

/// Every TrueType or OpenType file in the folder, or in its `fonts`.
pub(super) fn font_files(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for listing in [folder.read_dir(), folder.join("fonts").read_dir()] {
        for entry in listing.into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            let is_a_font = [".ttf", ".otf", ".ttc"].iter().any(|ending| name.ends_with(ending));
            if is_a_font && !name.starts_with('.') {
                paths.push(entry.path());
            }
        }
    }
    paths.sort();
    paths
}
