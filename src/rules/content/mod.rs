//! The game's data: RON schemas, their validation and the built-in copy.

mod calls;
mod campaign;
mod chapter;
mod difficulty;
mod envelope;
mod habit;
mod modded;
mod museum;
mod operative;
mod place;
mod plan;
mod portraits;
mod rules;
mod sequel;
mod skill;
mod story;
mod text;
mod voices;

use std::fmt::Debug;
use std::path::{Path, PathBuf};

use datafile::{FileError, Invalid, Validate, ensure};
use serde::de::DeserializeOwned;

pub use calls::Template;
pub use campaign::{CampaignRules, Perk, PerkStat, Resume, ScoreRules};
pub use chapter::{CHAPTERS, Chapter, Lights, RisingWater, Spells, Target, TimeOfDay, Wrinkle};
pub use difficulty::{Assist, Assists, Difficulty, Leeway};
pub use envelope::Envelope;
pub use habit::{Character, Effect, HABITS_EACH, Habit, Occasion, Work};
pub use modded::{ModMark, Modded};
pub use museum::Museum;
pub use operative::{DESKS, Operative};
pub use place::{BLOCKS, Crossing, District, HQ, Place};
pub use plan::{Entry, Plan, Tile};
pub use portraits::{CheckDrawing, Portraits};
pub use rules::{HeatRules, MAX_HEAT, Rules};
pub use sequel::{Brief, Sequel};
pub use skill::{MAX_RATING, Ratings, Skill};
pub use story::{
    Beat, ChoiceTerms, Deeds, Ending, Episode, Handling, Line, Memory, Person, Proof,
    STORY_CALLS_A_NIGHT, Story, Telling, Vista,
};
pub use text::Text;
pub use voices::Recording;

macro_rules! built_in {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../assets/data/", $name)))),*]
    };
}

/// Each file's name and text.
pub const BUILT_IN: &[(&str, &str)] = built_in!(
    "rules.ron",
    "chapters.ron",
    "calls.ron",
    "outcomes.ron",
    "envelopes.ron",
    "places.ron",
    "operatives.ron",
    "campaign.ron",
    "resumes.ron",
    "habits.ron",
    "story.ron",
    "museum.ron"
);

#[derive(Clone, Debug)]
pub struct Content {
    pub rules: Rules,
    pub chapters: Vec<Chapter>,
    pub templates: Vec<Template>,
    /// The gravest first.
    pub sequels: Vec<Sequel>,
    pub envelopes: Vec<Envelope>,
    pub places: Vec<Place>,
    pub operatives: Vec<Operative>,
    pub campaign: CampaignRules,
    pub resumes: Vec<Resume>,
    pub characters: Vec<Character>,
    pub story: Story,
    pub portraits: Portraits,
    pub museum: Museum,
    pub modded: Modded,
}

impl Content {
    /// The built-in data, with each file replaced by its namesake in `overrides`, if any.
    pub fn load(overrides: Option<&Path>, check_drawing: CheckDrawing) -> Result<Self, FileError> {
        if let Some(folder) = overrides {
            refuse_unknown_files(folder)?;
        }
        let mut files = Files { overrides, modded: Modded::default() };
        let mut content = Self {
            rules: files.load("rules.ron")?,
            chapters: files.load("chapters.ron")?,
            templates: files.load("calls.ron")?,
            sequels: files.load("outcomes.ron")?,
            envelopes: files.load("envelopes.ron")?,
            places: files.load("places.ron")?,
            operatives: files.load("operatives.ron")?,
            campaign: files.load("campaign.ron")?,
            resumes: files.load("resumes.ron")?,
            characters: files.load("habits.ron")?,
            story: files.load("story.ron")?,
            portraits: Portraits::built_in(),
            museum: files.load("museum.ron")?,
            modded: files.modded.clone(),
        };
        content.validate().map_err(|cause| FileError::new(files.folder(), cause))?;
        // The built-in story just does without calls whose code or place a mod has taken away.
        if let Some(path) = files.replacement("story.ron") {
            content.check_story().map_err(|cause| FileError::new(&path, cause))?;
        }
        if let Some(folder) = files.replacement("portraits") {
            let mut portraits = Portraits::built_in();
            portraits.add_folder(&folder, &content.ids_of_everyone(), check_drawing)?;
            content.portraits = portraits;
        }
        if let Some(folder) = overrides {
            content.modded.add_fonts(folder)?;
        }
        Ok(content)
    }

