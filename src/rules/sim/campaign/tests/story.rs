use std::collections::BTreeSet;

use super::*;
use crate::content::{CHAPTERS, Line, Memory, Skill, Telling};
use crate::sim::dispatch::Origin;
use crate::sim::samples::story_paths;

fn telling(memory: &Memory) -> Telling<'_> {
    Telling { story: &content().story, memory }
}

fn words(lines: &[Line]) -> usize {
    lines.iter().flat_map(|line| line.text.words().split(' ')).count()
}

#[test]
fn five_people_or_more_recur_and_remember_an_earlier_case() {
    let story = &content().story;
    let recurring = story.people.iter().filter(|person| {
        let calls = story.nights.iter().flat_map(|night| &night.calls);
        let theirs: Vec<_> = calls.filter(|beat| beat.caller == person.id()).collect();
        theirs.len() >= 3 && theirs.iter().filter(|beat| beat.texts.len() > 1).count() >= 2
    });
    assert!(recurring.count() >= 5);
}

/// Thirty seconds of reading, at 170 words a minute.
#[test]
fn on_every_path_a_briefing_is_short_and_every_name_is_filled_in() {
    let story = &content().story;
    let mut endings = BTreeSet::new();
    for memory in story_paths(content()) {
        let telling = telling(&memory);
        for night in &story.nights {
            assert!((10..=95).contains(&words(&telling.all(&night.briefing))));
            assert!(telling.first(&night.headlines).is_some());
            let mut lines = telling.all(&night.sunrise);
            assert!(words(&lines) > 0);
            lines.extend(night.scenes.iter().flat_map(|scene| telling.scene(scene).unwrap()));
            assert!(lines.iter().all(|line| !line.text.words().contains('{')), "{lines:?}");
        }
        endings.insert(&story.ending(&memory).id);
    }
    assert_eq!(endings.len(), story.endings.len());
}

#[test]
fn the_story_remembers_who_went_and_whether_it_was_clean() {
    let night = work(&agency(1), Bot::Planner, 1);
    let mut memory = agency(1).memory_after(&night);
    let sunrise = |memory: &Memory| {
        let lines = telling(memory).all(&content().story.nights[0].sunrise);
        lines.iter().map(|line| line.text.to_string()).collect::<String>()
    };
    let stove = memory.handling["stove"].clone();
    assert!(night.setup.roster.iter().any(|it| it.id() == stove.by));
    for (clean, words) in [(true, "got the stove down"), (false, "got the stove back")] {
        memory.handling.get_mut("stove").unwrap().clean = clean;
        assert!(sunrise(&memory).contains(&format!("{} {words}", stove.surname)));
    }
    memory.handling.clear();
    assert!(sunrise(&memory).contains("Your operative got the stove"));
}

#[test]
fn working_a_night_again_replaces_its_deeds() {
    let mut agency = Agency { deeds: ["earlier".into()].into(), ..agency(1) };
    let won = agency.memory_after(&work(&agency, Bot::Planner, 1));
    assert_eq!(won.deeds, ["cellar", "earlier", "stove"].map(String::from).into());
    (agency.deeds, agency.handling) = (won.deeds, won.handling);
    let lost = agency.memory_after(&work(&agency, Bot::Idle, 1));
    assert!(lost.deeds == ["earlier".into()].into() && lost.handling.is_empty());
}

#[test]
fn each_starter_has_exchanges_and_an_epilogue_and_is_missed_if_let_go() {
    let scenes = || content().story.nights.iter().flat_map(|night| &night.scenes);
    for (who, starter) in content().operatives.iter().enumerate() {
        let is_theirs =
            |line: &Line| line.speaker.as_ref().is_some_and(|it| it.id() == starter.id());
        let mut memory = agency(1).memory();
        let played = scenes().filter_map(|scene| telling(&memory).scene(scene));
        let (all, theirs) =
            (scenes().count(), played.filter(|it| it.iter().any(is_theirs)).count());
        assert!(theirs >= 2, "{}", starter.name);
        assert!(telling(&memory).epilogue().iter().any(is_theirs));

        memory.staff.remove(who);
        assert_eq!(scenes().filter_map(|it| telling(&memory).scene(it)).count(), all - theirs);
        let epilogue = telling(&memory).epilogue();
        assert!(epilogue.iter().any(|line| line.text.words().starts_with(&starter.name)));
    }
}

