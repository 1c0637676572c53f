//! The game's data: RON schemas, their validation and the built-in copy.

mod calls;
mod campaign;
mod card;
mod chapter;
mod difficulty;
mod envelope;
mod evacuation;
mod habit;
mod mod_files;
mod modded;
mod museum;
mod operative;
mod place;
mod plan;
mod portraits;
mod rules;
mod run;
mod sequel;
mod skill;
mod stand_ins;
mod story;
mod text;
mod voices;
mod week;

use std::fmt::Debug;
use std::path::Path;

use datafile::bundle::Bundle;
use datafile::{FileError, Invalid, Validate, ensure};
use serde::de::DeserializeOwned;

pub use calls::{MAX_PAY, Template};
pub use campaign::{CampaignRules, Perk, PerkStat, Resume, ScoreRules};
pub use card::{CLAUSES_A_CARD, Card, Change, Clause, MOST_CLAUSES, MOST_TIERS, Trick};
pub use chapter::{
    Bunches, CHAPTERS, Chapter, Lights, RisingWater, Spells, Target, TimeOfDay, Wrinkle,
};
pub use difficulty::{Assist, Assists, Difficulty, Leeway};
pub use envelope::Envelope;
pub use evacuation::{Evacuation, MOST_RESCUES, Stranded};
pub use habit::{Character, Count, Effect, HABITS_EACH, Habit, Occasion, Work};
pub use mod_files::{files_of, is_a_mod};
pub use modded::{ModMark, Modded};
pub use museum::Museum;
pub use operative::{DESKS, Operative};
pub use place::{BLOCKS, Crossing, District, HQ, Place, Premises};
pub use plan::{Entry, Plan, Tile};
pub use portraits::{CheckDrawing, GUARD, Portraits, WAXWORK};
pub use rules::{HeatRules, MAX_HEAT, Rules};
pub use run::{Crew, MOST_CREWS, MOST_RANKS, OFFERED, Prices, RUN_NIGHTS, RunRules};
pub use sequel::{Brief, Sequel};
pub use skill::{MAX_RATING, Ratings, Skill};
pub use story::{
    Ally, Aside, Beat, Cause, ChoiceTerms, Deeds, Dialogue, Ending, Episode, Handling, Headcount,
    Help, Line, MOST_HELPS, Memory, Person, Proof, STORY_CALLS_A_NIGHT, Story, Telling, Vista,
};
pub use text::Text;
pub use voices::Recording;
pub use week::{
    Battery, Building, Exhibit, Footfall, Hangings, Locks, Look, Rgb, RobberKind, Week,
};

use mod_files::ModFiles;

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
    "run.ron",
    "museum.ron",
    "week.ron"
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
    pub run: RunRules,
    pub portraits: Portraits,
    pub museum: Museum,
    pub week: Week,
    pub modded: Modded,
}

