//! The story's choices: two calls for one expert, and a call against a bribe.

use super::*;
use crate::content::{CHAPTERS, Perk, PerkStat, Skill};

/// A night with nothing in it but its choice, at the moment that it lands.
fn at_the_choice(number: usize, change: impl FnOnce(&mut Setup)) -> (Desk, [Call; 2]) {
    let mut desk = Desk::on(number, change);
    let setup = desk.night.setup.clone();
    let is_a_side =
        |it: &dealer::Dealt| it.origin.story().is_some_and(|it| setup.story[it].side.is_some());
    desk.night.to_come = deal::deal(&setup, &[]).into_iter().filter(is_a_side).collect();
    desk.wait_until(|night| !night.open.is_empty());
    let sides = desk.night.open.clone().try_into().expect("both land together");
    (desk, sides)
}

#[test]
fn five_nights_have_a_choice_that_lands_at_its_minute_on_any_seed() {
    for (number, seed) in (3..=CHAPTERS).flat_map(|number| (1..=20).map(move |it| (number, it))) {
        let (desk, sides) = at_the_choice(number, |setup| setup.seed = seed);
        for call in sides {
            let at = desk.night.story(&call).unwrap().at;
            assert_eq!(call.landed, desk.night.setup.tick_at(at));
        }
    }
}

#[test]
fn one_expert_cannot_save_both_however_well_equipped() {
    for (number, expert) in [(4, DOCTOR), (5, SHADOW), (7, TALKER)] {
        for first in 0..2 {
            let (mut desk, sides) = at_the_choice(number, |setup| {
                let quick = Perk {
                    name: "Quick".into(),
                    text: "Quick".into(),
                    stat: PerkStat::Work,
                    pct: 10,
                };
                setup.kits[expert] = Kit { radio: true, perks: vec![quick], ..Kit::default() };
            });
            let [taken, other] = [sides[first], sides[1 - first]];
            desk.order(Order::RunTheLights { call: taken.id, operative: expert }).unwrap();
            let second = desk.order(Order::RunTheLights { call: other.id, operative: expert });
            assert_eq!(second, Err(Refusal::NoTime), "night {number}");
            assert!(desk.see_out(&taken).outcome.is_clean());
            let let_go = desk.see_out(&other);
            assert_eq!((let_go.outcome, let_go.heat_change), (Outcome::Lost(Loss::Unanswered), 0));
        }
    }
}

#[test]
fn it_takes_their_own_top_rating_and_a_second_expert_saves_both() {
    let (mut desk, [bills, _]) = at_the_choice(5, |setup| {
        setup.chapter.blackouts = chapter(5, 1).chapter.blackouts;
    });
    assert_eq!(desk.send(&bills, EX_COP), Err(Refusal::NoExpert(Skill::Stealth)));
    assert_eq!(desk.night.assess(&bills, EX_COP).job.grade, Grade::LongShot);

    let (mut desk, sides) = at_the_choice(5, |it| it.roster[EX_COP].skills[Skill::Stealth] = 3);
    desk.send(&sides[0], EX_COP).unwrap();
    desk.send(&sides[1], SHADOW).unwrap();
    assert!(sides.iter().all(|call| desk.see_out(call).outcome.is_clean()));
}

#[test]
fn a_bribe_and_its_rival_shut_each_other_out_until_a_recall() {
    let (mut desk, [body, urn]) = at_the_choice(6, |_| {});
    desk.send(&body, HEAVY).unwrap();
    assert_eq!(desk.send(&urn, EX_COP), Err(Refusal::RivalTaken));
    desk.order(Order::Recall { operative: HEAVY }).unwrap();
    desk.send(&urn, EX_COP).unwrap();
    let let_go = desk.see_out(&body);
    assert_eq!((let_go.outcome, let_go.heat_change), (Outcome::Lost(Loss::Refused), 0));
    assert!(desk.night.work_span(urn.id).is_some());
    let paid = desk.see_out(&urn);
    assert_eq!((paid.outcome.pay(), paid.heat_change), (3_000, 4));
}

#[test]
fn a_tape_with_half_a_choice_is_refused() {
    use datafile::Validate;
    let mut setup = chapter(4, 1);
    setup.story.pop();
    assert!(setup.validate().unwrap_err().to_string().contains("two calls that land together"));
}