#[test]
fn the_line_up_keeps_both_experts_for_a_choice() {
    let mut agency = agency(4);
    for name in ["Dot Maguire", "Sylvia Upton"] {
        let resume = content().resumes.iter().find(|it| it.operative.name == name).unwrap();
        agency.staff.push(Member { radio: true, ..Member::new(resume.operative.clone()) });
    }
    agency.staff[1].gear = vec![Skill::Medical; 2];
    let line_up = agency.line_up(content());
    assert_eq!(agency.experts(&line_up, Skill::Medical).collect::<Vec<_>>(), [1, 4]);
}

#[test]
fn a_chapter_that_names_no_choices_gets_the_plain_calls_and_no_bribe() {
    let mut content = content().clone();
    content.chapters.iter_mut().for_each(|chapter| chapter.choices = false);
    for chapter in 3..=CHAPTERS {
        let story = agency(chapter).setup(&content, 1).story;
        assert!(story.len() == 3 && story.iter().all(|call| call.side.is_none()));
    }
}

#[test]
fn what_has_been_heard_changes_the_words_of_a_night_and_nothing_else() {
    let cases = |agency: &Agency| {
        let night = work(agency, Bot::Green, 5);
        let dealt = night.settled.iter().filter(|it| it.call.origin == Origin::Dealt);
        let ids: BTreeSet<_> =
            dealt.map(|it| night.case_text(&it.call).id().unwrap().into()).collect();
        (ids, night.hash())
    };
    let (heard, hash) = cases(&agency(2));
    let (again, same_hash) = cases(&Agency { heard: heard.clone(), ..agency(2) });
    assert!(heard.len() > 20 && heard.is_disjoint(&again) && hash == same_hash);
}

#[test]
fn once_mercer_is_known_not_to_exist_only_the_cards_written_for_that_name_him() {
    for chapter in [6, 7] {
        for template in agency(chapter).setup(content(), 1).templates {
            let names_him = template.texts.iter().any(|text| text.words().contains("Mercer"));
            assert!(!names_him || template.from_chapter >= 6, "{}", template.code);
        }
    }
}

#[test]
fn every_case_has_both_outcomes() {
    let jobs = content().templates.iter().chain(content().envelopes.iter().map(|it| &it.job));
    let cases: BTreeSet<_> = jobs.flat_map(|job| &job.texts).filter_map(|it| it.id()).collect();
    assert_eq!(cases, content().sequels.iter().map(|sequel| sequel.case.as_str()).collect());
}

#[test]
fn a_mod_that_takes_away_the_storys_codes_and_places_loses_none_of_its_calls() {
    let mut templates = content().templates.clone();
    for template in &mut templates {
        for code in [&mut template.code].into_iter().chain(&mut template.leads_to) {
            code.insert(0, 'X');
        }
    }
    let mut places = content().places.clone();
    for (number, place) in places.iter_mut().enumerate() {
        place.id = Some(format!("place-{number}"));
    }
    let files = vec![
        ("calls.ron".into(), datafile::to_text(&templates, 1).into_bytes()),
        ("places.ron".into(), datafile::to_text(&places, 1).into_bytes()),
    ];
    let bundle = datafile::bundle::Bundle::in_memory("elsewhere", files).unwrap();
    let modded = Content::load(Some(bundle), |_| Ok(())).unwrap();

    let calls_of = |content: &Content, chapter| {
        let agency = Agency { suspect: Some("Verna Loomis".into()), ..agency(chapter) };
        let setup = agency.setup(content, 1);
        let mut calls = Vec::new();
        for call in &setup.story {
            let skills = setup.templates[call.template].required.iter().map(Skill::to_string);
            let at = setup.places[call.place].at;
            calls.push((call.id.clone(), BTreeSet::from_iter(skills), at, call.side.is_some()));
        }
        (calls, setup.rescues.len())
    };
    for chapter in 1..=CHAPTERS {
        assert_eq!(calls_of(&modded, chapter), calls_of(content(), chapter));
    }
}
