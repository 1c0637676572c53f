mod asides;
mod books;
mod fair_seed;
mod staff;
mod store;
mod story;

use super::*;
use crate::content::Content;
use crate::sim::bots::Bot;
use crate::sim::dispatch::Night;

fn content() -> &'static Content {
    Content::built_in()
}

fn agency(chapter: usize) -> Agency {
    Agency { chapter, ..Agency::new(content(), 1) }
}

fn work(agency: &Agency, bot: Bot, seed: u64) -> Night {
    bot.play(agency.setup(content(), seed).into()).night
}
