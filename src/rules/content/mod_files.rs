//! A content mod's files, in whatever folder and letter case they came, and which of them go unread.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use datafile::FileError;
use datafile::bundle::{Bundle, folded};

use super::BUILT_IN;

const PORTRAITS: &str = "portraits/";
const FONTS: &str = "fonts/";
const FONT_ENDINGS: [&str; 3] = [".ttf", ".otf", ".ttc"];
/// Files for people, and editors' backups.
const NOTE_ENDINGS: [&str; 6] = [".txt", ".md", ".pdf", ".html", ".bak", "~"];

pub struct ModFiles {
    bundle: Bundle,
    /// The mod's own folder within the bundle: empty, or ending in `/`.
    root: String,
    /// Paths from that folder.
    unread: BTreeSet<String>,
}

/// Whether a download is meant as content, and not as a shader pack.
pub fn is_a_mod(bundle: &Bundle) -> bool {
    !bundle.is_a_lone_file && bundle.names.iter().any(|path| root_of(path).is_some())
}

/// Every file that would be read from a mod, were it there.
pub fn files_of(path: &Path) -> Vec<PathBuf> {
    let mut files = vec![path.to_owned()];
    files.extend(BUILT_IN.iter().map(|(name, _)| path.join(name)));
    if let Ok(found) = Bundle::open(path).and_then(ModFiles::of) {
        let is_read = |name: &&String| is_a_font(name) || root_of(name) == Some("");
        files.extend(found.unread.iter().filter(is_read).map(|name| found.path_of(name)));
    }
    files
}

impl ModFiles {
    pub fn of(bundle: Bundle) -> Result<Self, FileError> {
        if bundle.is_a_lone_file {
            return Err(FileError::new(&bundle.path, "a content mod is a folder or a .zip"));
        }
        let roots = bundle.names.iter().filter_map(|path| root_of(path));
        let roots: BTreeSet<_> = roots.map(|root| (root.matches('/').count(), root)).collect();
        let root = match roots.into_iter().take(2).collect::<Vec<_>>()[..] {
            [(depth, first), (same, second)] if depth == same => {
                let cause = format_args!(
                    "it holds several mods, such as {first} and {second}. Give one of them alone"
                );
                return Err(FileError::new(&bundle.path, cause));
            }
            [(_, root), ..] => root.to_owned(),
            [] => String::new(),
        };
        let within = bundle.names.iter().filter_map(|path| path.strip_prefix(&root));
        let files = Self { unread: within.map(Into::into).collect(), bundle, root };
        files.refuse_unknown_data()?;
        Ok(files)
    }

    /// What saves and scores call the mod.
    pub fn name(&self) -> String {
        let name = self.bundle.name();
        match name.rsplit_once('.') {
            Some((stem, ending)) if ending.eq_ignore_ascii_case("zip") => stem.into(),
            _ => name,
        }
    }

    /// For messages.
    pub fn path_of(&self, name: &str) -> PathBuf {
        self.bundle.path.join(&self.root).join(name)
    }

    /// The true spelling of one of [`BUILT_IN`]'s names.
    pub fn find(&self, name: &str) -> Option<String> {
        self.bundle.find(&format!("{}{name}", self.root))?.strip_prefix(&self.root).map(Into::into)
    }

    pub fn portraits(&self) -> Vec<String> {
        let is_a_drawing = |name: &str| is_in(PORTRAITS, name) && folded(name).ends_with(".svg");
        self.unread.iter().filter(|name| is_a_drawing(name)).cloned().collect()
    }

    pub fn fonts(&self) -> Vec<String> {
        self.unread.iter().filter(|name| is_a_font(name)).cloned().collect()
    }

    pub fn bytes(&mut self, name: &str, max_bytes: u64) -> Result<Vec<u8>, FileError> {
        self.unread.remove(name);
        let read = self.bundle.read(&format!("{}{name}", self.root), max_bytes);
        read.map_err(|cause| FileError::new(&self.path_of(name), cause))
    }

