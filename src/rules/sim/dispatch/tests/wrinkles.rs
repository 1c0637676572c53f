//! What chapters 2 to 7 add.

use super::*;
use crate::content::{District, HQ, Skill, TimeOfDay};
use crate::sim::bots::Bot;
use crate::sim::streets::{BLOCK, Closures, Distances, Street};

#[test]
fn each_chapter_from_2_to_6_adds_four_templates_and_its_own_wrinkle() {
    let Content { templates, chapters, .. } = Content::built_in();
    assert!(templates.len() >= 30);
    for number in 2..=6 {
        assert!(templates.iter().filter(|it| it.from_chapter == number).count() >= 4);
        assert!(!chapters[number - 1].new.is_empty() && chapters[number - 1].rough_heat > 0);
    }
    assert_eq!(chapters.iter().position(|it| it.rest.is_some()), Some(1));
    assert_eq!(chapters.iter().position(|it| it.wound_pct > 0), Some(2));
    assert_eq!(chapters.iter().position(|it| it.training), Some(4));
}

#[test]
fn a_hard_case_is_followed_by_rest_that_not_even_a_radio_skips() {
    let mut desk = Desk::on(2, |setup| setup.kits[TALKER].radio = true);
    desk.work("10-91", TALKER);
    let next = desk.call("10-32");
    assert_eq!(desk.send(&next, TALKER), Err(Refusal::MustRest));
    desk.wait_until(|night| !night.duties[TALKER].is_out());
    desk.wait(seconds(15) - 1);
    assert_eq!(desk.send(&next, TALKER), Err(Refusal::MustRest));
    desk.wait(1);
    assert_eq!(desk.send(&next, TALKER), Ok(()));
    desk.see_out(&next);
    assert!(matches!(desk.night.duties[TALKER], Duty::Returning { then: Homecoming::Ready, .. }));
}

#[test]
fn a_rough_close_draws_the_chapters_heat() {
    let mut desk = Desk::on(2, |_| {});
    assert_eq!((desk.work("10-22", WIRE).heat_change, desk.night.heat), (2, 2));
}

#[test]
fn one_rough_force_case_in_five_wounds_and_still_closes() {
    let wounds = |code, who| {
        let is_wounded = |&seed: &u64| {
            let mut desk = Desk::on(3, |setup| setup.seed = seed);
            let call = desk.call(code);
            let shown = desk.night.assess(&call, who).job.wound_pct;
            desk.send(&call, who).unwrap();
            assert!(desk.see_out(&call).outcome.is_closed());
            desk.wait(seconds(60));
            let next = desk.call(code);
            let is_down = desk.night.duties[who] == Duty::Down;
            assert_eq!(desk.long_shot(&next, who) == Err(Refusal::Down), is_down);
            assert!(shown == 20 || !is_down);
            is_down
        };
        (0..500).filter(is_wounded).count()
    };
    assert!((80..120).contains(&wounds("10-17", TALKER)));
    // Clean; and rough with FRC only as a bonus.
    assert_eq!((wounds("10-17", HEAVY), wounds("10-32", HEAVY)), (0, 0));
}

#[test]
fn floods_come_and_go_and_never_cut_a_place_off_or_put_a_call_out_of_reach() {
    for seed in 0..20 {
        let (mut drained, mut detours) = (0, 0);
        Bot::Steady.play_until(chapter(4, seed).into(), |night, events| {
            for event in events {
                match event {
                    Event::Flooded(_) => {
                        assert!(Distances::to(HQ, night.closures()).reaches_everywhere())
                    }
                    Event::Drained(_) => drained += 1,
                    Event::Landed { call, .. } => {
                        let blocks = night.blocks_to(call);
                        assert!(
                            seconds(4 + 7 * blocks) * 115 / 100 + seconds(10)
                                <= call.deadline - call.landed
                        );
                        detours += usize::from(blocks > night.place(call).at.blocks_from_hq());
                    }
                    _ => {}
                }
            }
            false
        });
        assert!(drained > 10 && (detours > 0 || seed > 2), "seed {seed}: {drained}, {detours}");
    }
}

#[test]
fn a_route_bends_round_a_flood_and_keeps_its_eta() {
    let street = Street::between(Crossing(3, 4), Crossing(3, 5));
    let closed = Closures::default().with(street);
    assert_eq!(Distances::to(Crossing(3, 6), closed).route_from(HQ.into()).length(), 5 * BLOCK);

    let mut desk = Desk::new();
    let call = desk.land("10-22", Crossing(3, 6), false);
    desk.send(&call, SHADOW).unwrap();
    let promised = desk.night.duties[SHADOW].span().unwrap().1;
    let flood = weather::Spell { place: street, from: seconds(2), until: seconds(60) };
    desk.night.floods = weather::Forecast::new(vec![flood]);
    while desk.night.work_span(call.id).is_none() {
        desk.wait(1);
        let spot = desk.night.spot(SHADOW);
        assert!(spot.x != 3 * BLOCK || !(4 * BLOCK + 1..5 * BLOCK).contains(&spot.y));
    }
    assert_eq!(desk.night.now, promised);
}

