use std::collections::BTreeSet;

use super::*;
use crate::content::{Skill, TimeOfDay};
use crate::sim::bots::Bot;

fn deals() -> impl Iterator<Item = (Setup, Vec<dealer::Dealt>)> {
    (0..200).map(setup).map(|setup| {
        let calls = deal::deal(&setup, &[]);
        (setup, calls)
    })
}

#[test]
fn the_ten_templates_have_their_fixed_figures() {
    let list = |skills: &[Skill]| skills.iter().map(Skill::to_string).collect::<Vec<_>>().join(",");
    let rows: Vec<_> = (setup(0).templates.iter())
        .map(|it| {
            let (required, bonus) = (list(&it.required), list(&it.bonus));
            format!(
                "{} {} {required} +{bonus} {} {} {}",
                it.code, it.name, it.timer_s, it.work_s, it.pay
            )
        })
        .collect();
    assert_eq!(
        rows,
        [
            "10-22 Tail Subject STH +TCH 75 11 120",
            "10-17 Bar Disturbance FRC +NEG 55 9 90",
            "10-91 Hostage Standoff NEG +FRC 70 14 200",
            "10-39 Wiretap TCH +STH 95 13 150",
            "10-54 Welfare Check MED +NEG 80 10 110",
            "10-66 Bag Job TCH,STH + 110 16 240",
            "10-32 Shake / Tip NEG +FRC 65 10 130",
            "10-83 Witness Escort FRC +MED 85 12 170",
            "10-71 Cipher Pickup TCH +STH 90 11 140",
            "10-12 Tail + Capture STH,FRC + 100 15 260",
        ]
    );
}

#[test]
fn there_are_six_operatives_of_three_skills_forty_places_and_eight_texts_a_template() {
    let Content { operatives, places, templates, .. } = Content::built_in();
    assert_eq!(operatives.len(), 6);
    for operative in operatives {
        assert_eq!(Skill::ALL.iter().filter(|&&skill| operative.skills[skill] > 0).count(), 3);
    }
    assert!(places.len() >= 40);
    assert!(templates.iter().all(|template| template.texts.len() >= 8));
}

#[test]
fn the_clock_starts_at_seven_and_calls_stop_at_half_past_two() {
    let setup = setup(0);
    assert_eq!(setup.time_at(0), TimeOfDay(19, 0));
    assert_eq!(setup.time_at(seconds(setup.chapter.hour_s)), TimeOfDay(20, 0));
    assert_eq!(setup.time_at(setup.last_call()), TimeOfDay(2, 30));
    for (setup, calls) in deals() {
        let last = calls.last().unwrap().lands;
        assert!(last <= setup.last_call() && last > setup.last_call() - seconds(16));
    }
}

#[test]
fn night_one_deals_about_thirty_calls_nine_to_sixteen_seconds_apart() {
    let mut jitters = Vec::new();
    for (setup, calls) in deals() {
        assert!((28..=33).contains(&calls.len()), "{} calls", calls.len());
        for pair in calls.windows(2) {
            let gap = pair[1].lands - pair[0].lands;
            assert!((seconds(9)..=seconds(16)).contains(&gap));
            let mean =
                crate::sim::ramp((seconds(14), seconds(11)), pair[0].lands, setup.last_call());
            jitters.push(gap as i32 - mean as i32);
        }
    }
    assert_eq!((jitters.iter().min(), jitters.iter().max()), (Some(&-120), Some(&120)));
}

#[test]
fn no_text_repeats_and_places_rotate() {
    for (setup, calls) in deals() {
        let texts: BTreeSet<_> =
            calls.iter().map(|it| setup.templates[it.template].texts[it.text].words()).collect();
        assert_eq!(texts.len(), calls.len());
        assert!(calls.windows(4).all(|run| run[1..].iter().all(|it| it.place != run[0].place)));
    }
}

#[test]
fn priority_rises_from_18_to_53_per_cent_and_stays_there() {
    let mut counts = [(0, 0); 3];
    for seed in 0..1_500 {
        let mut setup = setup(seed);
        setup.chapter.last_call = TimeOfDay(4, 0);
        for call in deal::deal(&setup, &[]) {
            let period = match setup.time_at(call.lands).minutes_on_shift() {
                ..25 => 0,
                200..250 => 1,
                450.. => 2,
                _ => continue,
            };
            counts[period] = (counts[period].0 + u32::from(call.priority), counts[period].1 + 1);
        }
    }
    for ((priority, all), expected) in counts.into_iter().zip([190, 355, 530]) {
        assert!((1_000 * priority / all).abs_diff(expected) < 20, "{priority} of {all}");
    }
    assert_eq!(setup(0).rules.calls.priority_pct, (18, 53));
}

#[test]
fn priority_and_watched_shorten_timers_and_multiply() {
    let timer = |heat, priority| {
        let call = Desk::with(|setup| setup.heat = heat).land("10-12", ONE_BLOCK, priority);
        call.deadline - call.landed
    };
    assert_eq!(timer(29, false), seconds(100));
    assert_eq!(timer(29, true), seconds(75));
    assert_eq!(timer(30, false), seconds(85));
    assert_eq!(timer(30, true), seconds(6_375) / 100);
}

#[test]
fn every_call_can_be_reached_from_hq_in_the_worst_traffic_with_ten_seconds_to_spare() {
    for (setup, calls) in deals() {
        for call in calls {
            let slowest = seconds(4 + 7 * setup.places[call.place].at.blocks_from_hq()) * 115 / 100;
            assert!(
                slowest + seconds(10)
                    <= setup.timer(setup.template_at(call.template), call.priority, true)
            );
        }
    }
}

#[test]
fn a_seed_deals_the_same_calls_however_the_night_is_played() {
    let landed = |bot: Bot| {
        let mut calls: Vec<_> = (bot.play(setup(5).into()).night.settled.iter())
            .map(|Settled { call, .. }| {
                (call.landed, call.template, call.text, call.place, call.priority)
            })
            .collect();
        calls.sort();
        calls
    };
    assert_eq!(landed(Bot::Careless), landed(Bot::Planner));
    assert!(landed(Bot::Planner).starts_with(&landed(Bot::Idle)));
}

#[test]
fn open_cases_play_out_after_the_last_call() {
    let mut desk = Desk::new();
    desk.wait(desk.night.setup.last_call() - 2);
    assert!(desk.work("10-22", SHADOW).outcome.is_clean());
    assert!(desk.events.contains(&Event::LastCall));
    assert_eq!(desk.events.last(), Some(&Event::Finished(Finish::Sunrise)));
}

#[test]
fn the_target_is_eight_closed_with_heat_under_forty() {
    let met = |closed, heat| {
        let mut desk = Desk::new();
        let settled = desk.work("10-22", WIRE);
        desk.wait(desk.night.setup.last_call());
        (desk.night.settled, desk.night.heat) = (vec![settled; closed], heat);
        desk.night.tally().met
    };
    assert_eq!([met(8, 39), met(7, 0), met(8, 40)], [true, false, false]);
}
