//! Who works, and what they learn by it.

use super::*;
use crate::content::{Perk, PerkStat};
use crate::sim::dispatch::Duty;

fn with_eight(chapter: usize) -> Agency {
    let mut agency = agency(chapter);
    for resume in content().resumes.iter().rev().take(2) {
        agency.staff.push(Member::new(resume.operative.clone()));
    }
    agency
}

fn fielded(agency: &Agency, content: &Content) -> Vec<String> {
    agency.setup(content, 1).roster.iter().map(|it| it.surname().into()).collect()
}

#[test]
fn six_of_eight_are_fielded_and_the_players_choice_stands_for_one_night() {
    let mut agency = with_eight(4);
    let usual = fielded(&agency, content());
    assert!(usual.len() == 6 && usual.contains(&"Upton".into()));
    agency.choose_line_up(&[7, 0, 1, 2, 3, 4]);
    assert_eq!(
        fielded(&agency, content()),
        ["Pruitt", "Hruska", "Salcedo", "Fujita", "Nazarian", "Ocampo"]
    );
    agency.settle(content(), &work(&agency, Bot::Green, 1));
    let has_worked: Vec<_> = agency.staff.iter().map(|member| member.xp > 0).collect();
    assert_eq!(has_worked, [true, true, true, true, true, false, false, true]);
    assert!(agency.chosen.is_empty());
}

#[test]
fn a_choice_that_no_longer_stands_gives_way_to_the_best() {
    let mut agency = with_eight(4);
    agency.choose_line_up(&[0, 1, 2, 3, 4, 5]);
    agency.buy(content(), Purchase::LetGo(0)).unwrap();
    assert_eq!(agency.line_up(content()), agency.best_line_up(content()).0);
}

#[test]
fn a_wound_costs_the_next_night_and_no_more() {
    let mut agency = agency(3);
    let mut night = work(&agency, Bot::Idle, 1);
    night.duties[1] = Duty::Down;
    agency.settle(content(), &night);
    assert_eq!(agency.line_up(content()), [0, 2, 3, 4, 5]);
    agency.settle(content(), &work(&agency, Bot::Idle, 1));
    assert_eq!(agency.line_up(content()).len(), 6);
}

#[test]
fn the_wounded_work_if_too_few_others_are_left() {
    let mut agency = agency(3);
    for member in &mut agency.staff[..3] {
        member.is_laid_up = true;
    }
    assert_eq!(agency.line_up(content()).len(), 6);
}

#[test]
fn a_chapter_that_names_no_new_rule_has_none() {
    let mut old = content().clone();
    old.chapters[2] = ron::from_str(
        r#"(title: "Old", hour_s: 50, last_call: (2, 30), gap_s: (11, 8), rough_heat: 3)"#,
    )
    .unwrap();
    for later in &mut old.chapters[3..] {
        later.habits = false;
    }
    let mut agency = with_eight(3);
    agency.staff[0].habits.push(content().characters[0].habit.clone());
    agency.staff[1].xp = 99;
    let setup = agency.setup(&old, 1);
    assert!(
        setup.roster.len() == 8 && setup.envelopes.is_empty() && setup.kits[0].habits.is_empty()
    );
    assert!(matches!(agency.level_offer(&old, 1)[..], [Gain::Perk(_), Gain::Perk(_)]));
}

#[test]
fn every_level_is_a_choice_of_two_whichever_was_taken_before() {
    for picks in 0..8_usize {
        let (mut agency, mut levels_at) = (agency(2), Vec::new());
        agency.show_habits(content());
        for xp in 0..100 {
            agency.staff[0].xp = xp;
            let offer = agency.level_offer(content(), 0);
            if !offer.is_empty() {
                assert_eq!(offer.len(), 2);
                let pick = picks >> levels_at.len() & 1;
                agency.buy(content(), Purchase::Level(0, pick)).unwrap();
                levels_at.push(xp);
            }
        }
        assert_eq!(levels_at, content().campaign.xp.perks_at);
    }
}

#[test]
fn a_level_earned_by_repeating_night_1_waits_for_the_habit() {
    let mut agency = agency(1);
    agency.staff[0].xp = 30;
    assert_eq!(agency.level_offer(content(), 0), []);
    agency.open_the_next_chapter(content());
    assert!(agency.staff.iter().all(|member| member.habits.len() == 1));
    assert!(matches!(agency.level_offer(content(), 0)[..], [Gain::Habit(_), Gain::Habit(_)]));
}

#[test]
fn perks_from_before_there_were_habits_are_kept_and_the_habit_comes_on_top() {
    let mut agency = agency(6);
    let perk = |stat| Perk { name: format!("{stat:?}"), text: "Old.".into(), stat, pct: 50 };
    agency.staff[0].perks = [PerkStat::Wound, PerkStat::LongShot, PerkStat::Work].map(perk).into();
    agency.staff[0].xp = 70;
    agency.show_habits(content());
    assert_eq!(agency.level_offer(content(), 0), []);
    let kit = &agency.setup(content(), 1).kits[0];
    assert_eq!((kit.perks.len(), kit.habits.len()), (3, 1));
}

#[test]
fn a_hire_brings_their_habit() {
    let mut agency = Agency { cash: 9_000, ..agency(2) };
    agency.buy(content(), Purchase::Hire(0)).unwrap();
    assert!(agency.staff[6].habits.len() == 1 && agency.level_offer(content(), 6).is_empty());
}
