//! What the desk foretells, against what then happens.

use std::sync::Arc;

use super::properties::moments_of;
use super::*;

/// Of nights with no habits and settled weather, whose effects on other calls nobody can foretell.
fn plain_moments() -> impl Iterator<Item = Night> {
    let seeds = (1..120).step_by(2).filter(|seed| [0, 1, 2, 5].contains(&(seed % 7)));
    seeds.flat_map(moments_of)
}

fn without_cooling(mut night: Night) -> Night {
    Arc::make_mut(&mut night.setup).rules.heat.decay_every_s = 100_000;
    night
}

#[test]
fn the_heat_ends_where_it_was_heading() {
    let (mut rises, mut forgiven) = (0, 0);
    for (index, night) in plain_moments().enumerate() {
        let is_favor_armed = index % 2 == 0 && night.bookings.is_empty();
        let mut night = Night { favors: 1, is_favor_armed, ..without_cooling(night) };
        let (ahead, before) = (night.heat_ahead(), night.heat as i32);
        let is_open = |call: &Call| {
            !night.is_covered(call)
                && !night.is_late(call)
                && night.last_booking(call).is_none()
                && night.reach(call) > Reach::LongShot
        };
        let settled_already: Vec<_> =
            night.open.iter().filter(|it| !is_open(it)).copied().collect();
        if night.waiting().any(|call| is_open(call) && night.is_taken_on(call)) {
            continue;
        }
        night.open = settled_already;
        let events = &mut Vec::new();
        while night.finish.is_none() && !night.open.is_empty() {
            night.step(events);
        }
        let is_upset = |event: &Event| {
            matches!(event, Event::Landed { .. } | Event::BookingLapsed { .. })
                || *event == Event::Finished(Finish::ShutDown)
        };
        if !events.iter().any(is_upset) {
            assert!(
                (ahead.least..=ahead.most).contains(&(night.heat as i32)),
                "{ahead:?} {events:?}"
            );
            rises += usize::from(ahead.least > before);
            forgiven += usize::from(night.favors == 0);
        }
    }
    assert!(rises > 20 && forgiven > 20, "{rises} {forgiven}");
}

#[test]
fn an_order_is_marked_with_every_call_that_it_puts_out_of_reach() {
    let mut marked = 0;
    for mut night in plain_moments() {
        night.bookings.clear();
        let singles = || night.waiting().filter(|call| !night.template(call).two_hander);
        for (call, who) in singles().flat_map(|call| night.everyone().map(move |who| (call, who))) {
            let Some(preview) = night.preview(call, who) else { continue };
            let mut after = night.clone();
            let order = Order::Send { call: call.id, operative: who, long_shot: false };
            if preview.timing != Timing::InTime || after.order(order, &mut Vec::new()).is_err() {
                continue;
            }
            for other in singles().filter(|it| it.id != call.id && night.rival(it).is_none()) {
                let toll = night.toll((call, who, preview), other, night.hopes(other));
                let is_lost = after.reach(other) <= Reach::LongShot;
                let was_safe = night.last_safe_moment(other).is_some();
                assert!(is_lost || toll != Some(Toll::OutOfReach));
                assert!(!(is_lost && was_safe) || toll >= Some(Toll::AtRisk));
                marked += usize::from(toll == Some(Toll::OutOfReach));
            }
        }
    }
    assert!(marked > 5, "{marked}");
}

#[test]
fn sending_the_only_skilled_hand_leaves_another_call_to_rough_ones() {
    let mut desk = Desk::new();
    desk.night.duties[EX_COP] = Duty::Down;
    let [far, near] = [THREE_BLOCKS, ONE_BLOCK].map(|at| desk.land("10-17", at, false));
    let night = &desk.night;
    let toll = |who| night.toll((&far, who, night.preview(&far, who)?), &near, night.hopes(&near));
    assert_eq!([toll(HEAVY), toll(TALKER)], [Some(Toll::RoughHands), None]);
}

#[test]
fn a_call_that_only_a_long_shot_could_reach_is_not_out_of_reach() {
    let mut desk = Desk::new();
    let call = desk.call("10-12");
    desk.night.duties[EX_COP] = Duty::Down;
    assert_eq!(desk.night.reach(&call), Reach::LongShot);
    assert_eq!(desk.night.heat_ahead(), HeatRange { least: 0, most: 8 });
    desk.wait(call.deadline - desk.night.now - seconds(2));
    assert_eq!(desk.night.reach(&call), Reach::Nobody);
    assert_eq!(desk.night.heat_ahead(), HeatRange::exact(8));
}

#[test]
fn the_roll_that_is_shown_is_the_one_that_settles_the_call() {
    let mut closed = 0;
    for seed in 0..30 {
        let mut desk = Desk::with(|setup| setup.seed = seed);
        let call = desk.call("10-17");
        desk.long_shot(&call, WIRE).unwrap();
        let outcome = desk.see_out(&call).outcome;
        let rolls = desk.events.iter().filter_map(|event| match event {
            Event::Rolled { roll, .. } => Some((roll.odds_pct, roll.comes_up())),
            _ => None,
        });
        assert!(rolls.eq([(35, outcome.is_closed())]));
        closed += usize::from(outcome.is_closed());
    }
    assert!((3..20).contains(&closed));
}

#[test]
fn a_case_is_shown_at_premises_that_suit_it() {
    let mut desk = Desk::new();
    let anywhere =
        desk.night.setup.templates[0].texts.iter().position(|it| it.premises().is_none());
    let brawl = desk.land("10-17", Crossing(6, 1), false);
    let tail = Call { template: 0, text: anywhere.unwrap(), ..brawl };
    assert_eq!(desk.night.address(&tail), "Lido Ballroom");
    let bar = &desk.night.place(&brawl).nearby[&crate::content::Premises::Bar];
    assert_eq!(desk.night.address(&brawl), bar);
}

#[test]
fn an_order_that_leaves_two_calls_to_one_person_is_marked() {
    let mut desk = Desk::new();
    let [cipher, one, other] = ["10-39", "10-66", "10-66"].map(|code| {
        let far = desk
            .night
            .setup
            .places
            .iter()
            .max_by_key(|place| place.at.blocks_from_hq())
            .unwrap()
            .at;
        desk.land(code, far, false)
    });
    let night = &desk.night;
    let is_marked = |who| {
        let order = (&cipher, who, night.preview(&cipher, who).unwrap());
        night.leaves_one_of_two(order, [(&one, night.hopes(&one)), (&other, night.hopes(&other))])
    };
    assert!(is_marked(WIRE) && !is_marked(DOCTOR));
}
