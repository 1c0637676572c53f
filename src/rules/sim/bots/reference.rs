//! The agencies that the ladder and practice nights start each chapter from.

use std::sync::OnceLock;

use super::{Bot, Shopper};
use crate::content::{CHAPTERS, Content};
use crate::sim::campaign::Agency;

/// Each seed starts from one of this many campaigns, so that the ladder hangs on no lucky one.
const CAMPAIGNS: usize = 20;
/// Clear of the seeds that the ladder is measured on.
const FIRST_SEED: u64 = 1_000_000;
/// After this many misses of one night, a campaign goes on to the next regardless.
const TRIES: usize = 3;

/// Each is worked out when it is first wanted, which takes a fraction of a second.
#[derive(Default)]
pub struct References([[OnceLock<Agency>; CHAPTERS]; CAMPAIGNS]);

impl References {
    /// A `reader` campaign going into `chapter`. `None` if there is no such chapter.
    pub fn get(&self, content: &Content, chapter: usize, seed: u64) -> Option<&Agency> {
        let campaign = (seed % CAMPAIGNS as u64) as usize;
        let place = self.0[campaign].get(chapter.checked_sub(1)?)?;
        Some(place.get_or_init(|| match self.get(content, chapter - 1, seed) {
            Some(before) => after_a_night(before.clone(), content),
            None => Agency::new(content, FIRST_SEED + campaign as u64),
        }))
    }
}

/// For one night. Keep a [`References`] to play many under a mod.
pub fn reference(content: &Content, chapter: usize, seed: u64) -> Option<Agency> {
    static BUILT_IN: OnceLock<References> = OnceLock::new();
    let of_a_mod = References::default();
    let references = if content.modded.nights.is_none() {
        BUILT_IN.get_or_init(Default::default)
    } else {
        &of_a_mod
    };
    references.get(content, chapter, seed).cloned()
}

fn after_a_night(mut agency: Agency, content: &Content) -> Agency {
    let next = agency.chapter + 1;
    for tries in 1.. {
        let played = Bot::Reader.play(agency.setup(content, agency.night_seed()).into());
        agency.settle(content, &played.night);
        if tries == TRIES && agency.chapter < next {
            agency.open_the_next_chapter(content);
        }
        Shopper::new(&mut agency, content).shop();
        if agency.chapter == next {
            break;
        }
    }
    agency
}
