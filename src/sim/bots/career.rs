//! A bot's whole campaign, and the reference agency that the ladder starts each chapter from.

use super::{Bot, PacedBot, Played, Shopper};
use crate::content::{CHAPTERS, Content};
use crate::sim::campaign::Agency;
use crate::sim::dispatch::{Event, Night};

/// A bot gives up at the miss after this many.
const MAX_RETRIES: u32 = 3;
/// The reference is the median of the `planner` campaigns on seeds 1 to this.
const REFERENCE_CAMPAIGNS: u64 = 15;

/// Clear of the seeds that the ladder is measured on.
const TRIAL_SEEDS: std::ops::Range<u64> = 1_000_000..1_000_008;

pub struct Career {
    /// As the last night left it.
    pub agency: Agency,
    pub nights: Vec<Played>,
    pub retries: u32,
    pub is_finished: bool,
}

impl PacedBot {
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
            let setup = career.agency.setup(content, career.agency.night_seed());
            let played = self.play_until(setup.into(), |night, events| {
                watch(night, events);
                false
            });
            let met = played.night.tally().met;
            career.agency.settle(content, &played.night);
            Shopper::new(&mut career.agency, content).shop();
            career.is_finished = met && played.night.setup.number == last_chapter;
            career.nights.push(played);
            if career.is_finished || (!met && career.retries == MAX_RETRIES) {
                return career;
            }
            career.retries += u32::from(!met);
        }
    }
}

/// The roster, kit and heat of a median `planner` campaign going into `chapter`: the staff that
/// does middling well at that night, and the median heat. `None` if there is no such chapter.
pub fn reference(content: &Content, chapter: usize) -> Option<Agency> {
    if !(2..=CHAPTERS).contains(&chapter) {
        return (chapter == 1).then(|| Agency::new(content, 1));
    }
    let campaign = |seed| {
        Bot::Planner.at_its_own_pace().play_campaign(content, seed, chapter - 1, |_, _| {}).agency
    };
    let mut agencies: Vec<_> = (1..=REFERENCE_CAMPAIGNS).map(campaign).collect();
    let middle = agencies.len() / 2;
    agencies.sort_by_key(|agency| agency.heat);
    let heat = agencies[middle].heat;
    agencies.iter_mut().for_each(|agency| (agency.chapter, agency.heat) = (chapter, heat));
    // By trial, because what an agency has earned says little about whom it was able to hire.
    agencies.sort_by_cached_key(|agency| {
        let trials = TRIAL_SEEDS.map(|seed| Bot::Steady.play(agency.setup(content, seed).into()));
        trials.map(|played| played.night.tally().clean).sum::<u32>()
    });
    Some(agencies.swap_remove(middle))
}
