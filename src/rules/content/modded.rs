//! What a content mod has changed, and the fonts that it brings.

use std::collections::BTreeSet;
use std::sync::Arc;

use datafile::{Digest, FileError};
use serde::{Deserialize, Serialize};

use super::mod_files::ModFiles;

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
    pub has_portraits: bool,
    /// A sentence for each of its files that is not read.
    pub ignored: Vec<String>,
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

    pub fn changes(&self) -> Vec<&'static str> {
        let mut changes: Vec<_> = self.files.iter().map(|file| file.name).collect();
        changes.extend(self.has_portraits.then_some("portraits"));
        changes.extend((!self.fonts.is_empty()).then_some("fonts"));
        changes
    }

    /// `values` is what the file holds, written out without its comments.
    pub(super) fn add_file(
        &mut self,
        mod_name: &str,
        name: &'static str,
        text: &str,
        values: &str,
    ) {
        let id = if ["museum.ron", "week.ron"].contains(&name) {
            &mut self.museum
        } else {
            &mut self.nights
        };
        id.get_or_insert_default().add_bytes(text.replace('\r', "").as_bytes());
        let letters = values.chars().filter(|letter| !letter.is_ascii()).collect();
        self.files.push(ChangedFile { name, letters });
        self.name =
            Some(mod_name.chars().filter(|it| !it.is_control()).take(LONGEST_NAME).collect());
    }

    pub(super) fn add_fonts(&mut self, files: &mut ModFiles) -> Result<(), FileError> {
        for name in files.fonts() {
            if self.fonts.len() == MAX_FONTS {
                let cause = format_args!("more than the limit of {MAX_FONTS} fonts");
                return Err(FileError::new(&files.path_of(&name), cause));
            }
            let bytes = Arc::new(files.bytes(&name, MAX_FONT_MIB << 20)?);
            self.fonts.push(Font { name, bytes });
        }
        Ok(())
    }
}
