//! A seeded sample of the balance, with bounds wide enough for so few nights. `tools/balance` holds
//! the true ones.

use super::*;
use crate::content::{CHAPTERS, Content};

const SEEDS: u64 = 20;

/// Out of [`SEEDS`].
fn nights_met(bot: Bot, chapter: usize) -> u64 {
    let content = Content::built_in();
    let setup = |seed| reference(content, chapter, seed).unwrap().setup(content, seed);
    let is_met = |&seed: &u64| bot.play(setup(seed).into()).night.tally().met;
    (1..=SEEDS).filter(is_met).count() as u64
}

#[test]
fn the_first_nights_forgive_a_beginner_and_the_later_ones_take_planning() {
    assert!(nights_met(Bot::Careless, 1) >= SEEDS * 6 / 10);
    assert!(nights_met(Bot::Green, 2) >= SEEDS * 4 / 10);
    for chapter in 1..=CHAPTERS {
        assert_eq!(nights_met(Bot::Idle, chapter), 0, "night {chapter}");
        assert!(nights_met(Bot::Planner, chapter) >= SEEDS * 7 / 10, "night {chapter}");
    }
    for chapter in 3..CHAPTERS {
        assert!(nights_met(Bot::Reader, chapter) >= SEEDS * 4 / 10, "night {chapter}");
        for lazy in [Bot::Green, Bot::Greedy] {
            assert!(nights_met(lazy, chapter) <= SEEDS * 11 / 20, "{lazy:?} on night {chapter}");
        }
    }
}

#[test]
fn planner_finishes_most_campaigns() {
    let planner = Bot::Planner.at_its_own_pace();
    let play = |seed| planner.play_campaign(Content::built_in(), seed, CHAPTERS, |_, _| {});
    assert!((1..=8).map(play).filter(|career| career.is_finished).count() >= 6);
}
