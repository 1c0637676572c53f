//! The story: who calls, what is said before and after each night, and how it can end.

mod aside;
mod check;
mod choice;
mod memory;
mod telling;

use serde::Deserialize;

pub use aside::{Ally, Aside, Cause, Help, MOST_HELPS};
pub use choice::{Choice, ChoiceTerms};
pub use memory::{Condition, Deeds, Handling, Headcount, Memory};
pub use telling::{Line, Telling};

use super::{Crossing, District, Stranded, Text, TimeOfDay};

pub const STORY_CALLS_A_NIGHT: usize = 4;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub people: Vec<Person>,
    #[serde(default)]
    pub proofs: Vec<Proof>,
    pub nights: Vec<Episode>,
    #[serde(default)]
    pub asides: Vec<Aside>,
    #[serde(default)]
    pub allies: Vec<Ally>,
    /// Those who are to be got out, in a chapter with an evacuation.
    #[serde(default)]
    pub stranded: Vec<Stranded>,
    /// The first whose conditions hold is played.
    pub endings: Vec<Ending>,
    /// Follows any ending. Of each list, the first whose conditions hold is told.
    #[serde(default)]
    pub epilogue: Vec<Vec<Passage>>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub id: Option<String>,
    pub name: String,
    pub role: String,
}

impl Person {
    /// What the story knows them by. It is the name unless one is given.
    pub fn id(&self) -> &str {
        self.id.as_deref().unwrap_or(&self.name)
    }

    pub fn surname(&self) -> &str {
        self.name.rsplit(' ').next().unwrap_or_default()
    }
}

/// What closing a story call puts in the case file.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Proof {
    pub call: String,
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Episode {
    pub view: Option<Vista>,
    pub briefing: Vec<Passage>,
    pub calls: Vec<Beat>,
    pub choice: Option<Choice>,
    /// The first whose conditions hold leads the morning's paper.
    #[serde(default)]
    pub headlines: Vec<Passage>,
    pub sunrise: Vec<Passage>,
    /// Played once the night has been met.
    #[serde(default)]
    pub scenes: Vec<Dialogue>,
}

/// The part of the city that a night or an ending is told against.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vista {
    pub at: Crossing,
    /// Against the title's view.
    pub zoom_pct: u32,
    pub dark: Option<District>,
    /// The sea wall has gone.
    #[serde(default)]
    pub flooded: bool,
}

/// A story call. Its code gives its skills, timer and pay.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beat {
    pub id: String,
    /// A person's id.
    pub caller: String,
    pub title: String,
    pub at: TimeOfDay,
    pub code: String,
    /// A place's id.
    pub place: String,
    /// For a side of a choice: what comes of letting it go.
    pub stake: Option<String>,
    /// Closing it sounds the flood siren.
    #[serde(default)]
    pub siren: bool,
    /// The first whose conditions hold is the case text.
    pub texts: Vec<Passage>,
    /// What the caller says afterwards.
    pub closed: Text,
    pub lost: Text,
}

/// A scene that is played a line at a time.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dialogue {
    pub title: String,
    pub lines: Vec<Passage>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ending {
    pub id: String,
    pub title: String,
    pub view: Option<Vista>,
    pub when: Vec<Condition>,
    pub passages: Vec<Passage>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passage {
    pub id: Option<String>,
    #[serde(default)]
    pub when: Vec<Condition>,
    /// The id of the person or operative who speaks it.
    pub who: Option<String>,
    /// It is shown as a typed card, over this signature.
    pub typed: Option<String>,
    pub text: String,
}

impl Story {
    pub fn person(&self, id: &str) -> Option<&Person> {
        self.people.iter().find(|person| person.id() == id)
    }

    /// Those whose calls landed in that chapter.
    pub fn asides_on(&self, chapter: usize, memory: &Memory) -> impl Iterator<Item = &Aside> {
        self.asides.iter().filter(move |aside| memory.asides.get(&aside.call.id) == Some(&chapter))
    }

    /// The episode's own, and then those of its asides.
    pub fn scenes_of(&self, chapter: usize, memory: &Memory) -> Vec<&Dialogue> {
        let of_asides = self.asides_on(chapter, memory).filter_map(|aside| aside.scene.as_ref());
        self.nights[chapter - 1].scenes.iter().chain(of_asides).collect()
    }

    pub fn ending(&self, memory: &Memory) -> &Ending {
        let reached = self.endings.iter().find(|ending| memory.holds_all(&ending.when));
        reached.expect("the last ending has no conditions")
    }
}

impl Episode {
    /// The two calls that the night's choice lies between.
    pub fn sides(&self) -> Option<[&Beat; 2]> {
        let (first, second) = &self.choice.as_ref()?.between;
        let call = |id: &String| self.calls.iter().find(|beat| beat.id == *id);
        Some([call(first)?, call(second)?])
    }

    pub fn is_a_bribe(&self, beat: &Beat) -> bool {
        self.choice.as_ref().is_some_and(|choice| {
            matches!(choice.terms, ChoiceTerms::Bribe { .. }) && choice.between.1 == beat.id
        })
    }
}