    /// Whether its code is in play that night, and its place exists.
    pub fn can_deal(&self, beat: &Beat, chapter: usize) -> bool {
        self.has_template(&beat.code, chapter) && self.places.iter().any(|it| it.id() == beat.place)
    }

    fn has_template(&self, code: &str, chapter: usize) -> bool {
        self.templates.iter().any(|it| it.code == code && it.from_chapter <= chapter)
    }

    /// The story's people, the starters and the hires.
    pub fn ids_of_everyone(&self) -> Vec<&str> {
        let hires = self.resumes.iter().map(|resume| &resume.operative);
        let operatives = self.operatives.iter().chain(hires).map(Operative::id);
        self.story.people.iter().map(Person::id).chain(operatives).collect()
    }

    fn check_story(&self) -> Result<(), Invalid> {
        for (chapter, night) in (1..).zip(&self.story.nights) {
            for Beat { code, place, .. } in &night.calls {
                let is_dealt = self.has_template(code, chapter);
                ensure(is_dealt, format_args!("night {chapter} has no template {code:?}"))?;
                let exists = self.places.iter().any(|it| it.id() == place);
                ensure(exists, format_args!("there is no place {place:?}"))?;
            }
        }
        let everyone = self.ids_of_everyone();
        for id in self.story.names_used() {
            let cause = format_args!("{id:?} is not among the people or the operatives");
            ensure(everyone.contains(&id), cause)?;
        }
        Ok(())
    }

    /// With no mod, and read once.
    pub fn built_in() -> &'static Self {
        static CONTENT: std::sync::OnceLock<Content> = std::sync::OnceLock::new();
        CONTENT.get_or_init(|| Self::load(None, |_| Ok(())).expect("the built-in content is valid"))
    }
}

impl Validate for Content {
    /// What no one file can show by itself.
    fn validate(&self) -> Result<(), Invalid> {
        ensure(
            self.templates
                .iter()
                .any(|it| it.from_chapter == 1 && !it.is_follow_up(&self.templates)),
            "calls.ron has no template to deal in chapter 1",
        )?;
        Template::check_chains(&self.templates)?;
        Template::check_untils(&self.templates)?;
        self.rules.check_reach(&self.templates, &self.places)
    }
}

struct Files<'a> {
    overrides: Option<&'a Path>,
    modded: Modded,
}

impl Files<'_> {
    fn folder(&self) -> &Path {
        self.overrides.unwrap_or(Path::new("assets/data"))
    }

    fn replacement(&self, name: &str) -> Option<PathBuf> {
        Some(self.overrides?.join(name)).filter(|path| path.exists())
    }

    fn load<T: DeserializeOwned + Validate + Debug>(
        &mut self,
        name: &'static str,
    ) -> Result<T, FileError> {
        let (_, text) = BUILT_IN.iter().find(|file| file.0 == name).expect("listed in BUILT_IN");
        let built_in = datafile::parse(Path::new(name), text)?;
        let Some(path) = self.replacement(name) else { return Ok(built_in) };
        let text = datafile::read(&path)?;
        let replacement: T = datafile::parse(&path, &text)?;
        // By value, so that a file whose comments or layout alone differ is no mod.
        let values = format!("{replacement:?}");
        if values != format!("{built_in:?}") {
            self.modded.add_file(path.parent().unwrap_or(&path), name, &text, &values);
        }
        Ok(replacement)
    }
}

/// Every file that [`Content::load`] would read from a mod's folder, were it there.
pub fn files_of(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = BUILT_IN.iter().map(|(name, _)| folder.join(name)).collect();
    let portraits = folder.join("portraits").read_dir().into_iter().flatten().flatten();
    files.extend(portraits.map(|entry| entry.path()));
    files.extend(modded::font_files(folder));
    files
}

/// A misspelt file name would otherwise be ignored without a word.
fn refuse_unknown_files(folder: &Path) -> Result<(), FileError> {
    let unreadable = |error| FileError::new(folder, error);
    for entry in folder.read_dir().map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let holds_content =
            |folder: &Path| BUILT_IN.iter().any(|file| folder.join(file.0).exists());
        if holds_content(&path) && !holds_content(folder) {
            return Err(FileError::new(&path, "the content files lie here, one folder too deep"));
        }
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
