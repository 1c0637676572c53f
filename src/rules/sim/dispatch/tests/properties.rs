//! Invariants that hold under any orders at all.

use proptest::prelude::*;

use super::*;
use crate::content::MAX_HEAT;
use crate::sim::bots::Bot;
use crate::sim::{Dice, Stream};

/// A bot's orders mixed with recalls, long shots and nonsense.
fn whim(night: &Night, dice: &mut Dice) -> Option<Order> {
    if !dice.chance(1) {
        return Bot::Steady.decide(night);
    }
    let operative = dice.below(night.duties.len() + 1);
    let call = dice.pick(&night.open).map_or(0, |call| call.id);
    Some(match dice.below(12) {
        0 => Order::Recall { operative },
        3..=5 => Order::Book { call, operative },
        6 => Order::Unbook { operative },
        7 => Order::RunTheLights { call, operative },
        8 => Order::Refuse { call },
        9 if !night.setup.house.is_empty() => {
            let marks = [Mark::Call(call), Mark::Operative(operative), Mark::Nothing];
            Order::Trick { card: dice.below(6), on: *dice.pick(&marks)? }
        }
        2 => Order::Favor { armed: dice.chance(50) },
        choice => Order::Send { call, operative, long_shot: choice == 1 },
    })
}

fn play(seed: u64, heat: u32, mut watch: impl FnMut(&Night, &[Event])) -> (Night, Tape) {
    let mut setup = Setup { heat, favors: 2, ..chapter(1 + (seed % 7) as usize, seed) };
    setup.kits[..3].iter_mut().for_each(|kit| kit.radio = true);
    let mut dice = Dice::new(seed, Stream::Bot, &[]);
    for kit in setup.kits.iter_mut().filter(|_| seed.is_multiple_of(2)) {
        let character = dice.pick(&Content::built_in().characters).unwrap();
        kit.habits = character.deeper.iter().chain([&character.habit]).cloned().collect();
    }
    if seed.is_multiple_of(4) {
        let rules = &Content::built_in().run.house_rules;
        setup.house = (0..5).map(|_| dice.pick(rules).unwrap().clone()).collect();
    }
    let mut night = Night::new(setup.into());
    let mut recorder = Recorder::default();
    while night.finish.is_none() {
        let mut events = Vec::new();
        if let Some(order) = whim(&night, &mut dice) {
            let _ = recorder.order(&mut night, order, &mut events);
        }
        recorder.step(&mut night, &mut events);
        watch(&night, &events);
    }
    let tape = recorder.tape(&night);
    (night, tape)
}

fn check_preview(mut night: Night, call: Call, who: RosterIndex, preview: Preview) {
    let (Preview { assessment, lights, arrives, timing, completion, back, .. }, began) =
        (preview, night.now);
    let (events, job) = (&mut Vec::new(), assessment.job);
    let (sent, booked) = if lights {
        let outcome = night.order(Order::RunTheLights { call: call.id, operative: who }, events);
        let is_booked = night.booking(who).is_some();
        (outcome.is_ok() && !is_booked, is_booked)
    } else {
        let send = Order::Send { call: call.id, operative: who, long_shot: false };
        let sent = night.order(send, events).is_ok();
        (sent, night.order(Order::Book { call: call.id, operative: who }, events).is_ok())
    };
    assert_eq!((sent, booked), (assessment.can_send(), preview.can_be_booked()));
    if !sent && !booked {
        return;
    }
    let (mut arrived, current) = (None, night.duties[who].job().map(|job| job.call));
    while night.finish.is_none()
        && (night.call(call.id).is_some() || night.free_in(who).is_some_and(|it| it.0.latest > 0))
    {
        night.step(events);
        if night.duties[who].is_at_the_scene() && night.duties[who].job().unwrap().call == call.id {
            arrived.get_or_insert(night.now - began);
        }
    }
    let settled = night.settled.iter().find(|it| it.call.id == call.id).unwrap();
    // A standing order's times are a forecast: a flood, or how the job in hand ends, can overtake them.
    // So can the start of an evacuation, which saves the drive home.
    let is_upset = |event: &Event| match event {
        Event::Wounded { .. } => booked,
        Event::Settled(it) => booked && Some(it.call.id) == current && !it.outcome.is_closed(),
        Event::Flooded(_) | Event::Drained(_) | Event::Evacuation => booked,
        Event::HabitLapsed { who: whose, .. } => *whose == who,
        Event::Finished(finish) => *finish == Finish::ShutDown || completion != Timing::InTime,
        _ => false,
    };
    if events.iter().any(is_upset) {
        return;
    }
    match arrived {
        Some(after) => assert!(
            (arrives.earliest..=arrives.latest).contains(&after) && timing != Timing::TooLate
        ),
        None => assert!(
            timing != Timing::InTime || night.template(&call).two_hander,
            "{preview:?} {events:?}"
        ),
    }
    assert!(settled.outcome != Outcome::Lost(Loss::Abandoned) || timing != Timing::InTime);
    if settled.outcome.is_closed() {
        assert!(job.wound_pct > 0 || !night.duties[who].is_wounded());
        // With a relay they are free at the scene, but only for a booking.
        let is_plain = night.setup.chapter.floods.is_none()
            && !night.has_a_relay()
            && night.finish.is_none()
            && !night.duties[who].is_wounded();
        assert!(
            !is_plain || (back.earliest..=back.latest).contains(&(night.now - began)),
            "{preview:?}"
        );
    }
}

