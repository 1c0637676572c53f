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
    let (Preview { assessment, lights, heat_change, arrives, timing, completion, back }, began) =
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
    let heat_change = heat_change - if lights { job.lights_heat as i32 } else { 0 };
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
    if let Outcome::Closed { grade, pay, .. } = settled.outcome {
        assert_eq!((grade, pay, settled.heat_change), (job.grade, job.pay, heat_change));
    }
    // A standing order's times are a forecast: a flood, or how the job in hand ends, can overtake them.
    let is_upset = |event: &Event| match event {
        Event::Wounded { .. } => booked,
        Event::Settled(it) => booked && Some(it.call.id) == current && !it.outcome.is_closed(),
        Event::Flooded(_) | Event::Drained(_) => booked,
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
        let is_plain = night.setup.chapter.floods.is_none()
            && night.finish.is_none()
            && !night.duties[who].is_wounded();
        assert!(
            !is_plain || (back.earliest..=back.latest).contains(&(night.now - began)),
            "{preview:?}"
        );
    }
}

/// The first of a pair, with the partner that their row names.
fn check_pair(mut night: Night, call: Call, who: RosterIndex, preview: Preview) {
    let (Assessment { job, partner, .. }, events) = (preview.assessment, &mut Vec::new());
    let mut goes = |operative| {
        let orders = [
            Order::Send { call: call.id, operative, long_shot: false },
            Order::Book { call: call.id, operative },
        ];
        orders.into_iter().any(|order| night.order(order, events).is_ok())
    };
    if !(goes(who) && partner.is_some_and(goes)) {
        return;
    }
    while night.finish.is_none() && night.call(call.id).is_some() {
        night.step(events);
    }
    let settled = night.settled.iter().find(|it| it.call.id == call.id).unwrap();
    if let Outcome::Closed { grade, pay, .. } = settled.outcome {
        assert_eq!((grade, pay, settled.heat_change), (job.grade, job.pay, preview.heat_change));
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases(70))]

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
        let envelopes = night.settled.iter().filter(|it| it.call.is_an_envelope()).count();
        prop_assert_eq!((night.tally().closed + night.tally().lost) as usize + envelopes, landed.len());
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
            let spots: Vec<_> = night.everyone().map(|who| night.spot(who)).collect();
            for (now, before) in spots.iter().zip(std::mem::replace(&mut was_at, spots.clone())) {
                assert!(now.x.abs_diff(before.x) + now.y.abs_diff(before.y) <= 100, "a dot jumped");
            }
            for (duty, job) in night.duties.iter().zip(on_job) {
                assert_eq!(duty.job().map(|job| job.call), job);
                assert!(job.is_none_or(|id| night.call(id).is_some()));
            }
        });
    }

    /// Each order is tried on a copy of the night, which is then left to run.
    #[test]
    fn the_preview_never_disagrees_with_the_outcome(seed: u64) {
        let mut moments = Vec::new();
        play(seed, 0, |night, _| moments.extend(night.now.is_multiple_of(seconds(45)).then(|| night.clone())));
        for mut night in moments.into_iter().filter(|night| night.finish.is_none()) {
            night.to_come.clear();
            night.bookings.clear();
            night.is_favor_armed = false;
            for (call, who) in night.waiting().flat_map(|call| night.everyone().map(move |who| (call, who))) {
                let check = if night.hands_wanted(call) == 1 { check_preview } else { check_pair };
                if let Some(preview) = night.preview(call, who) {
                    check(night.clone(), *call, who, preview);
                }
                if let Some(preview) = night.preview_with_lights(call, who).filter(|_| night.hands_wanted(call) == 1) {
                    check_preview(night.clone(), *call, who, preview);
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
