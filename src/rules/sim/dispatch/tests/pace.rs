//! How fast a night asks things of the player, and what it can be expected to ask.

use super::*;
use crate::content::{CHAPTERS, District, HQ, Skill};
use crate::sim::bots::Bot;
use crate::sim::streets::Distances;

#[test]
fn no_night_is_faster_than_a_call_in_nine_seconds_and_each_target_is_tighter() {
    let chapters = &Content::built_in().chapters;
    assert!(chapters.iter().all(|chapter| chapter.gap_s.0.min(chapter.gap_s.1) >= 9));
    let (long_night, others) = chapters.split_last().unwrap();
    assert_eq!(long_night.target, None);
    for [one, next] in others.array_windows() {
        let (one, next) = (one.target.unwrap(), next.target.unwrap());
        assert!(next.take > one.take && next.heat_under <= one.heat_under);
    }
}

#[test]
fn nothing_lands_for_twelve_seconds_after_a_story_call() {
    for (number, seed) in (2..=CHAPTERS).flat_map(|number| (1..=10).map(move |it| (number, it))) {
        let night = Bot::Green.play(chapter(number, seed).into()).night;
        let calls = || night.settled.iter().map(|settled| &settled.call);
        assert!(calls().any(|call| night.story(call).is_some()));
        for story in calls().filter(|call| night.story(call).is_some()) {
            let quiet = story.landed + 1..story.landed + seconds(12);
            assert!(
                calls().all(|call| !quiet.contains(&call.landed)),
                "night {number} seed {seed}"
            );
        }
    }
}

#[test]
fn the_water_takes_the_bottoms_for_good_and_cuts_nothing_off() {
    for seed in 1..=20 {
        let setup = chapter(7, seed);
        let floods = weather::deal_floods(&setup);
        let lasting: Vec<_> = floods.iter().filter(|flood| flood.until == Tick::MAX).collect();
        assert!(lasting.len() >= 8 && lasting.is_sorted_by(|one, next| one.from < next.from));
        for flood in lasting {
            assert!(flood.place.ends().iter().any(|&end| District::Bottoms.contains(end)));
        }
        for flood in &floods {
            assert!(
                Distances::to(HQ, weather::closures_at(&floods, flood.from)).reaches_everywhere()
            );
        }
    }
}

#[test]
fn the_forecast_is_near_the_mean_of_what_is_dealt() {
    const SEEDS: u32 = 100;
    for number in 2..=CHAPTERS {
        let setups: Vec<_> = (0..SEEDS).map(|seed| chapter(number, seed.into())).collect();
        let demand = Demand::new(&setups[0].templates, number, &setups[0].chapter);
        for skill in Skill::ALL {
            let mut dealt = 0;
            for setup in &setups {
                for call in deal::deal(setup, &[]) {
                    let is_ordinary =
                        !matches!(call.origin, Origin::Envelope { .. } | Origin::Rescue { .. });
                    dealt += u32::from(
                        is_ordinary && setup.template_at(call.template).required.contains(&skill),
                    );
                }
            }
            let (mean, forecast) = (dealt / SEEDS, demand.calls_needing(skill));
            assert!(mean.abs_diff(forecast) <= 2, "night {number} {skill}: {forecast} for {mean}");
        }
    }
}