#[test]
fn the_districts_share_out_every_place_and_each_goes_dark_in_turn() {
    for place in &Content::built_in().places {
        assert_eq!(District::ALL.iter().filter(|it| it.contains(place.at)).count(), 1);
    }
    let spells = weather::deal_blackouts(&chapter(5, 1));
    assert!(District::ALL.iter().all(|district| spells.iter().any(|it| it.place == *district)));
}

#[test]
fn a_blackout_adds_stealth_and_takes_tech_within_0_to_3_as_of_dispatch() {
    let mut desk = Desk::new();
    let dark = weather::Spell { place: District::Bottoms, from: 1, until: seconds(5) };
    desk.night.blackouts = weather::Forecast::new(vec![dark]);
    let (inside, outside) = (desk.call("10-66"), desk.land("10-66", THREE_BLOCKS, false));
    let counted = |call, who| {
        let skills = desk.night.assess(call, who).job.skills;
        (skills[Skill::Stealth], skills[Skill::Tech])
    };
    assert_eq!([SHADOW, WIRE, HEAVY].map(|who| counted(&inside, who)), [(3, 1), (2, 2), (1, 0)]);
    assert_eq!(counted(&outside, WIRE), (1, 3));
    desk.send(&inside, WIRE).unwrap();
    assert!(desk.see_out(&inside).outcome.is_clean() && desk.night.dark_district().is_none());
}

#[test]
fn closing_a_lead_opens_its_sequel_and_losing_it_does_not() {
    let mut desk = Desk::on(6, |_| {});
    let lead = desk.work("10-61", SHADOW).call;
    let [next] = desk.night.open[..] else { panic!("{:?}", desk.night.open) };
    assert_eq!(
        (&*desk.night.template(&next).code, next.origin),
        ("10-62", Origin::FollowUp { from: lead.place })
    );

    let ignored = desk.call("10-68");
    desk.see_out(&ignored);
    desk.see_out(&next);
    assert_eq!(desk.night.open, []);
}

#[test]
fn a_two_hander_pools_the_higher_ratings_and_starts_when_both_are_there() {
    let mut desk = Desk::on(6, |_| {});
    let call = desk.call("10-95");
    desk.send(&call, WIRE).unwrap();
    assert_eq!(desk.send(&call, WIRE), Err(Refusal::OnIt));
    assert_eq!(desk.send(&call, DOCTOR), Err(Refusal::Lacks(Skill::Force)));
    desk.wait(seconds(30));
    assert!(matches!(desk.night.duties[WIRE], Duty::Standby { .. }));
    assert_eq!(desk.night.assess(&call, TALKER).job.grade, Grade::Rough);

    desk.send(&call, HEAVY).unwrap();
    assert_eq!(desk.send(&call, EX_COP), Err(Refusal::Covered));
    let arrives = desk.night.duties[HEAVY].span().unwrap().1;
    let Settled { at, outcome, .. } = desk.see_out(&call);
    assert_eq!((at, outcome.pay()), (arrives + seconds(12), 450));
    assert!(outcome.is_clean() && outcome.was_closed_by(WIRE) && outcome.was_closed_by(HEAVY));
}

#[test]
fn half_a_pair_does_not_stop_the_timer() {
    let mut desk = Desk::on(6, |_| {});
    let call = desk.call("10-95");
    desk.send(&call, WIRE).unwrap();
    let Settled { at, outcome, .. } = desk.see_out(&call);
    assert_eq!((at, outcome), (call.deadline, Outcome::Lost(Loss::ShortHanded)));
    assert!(matches!(desk.night.duties[WIRE], Duty::Returning { then: Homecoming::Ready, .. }));
}

#[test]
fn the_long_night_ends_at_four_and_open_calls_add_no_heat() {
    let mut desk = Desk::on(7, |_| {});
    desk.wait(desk.night.setup.tick_at(TimeOfDay(3, 50)));
    let call = desk.call("10-66");
    let Settled { at, outcome, heat_change, .. } = desk.see_out(&call);
    let four = desk.night.setup.tick_at(TimeOfDay(4, 0));
    assert_eq!((at, outcome, heat_change), (four, Outcome::Lost(Loss::Abandoned), 0));
    assert_eq!(desk.night.finish, Some(Finish::Sunrise));
}

#[test]
fn no_text_repeats_on_any_night_and_every_story_call_lands_in_reach() {
    for (number, seed) in (1..=7).flat_map(|number| (0..30).map(move |seed| (number, seed))) {
        let setup = chapter(number, seed);
        let floods = weather::deal_floods(&setup);
        let calls = deal::deal(&setup, &floods);
        let (story, dealt): (Vec<&dealer::Dealt>, Vec<_>) =
            calls.iter().partition(|it| it.origin.story().is_some());
        let texts: std::collections::BTreeSet<_> =
            dealt.iter().map(|it| (it.template, it.text)).collect();
        assert_eq!(texts.len(), dealt.len());
        assert_eq!(story.len(), Content::built_in().story.nights[number - 1].calls.len());
        for call in story {
            let own_job = setup.story[call.origin.story().unwrap()].own_job();
            let job = own_job.unwrap_or(setup.template_at(call.template));
            let to_hq = Distances::to(HQ, weather::closures_at(&floods, call.lands));
            let slowest = setup.slowest_drive(to_hq.from(setup.places[call.place].at.into()));
            assert!(slowest + seconds(10) <= setup.timer(job, false, true), "{call:?}");
        }
    }
}
