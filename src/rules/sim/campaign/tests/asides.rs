//! Tails on suspects, and clients who ask for more.

use super::*;
use crate::content::Aside;
use crate::sim::dispatch::{Personal, Setup};

fn naming(chapter: usize, who: &str) -> Agency {
    Agency { suspect: Some(who.into()), ..agency(chapter) }
}

fn suspects(agency: &Agency) -> Vec<&'static str> {
    agency.suspects(content()).filter_map(Aside::suspect).collect()
}

fn personal_ids(setup: &Setup) -> Vec<&str> {
    setup.story.iter().filter(|it| it.personal.is_some()).map(|it| it.id.as_str()).collect()
}

fn scene_titles(chapter: usize, agency: &Agency) -> Vec<&'static str> {
    let scenes = content().story.scenes_of(chapter, &agency.memory());
    scenes.iter().map(|scene| scene.title.as_str()).collect()
}

#[test]
fn suspects_can_be_named_from_night_2_until_mercer_owns_up() {
    let nights = (1..=7).filter(|&chapter| !suspects(&agency(chapter)).is_empty());
    assert!(nights.eq(2..=5));
}

#[test]
fn a_tail_is_one_more_unpaid_call_and_moves_no_other() {
    let [plain, tailed] = [agency(2), naming(2, "Ray Tuohy")].map(|it| it.setup(content(), 7));
    assert_eq!(personal_ids(&tailed), ["tail-tuohy"]);
    let Some(Personal::Tail(job)) = &tailed.story.last().unwrap().personal else { panic!() };
    assert_eq!(job.pay, 0);
    assert!(plain.deals_the_same_as(&tailed));
}

#[test]
fn a_wrong_name_is_struck_off_and_brings_no_help() {
    let mut agency = naming(2, "Ray Tuohy");
    agency.settle(content(), &work(&agency, Bot::Planner, 1));
    assert!(agency.deeds.contains("tail-tuohy") && agency.suspect.is_none());
    assert!(!suspects(&agency).contains(&"Ray Tuohy") && suspects(&agency).len() == 5);
    assert!(agency.setup(content(), 1).helps.is_empty());
}

#[test]
fn the_right_name_brings_a_scene_and_help_on_later_nights() {
    let mut agency = naming(2, "Verna Loomis");
    agency.settle(content(), &work(&agency, Bot::Planner, 1));
    assert!(scene_titles(2, &agency).contains(&"Box 114"));
    assert!(suspects(&agency).is_empty());
    assert_eq!(agency.setup(content(), 1).helps[0].name, "Board Pass");
}

#[test]
fn a_tail_that_is_lost_adds_no_heat_and_can_be_tried_again() {
    let mut agency = naming(2, "Verna Loomis");
    let night = work(&agency, Bot::Idle, 1);
    let is_the_tail = |id: &str| id == "tail-loomis";
    let mut tails = night
        .settled
        .iter()
        .filter(|it| night.story(&it.call).is_some_and(|it| is_the_tail(&it.id)));
    assert_eq!(tails.next().unwrap().heat_change, 0);
    agency.settle(content(), &night);
    assert!(suspects(&agency).contains(&"Verna Loomis"));
}

#[test]
fn a_client_asks_for_more_after_three_jobs_and_only_once() {
    let with_jobs = |jobs| Agency { worked_for: [("E-5".into(), jobs)].into(), ..agency(4) };
    assert!(personal_ids(&with_jobs(2).setup(content(), 1)).is_empty());

    let mut agency = with_jobs(3);
    let setup = agency.setup(content(), 1);
    assert_eq!(personal_ids(&setup), ["augie"]);
    let offer = setup.story.last().unwrap().bribe().unwrap();
    let usual = setup.envelopes.iter().find(|it| it.job.code == "E-5").unwrap();
    assert!(offer.job.pay > usual.job.pay && offer.heat > usual.heat);

    agency.settle(content(), &work(&agency, Bot::Green, 1));
    assert!(scene_titles(4, &agency).contains(&"Sixty Dollars"));
    assert!(personal_ids(&agency.setup(content(), 1)).is_empty());
}

#[test]
fn closed_envelopes_are_counted_by_client() {
    let mut agency = agency(3);
    let night = work(&agency, Bot::Greedy, 1);
    agency.settle(content(), &night);
    let envelopes = night.settled.iter().filter(|it| night.story(&it.call).is_none());
    let closed = envelopes.filter(|it| it.call.is_an_envelope() && it.outcome.is_closed()).count();
    assert!(closed > 0 && agency.worked_for.values().sum::<u32>() as usize == closed);
}
