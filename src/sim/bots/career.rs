//! A bot's whole campaign, and the reference agency that the ladder starts each chapter from.

use super::{Bot, Played, Shopper};
use crate::content::{CHAPTERS, Content};
use crate::sim::campaign::Agency;
use crate::sim::dispatch::{Event, Night};

/// A bot gives up at the miss after this many.
const MAX_RETRIES: u32 = 3;
/// The reference is the median of the `planner` campaigns on seeds 1 to this.
const REFERENCE_CAMPAIGNS: u64 = 15;

pub struct Career {
    /// As the last night left it.
    pub agency: Agency,
    /// Every night worked, with the agency that went into it.
    pub nights: Vec<(Agency, Played)>,
    pub retries: u32,
    pub is_finished: bool,
}

impl Bot {
    /// Works and shops until `last_chapter` is met. After a miss it carries on to a new seed,
    /// since it would only play the same one the same way.
    pub fn play_campaign(
        self,
        content: &Content,
        seed: u64,
        last_chapter: usize,
        mut watch: impl FnMut(&Night, &[Event]),
    ) -> Career {
        let agency = Agency::new(content, seed);
        let mut career = Career { agency, nights: Vec::new(), retries: 0, is_finished: false };
        loop {
            let dusk = career.agency.clone();
            let setup = dusk.setup(content, dusk.night_seed());
            let played = self.play_until(setup.into(), |night, events| {
                watch(night, events);
                false
            });
            let met = played.night.tally().met;
            career.agency.settle(content, &played.night);
            Shopper::new(&mut career.agency, content).shop();
            career.is_finished = met && dusk.chapter == last_chapter;
            career.nights.push((dusk, played));
            if career.is_finished || (!met && career.retries == MAX_RETRIES) {
                return career;
            }
            career.retries += u32::from(!met);
        }
    }
}

/// The roster, kit and heat of a median `planner` campaign going into `chapter`: the staff of the
/// one that has earned the median, and the median heat. `None` if there is no such chapter.
pub fn reference(content: &Content, chapter: usize) -> Option<Agency> {
    if !(2..=CHAPTERS).contains(&chapter) {
        return (chapter == 1).then(|| Agency::new(content, 1));
    }
    let mut careers: Vec<_> = (1..=REFERENCE_CAMPAIGNS)
        .map(|seed| Bot::Planner.play_campaign(content, seed, chapter - 1, |_, _| {}))
        .collect();
    let middle = careers.len() / 2;
    careers.sort_by_key(|career| career.agency.heat);
    let heat = careers[middle].agency.heat;
    careers.sort_by_cached_key(|career| {
        let takes = career.nights.iter().map(|(_, played)| played.night.tally());
        takes.filter(|tally| tally.met).map(|tally| tally.take).sum::<u32>()
    });
    Some(Agency { chapter, heat, ..careers.swap_remove(middle).agency })
}
