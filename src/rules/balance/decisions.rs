//! Whether the calls of a bunch really have to be weighed against each other.

use std::collections::BTreeSet;

use rules::sim::bots::Bot;
use rules::sim::dispatch::{Call, CallId, Event, Night, Order, RosterIndex, Timing};
use rules::sim::{Tick, seconds};

use crate::{on_each_seed, percent, setup_of};

/// Long enough for either bot to have given its orders for a bunch.
const DELIBERATION: Tick = seconds(15);

fn could_be_taken(night: &Night, call: &Call) -> bool {
    let mut rows = night.everyone().filter_map(|who| night.preview(call, who));
    !call.is_an_envelope()
        && !night.is_taken_on(call)
        && rows.any(|row| row.assessment.qualifies() && row.timing != Timing::TooLate)
}

/// `reader`'s orders, and how many of them were given while a second call could be taken.
fn orders_and_contested(chapter: usize, seed: u64) -> (usize, usize) {
    let (mut night, events) = (Night::new(setup_of(chapter, seed)), &mut Vec::new());
    let (mut orders, mut contested) = (0, 0);
    while night.finish.is_none() {
        night.step(events);
        let Some(order) = Bot::Reader.decide(&night) else { continue };
        if let Order::Send { call, .. }
        | Order::Book { call, .. }
        | Order::RunTheLights { call, .. } = order
        {
            orders += 1;
            let mut others = night.waiting().filter(|other| other.id != call);
            contested += usize::from(others.any(|other| could_be_taken(&night, other)));
        }
        night.order(order, events).unwrap();
    }
    (orders, contested)
}

/// Who has each of these calls, once `bot` has had the desk for a while.
fn sharing(night: &Night, bot: Bot, calls: &[CallId]) -> BTreeSet<(CallId, RosterIndex)> {
    let (mut night, events) = (night.clone(), &mut Vec::new());
    for _ in 0..DELIBERATION {
        if let Some(order) = bot.decide(&night) {
            night.order(order, events).unwrap();
        }
        night.step(events);
    }
    let hands =
        |&call: &CallId| night.crew(call).chain(night.booked(call)).map(move |it| (call, it));
    calls.iter().flat_map(hands).collect()
}

/// The bunches of `reader`'s night, and how many of them `planner` would have shared out otherwise.
fn bunches_and_disputed(chapter: usize, seed: u64) -> (usize, usize) {
    let mut openings: Vec<(Night, Vec<CallId>)> = Vec::new();
    let (mut night, events) = (Night::new(setup_of(chapter, seed)), &mut Vec::new());
    while night.finish.is_none() {
        events.clear();
        night.step(events);
        for event in events.iter() {
            let Event::Landed { call, .. } = event else { continue };
            match openings.last_mut() {
                Some((then, calls)) if night.are_bunched(then.call(calls[0]).unwrap(), call) => {
                    calls.push(call.id)
                }
                _ if call.is_an_envelope() => {}
                _ => openings.push((night.clone(), vec![call.id])),
            }
        }
        if let Some(order) = Bot::Reader.decide(&night) {
            night.order(order, events).unwrap();
        }
    }
    openings.retain(|(_, calls)| calls.len() > 1);
    let is_disputed = |(then, calls): &&(Night, Vec<CallId>)| {
        let [readers, planners] = [Bot::Reader, Bot::Planner].map(|bot| sharing(then, bot, calls));
        // `planner` books late, so a call that it has yet to give out says nothing.
        let mut only_planners = planners.difference(&readers);
        only_planners.any(|(call, _)| readers.iter().any(|(same, _)| same == call))
    };
    (openings.len(), openings.iter().filter(is_disputed).count())
}

fn share(chapter: usize, count: fn(usize, u64) -> (usize, usize)) -> f64 {
    let counts = on_each_seed(|seed| count(chapter, seed));
    percent(counts.iter().map(|it| it.1).sum(), counts.iter().map(|it| it.0).sum())
}

#[test]
fn a_bunch_is_a_matching_puzzle() {
    for chapter in 3..=6 {
        let contested = share(chapter, orders_and_contested);
        let disputed = share(chapter, bunches_and_disputed);
        println!(
            "night {chapter}: {contested:.0}% of orders contested, {disputed:.0}% of bunches disputed"
        );
        assert!(contested >= 40.0 && disputed >= 25.0);
    }
}