/// Gives the order that a row previews, and on a two-hander one to the partner that it names.
/// Whatever else is booked or armed stays so.
fn check_pay_and_heat(mut night: Night, call: Call, who: RosterIndex, preview: Preview) {
    let (Assessment { job, partner, .. }, events) = (preview.assessment, &mut Vec::new());
    let known: Vec<_> = night.open.iter().map(|call| call.id).collect();
    let mut goes = |night: &mut Night, operative, lights| {
        let call = call.id;
        if lights {
            return night.order(Order::RunTheLights { call, operative }, events).is_ok();
        }
        night.order(Order::Send { call, operative, long_shot: false }, events).is_ok()
            || night.order(Order::Book { call, operative }, events).is_ok()
    };
    let lights_heat_before = night.lights_heat;
    if !goes(&mut night, who, preview.lights) {
        return;
    }
    let is_sent = night.booking(who).is_none_or(|booked| booked.id != call.id);
    let lights_heat = if preview.lights { job.lights_heat } else { 0 };
    assert!(!is_sent || night.lights_heat - lights_heat_before == lights_heat);
    if let Some(partner) = partner.filter(|&it| !night.booked(call.id).any(|booked| booked == it)) {
        goes(&mut night, partner, false);
    }
    while night.finish.is_none() && night.call(call.id).is_some() {
        night.step(events);
    }
    let settled = night.settled.iter().find(|it| it.call.id == call.id).unwrap();
    let Outcome::Closed { by, with, grade, pay, .. } = settled.outcome else { return };
    let has_lapsed = events.iter().any(|event| matches!(event, Event::HabitLapsed { .. }));
    if has_lapsed || ![(Some(by), with), (with, Some(by))].contains(&(Some(who), partner)) {
        return;
    }
    assert_eq!((grade, pay), (job.grade, job.pay));
    let HeatRange { least, most } = preview.heat_change;
    assert!(
        is_upset(&known, events)
            || (least..=most).contains(&(settled.heat_change + lights_heat as i32)),
        "{preview:?} {settled:?}"
    );
}

/// By what no preview could know of: a flood, or a favor spent on a call that had not landed.
fn is_upset(known: &[CallId], events: &[Event]) -> bool {
    let has_used_a_favor = events.iter().any(|event| matches!(event, Event::FavorUsed(_)));
    events.iter().any(|event| match event {
        Event::FavorUsed(call) => !known.contains(&call.id),
        Event::Flooded(_) | Event::Drained(_) => has_used_a_favor,
        _ => false,
    })
}

/// Whether it could be checked, which takes every envelope in hand to close.
fn check_heat_to_come(mut night: Night) -> bool {
    let HeatRange { least, most } = night.heat_to_come();
    let known: Vec<_> = night.open.iter().map(|call| call.id).collect();
    let is_in_hand = |call: &&Call| call.is_an_envelope() && night.is_taken_on(call);
    let in_hand: Vec<_> = night.open.iter().filter(is_in_hand).map(|call| call.id).collect();
    let events = &mut Vec::new();
    while night.finish.is_none() && in_hand.iter().any(|&id| night.call(id).is_some()) {
        night.step(events);
    }
    let settled = night.settled.iter().filter(|it| in_hand.contains(&it.call.id));
    if is_upset(&known, events) || !settled.clone().all(|it| it.outcome.is_closed()) {
        return false;
    }
    let heat: i32 = settled.map(|it| it.heat_change.max(0)).sum();
    assert!((least..=most).contains(&heat), "{least} to {most}, and then {heat}");
    !in_hand.is_empty()
}

/// Every 45 s of a night, with no calls left to land.
pub fn moments_of(seed: u64) -> Vec<Night> {
    let mut moments = Vec::new();
    play(seed, 0, |night, _| {
        if night.now.is_multiple_of(seconds(45)) && night.finish.is_none() {
            let mut moment = night.clone();
            moment.to_come.clear();
            moments.push(moment);
        }
    });
    moments
}

