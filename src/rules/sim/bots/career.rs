//! A bot's whole campaign.

use super::{PacedBot, Played, Shopper};
use crate::content::Content;
use crate::sim::campaign::Agency;
use crate::sim::dispatch::{Event, Night};

/// A bot gives up at the miss after this many.
const MAX_RETRIES: u32 = 3;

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
            Shopper::new(&mut career.agency, content).shunning(self.shuns).shop();
            career.is_finished = met && played.night.setup.number == last_chapter;
            career.nights.push(played);
            if career.is_finished || (!met && career.retries == MAX_RETRIES) {
                return career;
            }
            career.retries += u32::from(!met);
        }
    }
}
