//! What each version of the codes deals from. A released file is never edited.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::content::{Chapter, Envelope, Operative, Place, Rules, ScoreRules, Template};
use crate::sim::dispatch::{Kit, Rescue, Setup, StoryCall};

/// From version 1 on.
const FILES: &[&str] = &[
    include_str!("../../../../assets/night-codes/v1.ron"),
    include_str!("../../../../assets/night-codes/v2.ron"),
    include_str!("../../../../assets/night-codes/v3.ron"),
];
pub const LATEST_VERSION: usize = FILES.len();

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FrozenContent {
    pub score: ScoreRules,
    pub rules: Rules,
    pub places: Vec<Place>,
    pub templates: Vec<Template>,
    #[serde(default)]
    pub envelopes: Vec<Envelope>,
    /// Each template's texts are dealt in turn.
    #[serde(default)]
    pub texts_in_turn: bool,
    pub staff: Vec<Operative>,
    /// The wire, and then each chapter.
    pub nights: Vec<FrozenNight>,
    /// If there are any, the date picks one of each in place of the wire's own. Their counts are
    /// different primes, so that no two days running share either.
    #[serde(default)]
    pub wire_crews: Vec<Crew>,
    #[serde(default)]
    pub wire_chapters: Vec<WireChapter>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crew {
    /// Positions in the staff.
    pub roster: Vec<usize>,
    pub kits: Vec<Kit>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WireChapter {
    /// It has the kinds of call that the chapter of this number has.
    pub number: usize,
    pub chapter: Chapter,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FrozenNight {
    pub number: usize,
    pub heat: u32,
    pub chapter: Chapter,
    /// Positions in the staff.
    pub roster: Vec<usize>,
    pub kits: Vec<Kit>,
    pub story: Vec<StoryCall>,
    #[serde(default)]
    pub rescues: Vec<Rescue>,
}

impl FrozenContent {
    pub fn of(version: usize) -> &'static Self {
        static PARSED: [OnceLock<FrozenContent>; LATEST_VERSION] =
            [const { OnceLock::new() }; LATEST_VERSION];
        PARSED[version - 1].get_or_init(|| {
            datafile::deserialize(Path::new("night-codes"), FILES[version - 1])
                .expect("the frozen content is valid")
        })
    }

    /// `index` is a position in `nights`.
    pub fn setup(&self, index: usize, seed: u64) -> Setup {
        let night = &self.nights[index];
        let is_the_wire = index == 0;
        let (roster, kits) = match of_the_day(&self.wire_crews, seed).filter(|_| is_the_wire) {
            Some(Crew { roster, kits }) => (roster, kits),
            None => (&night.roster, &night.kits),
        };
        let (number, chapter) = match of_the_day(&self.wire_chapters, seed).filter(|_| is_the_wire)
        {
            Some(WireChapter { number, chapter }) => (*number, chapter),
            None => (night.number, &night.chapter),
        };

        Setup {
            seed,
            number,
            heat: night.heat,
            on_notice: false,
            favors: 0,
            chapter: chapter.clone(),
            rules: self.rules.clone(),
            roster: roster.iter().map(|&who| self.staff[who].clone()).collect(),
            kits: kits.clone(),
            templates: Template::in_play(&self.templates, number),
            envelopes: chapter.envelopes_from(&self.envelopes),
            places: self.places.clone(),
            story: night.story.clone(),
            rescues: night.rescues.clone(),
            helps: Vec::new(),
            heard: self.texts_in_turn.then(BTreeSet::new),
            content_mod: None,
            is_dealt_for_hard: false,
            house: Vec::new(),
            run_night: None,
        }
    }
}

fn of_the_day<T>(choices: &[T], date: u64) -> Option<&T> {
    choices.get(date.checked_rem(choices.len() as u64)? as usize)
}