#[test]
fn the_heat_to_come_is_what_comes() {
    let mut checked = [0, 0];
    for mut night in (0..70).flat_map(moments_of) {
        for call in night.open.clone().iter().filter(|call| call.is_an_envelope()) {
            for operative in night.everyone() {
                let send = Order::Send { call: call.id, operative, long_shot: false };
                let _ = night.order(send, &mut Vec::new());
            }
        }
        for is_armed in [false, true] {
            let night = Night { favors: 1, is_favor_armed: is_armed, ..night.clone() };
            checked[usize::from(is_armed)] += usize::from(check_heat_to_come(night));
        }
    }
    assert!(checked.iter().all(|&count| count > 50), "{checked:?}");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(70))]

    #[test]
    fn each_call_ends_exactly_once(seed: u64, heat in 0..95u32) {
        let (mut landed, mut ended) = (Vec::new(), Vec::new());
        let (night, _) = play(seed, heat, |_, events| {
            for event in events {
                match event {
                    Event::Landed { call, .. } => landed.push(call.id),
                    Event::Settled(settled) => ended.push(settled.call.id),
                    _ => {}
                }
            }
        });
        landed.sort();
        ended.sort();
        prop_assert!(landed.is_sorted_by(|a, b| a < b));
        prop_assert_eq!(&landed, &ended);
        let others = night.settled.iter().filter(|it| it.call.is_an_envelope() || it.outcome.is_sold()).count();
        prop_assert_eq!((night.tally().closed + night.tally().lost) as usize + others, landed.len());
    }

    #[test]
    fn nobody_is_in_two_places_and_heat_stays_in_range(seed: u64, heat in 0..95u32) {
        let mut was_at = Vec::new();
        let mut on_job = [None; 8];
        play(seed, heat, |night, events| {
            assert!(night.heat <= MAX_HEAT);
            for event in events {
                match *event {
                    Event::Sent { call, who, .. } => assert_eq!(on_job[who].replace(call.id), None),
                    Event::Recalled { call, who } => assert_eq!(on_job[who].take(), Some(call.id)),
                    Event::Settled(it) => on_job = on_job.map(|job| job.filter(|&id| id != it.call.id)),
                    _ => {}
                }
            }
            let has_a_cab = events.iter().any(|it| matches!(it, Event::Trick { mark: Mark::Operative(_), .. }));
            let spots: Vec<_> = night.everyone().map(|who| night.spot(who)).collect();
            for (now, before) in spots.iter().zip(std::mem::replace(&mut was_at, spots.clone())) {
                assert!(now.x.abs_diff(before.x) + now.y.abs_diff(before.y) <= 100 || has_a_cab, "a dot jumped");
            }
            for (duty, job) in night.duties.iter().zip(on_job) {
                assert_eq!(duty.job().map(|job| job.call), job);
                assert!(job.is_none_or(|id| night.call(id).is_some()));
            }
        });
    }

    /// Each order is tried on a copy of the night, which is then left to run.
    #[test]
    fn previewed_times_never_disagree_with_the_outcome(seed: u64) {
        for mut night in moments_of(seed) {
            night.bookings.clear();
            for call in night.waiting().filter(|call| night.hands_wanted(call) == 1) {
                for (who, lights) in night.everyone().flat_map(|who| [(who, false), (who, true)]) {
                    if let Some(preview) = night.preview_either_way(call, who, lights) {
                        check_preview(night.clone(), *call, who, preview);
                    }
                }
            }
        }
    }

    #[test]
    fn previewed_pay_and_heat_are_the_outcomes(seed: u64, is_armed: bool) {
        for night in moments_of(seed) {
            let night = Night { favors: 1, is_favor_armed: is_armed, ..night };
            for call in night.waiting() {
                for (who, lights) in night.everyone().flat_map(|who| [(who, false), (who, true)]) {
                    if let Some(preview) = night.preview_either_way(call, who, lights) {
                        check_pay_and_heat(night.clone(), *call, who, preview);
                    }
                }
            }
        }
    }

    #[test]
    fn a_tape_survives_being_written_and_replays_to_the_same_hash(seed: u64, heat in 0..95u32) {
        let (night, tape) = play(seed, heat, |_, _| {});
        let read = Tape::parse("night.ron".as_ref(), &tape.to_text()).unwrap();
        prop_assert_eq!(&read, &tape);
        prop_assert_eq!(read.verify().unwrap().hash(), night.hash());
    }
}
