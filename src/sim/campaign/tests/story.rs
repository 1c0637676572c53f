use std::collections::BTreeSet;

use super::*;
use crate::content::{Deeds, Passage};

#[test]
fn five_people_or_more_recur_and_remember_their_last_case() {
    let story = &content().story;
    assert!(story.nights.iter().all(|night| (2..=3).contains(&night.calls.len())));
    let recurring = story.people.iter().filter(|person| {
        let calls: Vec<_> = story
            .nights
            .iter()
            .flat_map(|it| &it.calls)
            .filter(|it| it.caller == person.name)
            .collect();
        let remembers = calls.windows(2).all(|pair| {
            let text = |deeds| &Passage::told(&pair[1].texts, &deeds).next().unwrap().text;
            text(Deeds::new()) != text([pair[0].id.clone()].into())
        });
        calls.len() >= 3 && remembers
    });
    assert!(recurring.count() >= 5);
}

/// Thirty seconds of reading, at 170 words a minute.
#[test]
fn on_every_path_a_briefing_is_short_and_a_sunrise_has_something_to_say() {
    let story = &content().story;
    let mut endings = BTreeSet::new();
    for deeds in story.sample_paths() {
        let words =
            |passages| Passage::told(passages, &deeds).flat_map(|it| it.text.split(' ')).count();
        for night in &story.nights {
            assert!((10..=85).contains(&words(&night.briefing)) && words(&night.sunrise) > 0);
        }
        endings.insert(&story.ending(&deeds).id);
    }
    assert!(endings.len() >= 3 && endings.len() == story.endings.len());
}

#[test]
fn working_a_night_again_replaces_its_deeds() {
    let won = deeds_after(&["earlier".into()].into(), &work(&agency(1), Bot::Planner, 1));
    assert_eq!(won, ["cellar", "earlier", "stove"].map(String::from).into());
    assert_eq!(deeds_after(&won, &work(&agency(1), Bot::Idle, 1)), ["earlier".into()].into());
}
