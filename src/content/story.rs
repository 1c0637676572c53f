//! The story: who calls, what is said before and after each night, and how it can end.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::{CHAPTERS, Text, TimeOfDay};
use crate::datafile::{Invalid, Validate, ensure, line, within};

pub const STORY_CALLS_A_NIGHT: usize = 3;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub people: Vec<Person>,
    pub nights: Vec<Episode>,
    /// The first whose conditions hold is played.
    pub endings: Vec<Ending>,
}

#[derive(Clone, Debug, Deserialize)]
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
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Episode {
    pub briefing: Vec<Passage>,
    pub calls: Vec<Beat>,
    pub sunrise: Vec<Passage>,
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
    /// The first whose conditions hold is the case text.
    pub texts: Vec<Passage>,
    /// What the caller says afterwards.
    pub closed: Text,
    pub lost: Text,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ending {
    pub id: String,
    pub title: String,
    pub when: Vec<Condition>,
    pub passages: Vec<Passage>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passage {
    pub id: Option<String>,
    #[serde(default)]
    pub when: Vec<Condition>,
    /// The id of the person who speaks it.
    pub who: Option<String>,
    pub text: String,
}

#[derive(Clone, Debug, Deserialize)]
pub enum Condition {
    Closed(String),
    /// Anything but closed.
    Lost(String),
    AtLeast(usize, Vec<String>),
}

/// The ids of the story calls that were closed.
pub type Deeds = BTreeSet<String>;

impl Condition {
    fn holds(&self, deeds: &Deeds) -> bool {
        let closed = self.ids().iter().filter(|id| deeds.contains(*id)).count();
        match self {
            Self::Closed(_) => closed == 1,
            Self::Lost(_) => closed == 0,
            Self::AtLeast(wanted, _) => closed >= *wanted,
        }
    }

    fn ids(&self) -> &[String] {
        match self {
            Self::Closed(id) | Self::Lost(id) => std::slice::from_ref(id),
            Self::AtLeast(_, ids) => ids,
        }
    }
}

impl Passage {
    pub fn to_text(&self) -> Text {
        match self.id.clone() {
            Some(id) => Text::WithId { id, text: self.text.clone() },
            None => Text::Bare(self.text.clone()),
        }
    }

    /// Those of `passages` whose conditions hold.
    pub fn told<'a>(passages: &'a [Self], deeds: &Deeds) -> impl Iterator<Item = &'a Self> {
        passages.iter().filter(|passage| passage.when.iter().all(|it| it.holds(deeds)))
    }
}

impl Story {
    pub fn ending(&self, deeds: &Deeds) -> &Ending {
        let reached = |ending: &&Ending| ending.when.iter().all(|it| it.holds(deeds));
        self.endings.iter().find(reached).expect("the last ending has no conditions")
    }

    pub fn person(&self, id: &str) -> Option<&Person> {
        self.people.iter().find(|person| person.id() == id)
    }

    /// Every call closed, none closed, and then a fixed spread of mixtures.
    #[cfg(test)]
    pub fn sample_paths(&self) -> impl Iterator<Item = Deeds> {
        let mixed = (1..400u64).map(|index| {
            let bits = index.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (bits | bits >> 24) >> 12
        });
        [u64::MAX, 0].into_iter().chain(mixed).map(|closed| {
            let calls = self.nights.iter().flat_map(|night| &night.calls).enumerate();
            calls
                .filter(|(bit, _)| closed >> bit & 1 == 1)
                .map(|(_, call)| call.id.clone())
                .collect()
        })
    }

    fn check_person(&self, id: &str) -> Result<(), Invalid> {
        ensure(self.person(id).is_some(), format_args!("{id:?} is not among the people"))
    }

    /// `past` holds the calls that have been played by the time these are shown.
    fn check_passages(
        &self,
        passages: &[Passage],
        past: &Deeds,
        max_chars: usize,
    ) -> Result<(), Invalid> {
        passages.iter().try_for_each(|Passage { when, who, text, .. }| {
            check_conditions(when, past)?;
            who.iter().try_for_each(|id| self.check_person(id))?;
            line("text", text, max_chars)
        })
    }

    fn check_beat(&self, beat: &Beat, past: &Deeds) -> Result<(), Invalid> {
        self.check_person(&beat.caller)?;
        line("title", &beat.title, 20)?;
        line("closed", beat.closed.words(), 60)?;
        line("lost", beat.lost.words(), 60)?;
        beat.at.check("at")?;
        let has_default = beat.texts.last().is_some_and(|text| text.when.is_empty());
        ensure(has_default, format_args!("the last text of {:?} must have no `when`", beat.id))?;
        self.check_passages(&beat.texts, past, 200)
    }
}

fn check_conditions(conditions: &[Condition], past: &Deeds) -> Result<(), Invalid> {
    conditions.iter().flat_map(Condition::ids).try_for_each(|id| {
        ensure(
            past.contains(id),
            format_args!("a condition names {id:?}, which is no earlier call"),
        )
    })
}

impl Validate for Story {
    fn validate(&self) -> Result<(), Invalid> {
        for Person { name, role, .. } in &self.people {
            line("name", name, 16)?;
            line("role", role, 32)?;
        }
        within("the number of nights", self.nights.len(), CHAPTERS..=CHAPTERS)?;
        let mut past = Deeds::new();
        for Episode { briefing, calls, sunrise } in &self.nights {
            self.check_passages(briefing, &past, 220)?;
            within("the number of calls in a night", calls.len(), 0..=STORY_CALLS_A_NIGHT)?;
            let in_order = calls.is_sorted_by_key(|beat| beat.at.minutes_on_shift());
            ensure(in_order, "a night's calls must be in order of time")?;
            calls.iter().try_for_each(|beat| self.check_beat(beat, &past))?;
            for Beat { id, .. } in calls {
                ensure(past.insert(id.clone()), format_args!("{id:?} is listed twice"))?;
            }
            self.check_passages(sunrise, &past, 220)?;
        }
        for Ending { title, when, passages, .. } in &self.endings {
            line("title", title, 20)?;
            check_conditions(when, &past)?;
            self.check_passages(passages, &past, 220)?;
        }
        let has_default = self.endings.last().is_some_and(|ending| ending.when.is_empty());
        ensure(has_default, "the last ending must have `when: []`")
    }
}
