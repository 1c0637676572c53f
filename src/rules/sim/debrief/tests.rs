use proptest::prelude::*;

use super::*;
use crate::content::Content;
use crate::sim::bots::{Bot, Played};
use crate::sim::campaign::Agency;

fn reviewed(bot: Bot, chapter: usize, seed: u64) -> (Review, Night) {
    let content = Content::built_in();
    let Played { night, tape } =
        bot.play(Agency { chapter, ..Agency::new(content, 0) }.setup(content, seed).into());
    let mut review = Review::new(tape, &night);
    while review.lessons().is_none() {
        review.run(10_000);
    }
    (review, night)
}

#[test]
fn a_careless_night_has_lessons_and_the_timeline_matches_it() {
    let (review, night) = reviewed(Bot::Careless, 2, 1);
    assert!((1..=3).contains(&review.lessons().unwrap().len()));
    let (tally, timeline) = (night.tally(), &review.timeline);
    let clean = timeline
        .lanes
        .iter()
        .flatten()
        .filter(|it| it.activity == Activity::Working { is_clean: true });
    let closed_clean = night.settled.iter().filter(|it| it.outcome.is_clean()).count();
    let cut_short = night.settled.iter().filter(|it| it.at == night.now).count();
    assert!((closed_clean..=closed_clean + cut_short).contains(&clean.count()));
    assert_eq!(timeline.losses.len() as u32, tally.lost);
    assert_eq!(timeline.heat.last(), Some(&(night.now, night.heat)));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(14))]

    #[test]
    fn every_lesson_replays_to_its_stated_gain(seed: u64, chapter in 1..=7_usize, bot in 0..7_usize) {
        let (review, night) = reviewed(Bot::ALL[bot], chapter, seed);
        for Lesson { idea, before, after, tape } in review.lessons().unwrap() {
            let written = Tape::parse("lesson.ron".as_ref(), &tape.to_text()).unwrap();
            prop_assert_eq!((written.verify().unwrap().tally(), night.tally()), (*after, *before));
            let has_saved_more = after.rescued > before.rescued;
            prop_assert!(has_saved_more || after.take > before.take || after.clean > before.clean || after.heat < before.heat);
            // It is the player's own night up to that order.
            prop_assert!(tape.orders.contains(&(idea.at, idea.order)));
            prop_assert_eq!(tape.state_at(idea.at).unwrap().hash(), review.night_at(idea.at).hash());
        }
    }
}