impl Content {
    /// The built-in data, with each file replaced by its namesake in the mod, if any.
    pub fn load(bundle: Option<Bundle>, check_drawing: CheckDrawing) -> Result<Self, FileError> {
        let of_the_mod = bundle.map(ModFiles::of).transpose()?;
        let mut files = Files { of_the_mod, modded: Modded::default() };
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
            run: files.load("run.ron")?,
            portraits: Portraits::built_in(),
            museum: files.load("museum.ron")?,
            week: files.load("week.ron")?,
            modded: files.modded.clone(),
        };
        let Some(mut of_the_mod) = files.of_the_mod else {
            content.validate().map_err(|cause| FileError::new(Path::new("assets/data"), cause))?;
            return Ok(content);
        };
        content.validate().map_err(|cause| FileError::new(&of_the_mod.path_of(""), cause))?;
        if let Some(name) = of_the_mod.find("story.ron") {
            content.check_story().map_err(|it| FileError::new(&of_the_mod.path_of(&name), it))?;
        } else {
            content.give_the_story_stand_ins();
        }
        // The built-in crews just do without people whom a mod has taken away.
        if let Some(name) = of_the_mod.find("run.ron") {
            content.check_crews().map_err(|it| FileError::new(&of_the_mod.path_of(&name), it))?;
        }
        let mut portraits = Portraits::built_in();
        content.modded.has_portraits =
            portraits.add_from(&mut of_the_mod, &content.ids_of_drawings(), check_drawing)?;
        if let Some(name) = of_the_mod.find("week.ron")
            && let Some(missing) = content.week.drawings().find(|id| portraits.file(id).is_none())
        {
            let cause =
                format_args!("there is no drawing {missing:?}, built in or under portraits");
            return Err(FileError::new(&of_the_mod.path_of(&name), cause));
        }
        content.portraits = portraits;
        content.modded.add_fonts(&mut of_the_mod)?;
        content.modded.ignored = of_the_mod.ignored();
        Ok(content)
    }

    /// How a case with this text came out.
    pub fn brief(&self, case: &Text, is_closed: bool) -> Option<&Brief> {
        let id = case.id()?;
        let sequel = self.sequels.iter().find(|sequel| sequel.case == id)?;
        Some(if is_closed { &sequel.closed } else { &sequel.lost })
    }

    /// Whether it is in play that night.
    pub fn has_template(&self, code: &str, chapter: usize) -> bool {
        stand_ins::is_in_play(code, &self.templates, chapter)
    }

    /// The story's people, the starters and the hires.
    pub fn ids_of_everyone(&self) -> Vec<&str> {
        let operatives = self.all_operatives().map(Operative::id);
        self.story.people.iter().map(Person::id).chain(operatives).collect()
    }

    /// Everyone, a run's crews and cards, and the museum's figures.
    fn ids_of_drawings(&self) -> Vec<&str> {
        let mut ids = self.ids_of_everyone();
        ids.extend(self.run.cards().map(|card| card.name.as_str()));
        ids.extend(self.run.crews.iter().map(|crew| crew.name.as_str()));
        ids.extend(self.week.drawings().chain([GUARD, WAXWORK]));
        ids
    }

    /// The starters and the hires.
    pub fn all_operatives(&self) -> impl Iterator<Item = &Operative> {
        self.operatives.iter().chain(self.resumes.iter().map(|resume| &resume.operative))
    }

    fn check_crews(&self) -> Result<(), Invalid> {
        for Crew { id, members, .. } in &self.run.crews {
            for member in members {
                let exists = self.all_operatives().any(|operative| operative.id() == member);
                ensure(
                    exists,
                    format_args!("the crew {id:?} has {member:?}, who is no operative"),
                )?;
            }
        }
        Ok(())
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
        let of_asides = self.story.asides.iter().map(|aside| &aside.call.place);
        for place in of_asides.chain(self.story.stranded.iter().map(|it| &it.place)) {
            let exists = self.places.iter().any(|it| it.id() == place);
            ensure(exists, format_args!("there is no place {place:?}"))?;
        }
        for Beat { code, .. } in self.story.asides.iter().map(|aside| &aside.call) {
            let is_known = self.has_template(code, CHAPTERS)
                || self.envelopes.iter().any(|envelope| envelope.job.code == *code);
            ensure(is_known, format_args!("no template or envelope has the code {code:?}"))?;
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

struct Files {
    of_the_mod: Option<ModFiles>,
    modded: Modded,
}

impl Files {
    fn load<T: DeserializeOwned + Validate + Debug>(
        &mut self,
        name: &'static str,
    ) -> Result<T, FileError> {
        let (_, text) = BUILT_IN.iter().find(|file| file.0 == name).expect("listed in BUILT_IN");
        let built_in = datafile::parse(Path::new(name), text)?;
        let Some(of_the_mod) = &mut self.of_the_mod else { return Ok(built_in) };
        let Some(spelling) = of_the_mod.find(name) else { return Ok(built_in) };
        let text = of_the_mod.text(&spelling, datafile::MAX_BYTES)?;
        let replacement: T = datafile::parse(&of_the_mod.path_of(&spelling), &text)?;
        // By value, so that a file whose comments or layout alone differ is no mod.
        let values = format!("{replacement:?}");
        if values != format!("{built_in:?}") {
            self.modded.add_file(&of_the_mod.name(), name, &text, &values);
        }
        Ok(replacement)
    }
}
