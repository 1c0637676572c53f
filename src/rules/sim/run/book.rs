//! The content that a run is played from: a mod's, or a frozen version of the built-in.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::content::{Character, Content, Envelope, Operative, Place, Rules, RunRules, Template};
use crate::sim::night_code::FrozenContent;

/// From version 1 on.
const FILES: &[&str] = &[include_str!("../../../../assets/run-codes/v1.ron")];
pub const LATEST_VERSION: usize = FILES.len();

pub struct Book<'a> {
    pub run: &'a RunRules,
    pub rules: &'a Rules,
    pub templates: &'a [Template],
    pub envelopes: &'a [Envelope],
    pub places: &'a [Place],
    pub characters: &'a [Character],
    pub operatives: Vec<&'a Operative>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FrozenRuns {
    /// The version of the night codes whose calls, places and operatives it has.
    pub night_codes: usize,
    pub characters: Vec<Character>,
    pub run: RunRules,
}

impl<'a> Book<'a> {
    /// With no version, it is the content in use.
    pub fn of(version: Option<usize>, content: &'a Content) -> Self {
        let Some(version) = version else {
            return Self {
                run: &content.run,
                rules: &content.rules,
                templates: &content.templates,
                envelopes: &content.envelopes,
                places: &content.places,
                characters: &content.characters,
                operatives: content.all_operatives().collect(),
            };
        };
        let FrozenRuns { night_codes, characters, run } = FrozenRuns::of(version);
        let FrozenContent { rules, templates, envelopes, places, staff, .. } =
            FrozenContent::of(*night_codes);
        Self {
            run,
            rules,
            templates,
            envelopes,
            places,
            characters,
            operatives: staff.iter().collect(),
        }
    }

    /// Its `run` alone.
    pub fn rules_of(version: Option<usize>, content: &Content) -> &RunRules {
        version.map_or(&content.run, |version| &FrozenRuns::of(version).run)
    }

    /// The one that a new run is played from. Under a mod there is none, and so no code.
    pub fn version_for(content: &Content) -> Option<usize> {
        content.modded.nights.is_none().then_some(LATEST_VERSION)
    }

    pub fn character(&self, id: &str) -> Option<&'a Character> {
        self.characters.iter().find(|character| character.operative == id)
    }
}

impl FrozenRuns {
    pub fn of(version: usize) -> &'static Self {
        static PARSED: [OnceLock<FrozenRuns>; LATEST_VERSION] =
            [const { OnceLock::new() }; LATEST_VERSION];
        PARSED[version - 1].get_or_init(|| {
            datafile::deserialize("run-codes".as_ref(), FILES[version - 1])
                .expect("a test reads it")
        })
    }
}
