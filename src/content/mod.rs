//! The game's data: RON schemas, their validation and the built-in copy.

mod calls;
mod chapter;
mod check;
mod operative;
mod place;
mod rules;
mod skill;
pub mod source;

use std::path::Path;

use serde::de::DeserializeOwned;

pub use calls::Template;
pub use chapter::{Chapter, TimeOfDay};
pub use check::{Invalid, Validate, ensure, within};
pub use operative::Operative;
pub use place::{BLOCKS, Crossing, HQ, Place};
pub use rules::{HeatRules, MAX_HEAT, Rules};
pub use skill::{MAX_RATING, Ratings, Skill};
use source::FileError;

macro_rules! built_in {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../assets/data/", $name)))),*]
    };
}

const BUILT_IN: &[(&str, &str)] =
    built_in!("rules.ron", "chapters.ron", "calls.ron", "places.ron", "operatives.ron");

#[derive(Clone, Debug)]
pub struct Content {
    pub rules: Rules,
    pub chapters: Vec<Chapter>,
    pub templates: Vec<Template>,
    pub places: Vec<Place>,
    pub operatives: Vec<Operative>,
}

impl Content {
    /// The built-in data, with each file replaced by its namesake in `overrides`, if any.
    pub fn load(overrides: Option<&Path>) -> Result<Self, FileError> {
        if let Some(folder) = overrides {
            refuse_unknown_files(folder)?;
        }
        let files = Files { overrides };
        let content = Self {
            rules: files.load("rules.ron")?,
            chapters: files.load("chapters.ron")?,
            templates: files.load("calls.ron")?,
            places: files.load("places.ron")?,
            operatives: files.load("operatives.ron")?,
        };
        content.validate().map_err(|cause| FileError::new(files.folder(), cause))?;
        Ok(content)
    }

    #[cfg(test)]
    pub fn built_in() -> &'static Self {
        static CONTENT: std::sync::OnceLock<Content> = std::sync::OnceLock::new();
        CONTENT.get_or_init(|| Self::load(None).unwrap())
    }
}

impl Validate for Content {
    /// What no one file can show by itself.
    fn validate(&self) -> Result<(), Invalid> {
        self.rules.check_reach(&self.templates, &self.places)
    }
}

struct Files<'a> {
    overrides: Option<&'a Path>,
}

impl Files<'_> {
    fn folder(&self) -> &Path {
        self.overrides.unwrap_or(Path::new("assets/data"))
    }

    fn load<T: DeserializeOwned + Validate>(&self, name: &str) -> Result<T, FileError> {
        let path = self.folder().join(name);
        if self.overrides.is_some() && path.exists() {
            return source::parse(&path, &source::read(&path)?);
        }
        let (_, text) = BUILT_IN.iter().find(|file| file.0 == name).expect("listed in BUILT_IN");
        source::parse(Path::new(name), text)
    }
}

/// A misspelt file name would otherwise be ignored without a word.
fn refuse_unknown_files(folder: &Path) -> Result<(), FileError> {
    let unreadable = |error| FileError::new(folder, error);
    for entry in folder.read_dir().map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_data = !name.starts_with('.') && name.to_lowercase().contains(".ron");
        let is_backup = name.ends_with('~') || name.ends_with(".bak");
        if is_data && !is_backup && BUILT_IN.iter().all(|file| file.0 != name) {
            let known: Vec<_> = BUILT_IN.iter().map(|file| file.0).collect();
            let cause = format!("not a content file; the names are {}", known.join(", "));
            return Err(FileError::new(&path, cause));
        }
    }
    Ok(())
}
