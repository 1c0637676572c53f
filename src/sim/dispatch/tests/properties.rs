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
        2 => Order::Favor { armed: dice.chance(50) },
        choice => Order::Send { call, operative, long_shot: choice == 1 },
    })
}

fn play(seed: u64, heat: u32, mut watch: impl FnMut(&Night, &[Event])) -> (Night, Tape) {
    let mut setup = Setup { heat, favors: 2, ..chapter(1 + (seed % 7) as usize, seed) };
    setup.kits[..3].iter_mut().for_each(|kit| kit.radio = true);
    let mut night = Night::new(setup.into());
    let mut dice = Dice::new(seed, Stream::Bot, &[]);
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
        prop_assert_eq!((night.tally().closed + night.tally().lost) as usize, landed.len());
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

    #[test]
    fn a_tape_survives_being_written_and_replays_to_the_same_hash(seed: u64, heat in 0..95u32) {
        let (night, tape) = play(seed, heat, |_, _| {});
        let read = Tape::parse("night.ron".as_ref(), &tape.to_text()).unwrap();
        prop_assert_eq!(&read, &tape);
        prop_assert_eq!(read.verify().unwrap().hash(), night.hash());
    }
}
