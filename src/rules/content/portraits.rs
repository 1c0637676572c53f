//! Faces, cards and the museum's figures, each as the text of an SVG file.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use datafile::FileError;
use datafile::bundle::folded;
use include_dir::{Dir, include_dir};

use super::mod_files::ModFiles;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/portraits");
static CARDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/cards");
static FIGURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/figures");
pub const GUARD: &str = "guard";
pub const WAXWORK: &str = "waxwork";
/// For people who have none of their own.
const STRANGERS: [&str; 4] = ["stranger-1", "stranger-2", "stranger-3", "stranger-4"];
const BLIND: &str = "blind";

const MAX_BYTES: u64 = 256 << 10;

/// Says why a mod's SVG file cannot be drawn. It comes from outside, so that the rules need no
/// graphics crate.
pub type CheckDrawing = fn(&str) -> Result<(), String>;

/// The letters of each file's name, and its contents. A mod's come first.
#[derive(Clone, Debug)]
pub struct Portraits(Vec<(String, Arc<str>)>);

impl Portraits {
    /// Every copy shares its drawings, so that the renderer knows them again.
    pub fn built_in() -> Self {
        static BUILT_IN: LazyLock<Portraits> = LazyLock::new(|| {
            let entry = |file: &include_dir::File| {
                (stem(file.path()), file.contents_utf8().expect("portraits are text").into())
            };
            // Faces come first, since the desk looks them up in every frame.
            Portraits(
                FILES.files().chain(CARDS.files()).chain(FIGURES.files()).map(entry).collect(),
            )
        });
        BUILT_IN.clone()
    }

    /// Puts each of a mod's drawings that is named after one of `ids` before the others. False if
    /// there is none.
    pub(super) fn add_from(
        &mut self,
        files: &mut ModFiles,
        ids: &[&str],
        check: CheckDrawing,
    ) -> Result<bool, FileError> {
        let before = self.0.len();
        for path in files.portraits() {
            let name = stem(Path::new(&path));
            if ids.iter().chain(&STRANGERS).chain([&BLIND]).any(|id| name.chars().eq(letters(id))) {
                let svg = files.text(&path, MAX_BYTES)?;
                check(&svg).map_err(|cause| FileError::new(&files.path_of(&path), cause))?;
                self.0.insert(0, (name, svg.into()));
            }
        }
        Ok(self.0.len() > before)
    }

    /// Someone with no file always gets the same stranger.
    pub fn of(&self, id: &str) -> &Arc<str> {
        let stranger = STRANGERS[id.bytes().map(usize::from).sum::<usize>() % STRANGERS.len()];
        self.file(id).or_else(|| self.file(stranger)).expect("the strangers are built in")
    }

    /// What everyone is seen against.
    pub fn blind(&self) -> &Arc<str> {
        self.of(BLIND)
    }

    pub fn file(&self, id: &str) -> Option<&Arc<str>> {
        let first = letters(id).next();
        let is_named = |name: &str| name.chars().next() == first && name.chars().eq(letters(id));
        self.0.iter().find(|(name, _)| is_named(name)).map(|(_, svg)| svg)
    }
}

fn stem(path: &Path) -> String {
    letters(&folded(&path.file_stem().unwrap_or_default().to_string_lossy())).collect()
}

/// Only letters and digits count in a name, in either case.
fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;

    const SQUARE: &str = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>\r\n\
        <rect width='9' height='9'/></svg>";

    /// With what is ignored.
    fn with_file(name: &str, svg: &str) -> (Portraits, Vec<String>) {
        let files = vec![(format!("top/Portraits/{name}"), svg.into())];
        let bundle = datafile::bundle::Bundle::in_memory("mod", files).unwrap();
        let mut files = ModFiles::of(bundle).unwrap();
        let mut portraits = Portraits::built_in();
        portraits.add_from(&mut files, &["Zoë Ng"], |_| Ok(())).unwrap();
        (portraits, files.ignored())
    }

    #[test]
    fn everyone_has_a_face_of_their_own() {
        let content = Content::built_in();
        let ids = content.ids_of_everyone();
        assert_eq!(ids.len(), 34);
        for id in ids {
            assert!(content.portraits.file(id).is_some(), "{id}");
        }
    }

    #[test]
    fn every_crew_and_every_card_but_a_rank_has_a_drawing() {
        let Content { run, portraits, .. } = Content::built_in();
        let cards = [&run.house_rules, &run.conditions, &run.adversaries].into_iter().flatten();
        for name in cards.map(|card| &card.name).chain(run.crews.iter().map(|crew| &crew.name)) {
            assert!(portraits.file(name).is_some(), "{name}");
        }
    }

    #[test]
    fn a_mods_person_gets_their_file_or_else_a_stranger() {
        let built_in = Portraits::built_in();
        assert!(STRANGERS.iter().any(|it| built_in.of(it) == built_in.of("Zoë Ng")));
        let (modded, ignored) = with_file("Zoe\u{308}-ng.SVG", &format!("\u{feff}{SQUARE}"));
        assert!(ignored.is_empty());
        assert_eq!(&**modded.of("Zoë Ng"), SQUARE);
    }

    #[test]
    fn a_file_that_will_not_be_used_is_reported() {
        assert!(with_file("zoe.svg", SQUARE).1[0].contains("nobody's id"));
        assert!(with_file("zoë-ng.png", "").1[0].contains("must be an SVG"));
    }
}
