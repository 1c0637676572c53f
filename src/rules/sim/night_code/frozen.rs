//! What each version of the codes deals from. A released file is never edited.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::content::{Chapter, Envelope, Operative, Place, Rules, ScoreRules, Template};
use crate::sim::dispatch::{Kit, Setup, StoryCall};

/// From version 1 on.
const FILES: &[&str] = &[
    include_str!("../../../../assets/night-codes/v1.ron"),
    include_str!("../../../../assets/night-codes/v2.ron"),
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

        Setup {
            seed,
            number: night.number,
            heat: night.heat,
            on_notice: false,
            favors: 0,
            chapter: night.chapter.clone(),
            rules: self.rules.clone(),
            roster: night.roster.iter().map(|&who| self.staff[who].clone()).collect(),
            kits: night.kits.clone(),
            templates: Template::in_play(&self.templates, night.number),
            envelopes: night.chapter.envelopes_from(&self.envelopes),
            places: self.places.clone(),
            story: night.story.clone(),
            heard: self.texts_in_turn.then(BTreeSet::new),
            content_mod: None,
            is_dealt_for_hard: false,
        }
    }
}