    pub fn text(&mut self, name: &str, max_bytes: u64) -> Result<String, FileError> {
        let bytes = self.bytes(name, max_bytes)?;
        datafile::decode(&self.path_of(name), &bytes, max_bytes)
    }

    /// A sentence for each file that has not been read, and that its author may have meant to be.
    pub fn ignored(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        for name in self.unread.iter().filter(|name| !is_a_note(name)) {
            let reason = match is_in(PORTRAITS, name) {
                true if folded(name).ends_with(".svg") => "it is named after nobody's id",
                true => "a portrait must be an SVG file",
                false if is_in(FONTS, name) => "a font must be a .ttf, .otf or .ttc file",
                false => "the game reads no file of that name from that folder",
            };
            sentences.push(format!("{name} is ignored: {reason}"));
        }
        sentences
    }

    /// A misspelt name would leave the whole of the built-in file in force.
    fn refuse_unknown_data(&self) -> Result<(), FileError> {
        for name in self.unread.iter().filter(|name| !name.contains('/')) {
            let is_a_backup = name.ends_with('~') || name.ends_with(".bak");
            if folded(name).contains(".ron") && !is_a_backup && !is_data(name) {
                let known: Vec<_> = BUILT_IN.iter().map(|file| file.0).collect();
                let cause = format!("not a content file; the names are {}", known.join(", "));
                return Err(FileError::new(&self.path_of(name), cause));
            }
        }
        Ok(())
    }
}

/// The folder of the mod that this path would be part of.
fn root_of(path: &str) -> Option<&str> {
    let (folder, name) = split(path);
    if is_data(name) {
        return Some(folder);
    }
    let (outer, inner) = split(folder.strip_suffix('/')?);
    let within = format!("{inner}/{name}");
    (is_in(PORTRAITS, &within) || is_a_font(&within) && is_in(FONTS, &within)).then_some(outer)
}

/// Its folder, with the last `/`, and its name.
fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

fn is_in(folder: &str, path: &str) -> bool {
    split(path).0.eq_ignore_ascii_case(folder)
}

fn is_data(name: &str) -> bool {
    BUILT_IN.iter().any(|file| file.0.eq_ignore_ascii_case(name))
}

fn is_a_font(path: &str) -> bool {
    let has_the_ending = FONT_ENDINGS.iter().any(|ending| folded(path).ends_with(ending));
    has_the_ending && (is_in("", path) || is_in(FONTS, path))
}

/// A licence often has no ending at all.
fn is_a_note(path: &str) -> bool {
    let name = folded(split(path).1);
    !name.contains('.') || NOTE_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;

    fn load(names: &[&str]) -> Result<Content, FileError> {
        let rules = include_bytes!("../../../assets/mods/long-odds/rules.ron");
        let files = names.iter().map(|&name| (name.into(), rules.into())).collect();
        Content::load(Some(Bundle::in_memory("download", files)?), |_| Ok(()))
    }

    #[test]
    fn a_mod_is_the_same_in_any_folder_and_letter_case() {
        let plain = load(&["rules.ron"]).unwrap().modded;
        let wrapped =
            load(&["README.md", "v2/My Mod/Rules.RON", "v2/My Mod/LICENSE"]).unwrap().modded;
        assert!(plain.nights.is_some() && wrapped.nights == plain.nights);
        assert_eq!((wrapped.changes(), wrapped.ignored), (vec!["rules.ron"], vec![]));
    }

    #[test]
    fn no_file_goes_unread_without_a_word() {
        let ignored = load(&["rules.ron", "old/calls.ron", "fonts/a.woff"]).unwrap().modded.ignored;
        assert!(ignored[0].starts_with("fonts/a.woff") && ignored[1].starts_with("old/calls.ron"));
        assert!(load(&["rule.ron"]).unwrap_err().cause.contains("not a content file"));
        assert!(load(&["a/rules.ron", "b/rules.ron"]).unwrap_err().cause.contains("several mods"));
    }
}
