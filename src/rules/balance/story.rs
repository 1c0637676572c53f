//! What 200 campaigns make of the story and of the deck.

use std::collections::{BTreeMap, BTreeSet};

use rules::content::CHAPTERS;

use super::*;

/// How many ordinary cases it dealt, and how many of those it had dealt before.
fn cases_and_repeats(career: &Career) -> (usize, usize) {
    let (mut cases, mut distinct) = (0, BTreeSet::new());
    for Played { night, .. } in &career.nights {
        for call in night.settled.iter().map(|settled| &settled.call) {
            if night.story(call).is_none() && !call.is_an_envelope() {
                cases += 1;
                distinct.insert(night.case_text(call).words());
            }
        }
    }
    (cases, cases - distinct.len())
}

#[test]
fn planner_reaches_every_ending_and_seldom_hears_a_case_twice() {
    let careers = on_each_seed(|seed| {
        let planner = Bot::Planner.at_its_own_pace();
        let career = planner.play_campaign(content(), seed, CHAPTERS, |_, _| {});
        let ending = career.is_finished.then(|| &career.agency.ending(content()).id);
        (ending, cases_and_repeats(&career))
    });
    let mut endings = BTreeMap::<_, u64>::new();
    for ending in careers.iter().filter_map(|career| career.0) {
        *endings.entry(ending).or_default() += 1;
    }
    let shares =
        careers.iter().map(|(_, (cases, repeats))| 100.0 * *repeats as f64 / *cases as f64);
    let (mean, worst) = (shares.clone().sum::<f64>() / SEEDS as f64, shares.fold(0.0, f64::max));
    println!("endings {endings:?}; repeats {mean:.1}% on average, {worst:.1}% at worst");
    assert_eq!(endings.len(), content().story.endings.len());
    assert!(endings.values().all(|&count| count <= SEEDS / 2) && worst <= 12.0);
}
