//! What a house rule would have done to a night, had the same orders been given.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::{Card, MOST_CLAUSES};
use crate::sim::dispatch::{CallId, Night, Order, Setup, Tape};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hindsight {
    /// How many closes it would have borne on.
    pub closes: u32,
    pub take: i64,
    /// It takes off no more than the night ended with.
    pub heat: i64,
}

/// For each of `cards`. Only their clauses are counted, since a change deals another night.
pub fn hindsight(tape: &Tape, cards: &[&Card]) -> Vec<Hindsight> {
    let with = |card: &&Card| {
        let mut setup = Setup::clone(&tape.setup);
        if setup.clauses().count() + card.clauses.len() <= MOST_CLAUSES {
            setup.house.push(Card { trick: None, ..Card::clone(card) });
        }
        Arc::new(setup)
    };
    let setups: Vec<_> = cards.iter().map(with).collect();
    let (mut night, events) = (Night::new(tape.setup.clone()), &mut Vec::new());
    // The last order for a call is the one that counts.
    let mut differences: Vec<(CallId, Vec<Hindsight>)> = Vec::new();
    let mut orders = tape.orders.iter().peekable();
    while night.finish.is_none() && night.now < tape.end.0 {
        while let Some(&(_, order)) = orders.next_if(|order| order.0 <= night.now) {
            if let Some((call, difference)) = differences_of(order, &mut night, &setups) {
                differences.retain(|earlier| earlier.0 != call);
                differences.push((call, difference));
            }
            let _ = night.order(order, events);
        }
        night.step(events);
        events.clear();
    }
    let mut totals = vec![Hindsight::default(); cards.len()];
    for (call, difference) in differences {
        if night.settled.iter().any(|it| it.call.id == call && it.outcome.is_closed()) {
            for (total, one) in totals.iter_mut().zip(difference) {
                total.closes += one.closes;
                total.take += one.take;
                total.heat += one.heat;
            }
        }
    }
    for total in &mut totals {
        total.heat = total.heat.max(-i64::from(night.heat));
    }
    totals
}

/// `night` is left as it was.
fn differences_of(
    order: Order,
    night: &mut Night,
    setups: &[Arc<Setup>],
) -> Option<(CallId, Vec<Hindsight>)> {
    let (Order::Send { call, operative, .. }
    | Order::Book { call, operative }
    | Order::RunTheLights { call, operative }) = order
    else {
        return None;
    };
    let call = *night.call(call).filter(|_| operative < night.duties.len())?;
    let terms = |night: &Night| {
        let job = night.assess(&call, operative).job;
        (job.habits, i64::from(job.pay), i64::from(night.heat_if_closed(&call, &job)))
    };
    let (real_setup, (real_habits, real_pay, real_heat)) = (night.setup.clone(), terms(night));
    let mut differences = Vec::new();
    for setup in setups {
        night.setup = setup.clone();
        let (habits, pay, heat) = terms(night);
        let closes = u32::from(habits != real_habits);
        differences.push(Hindsight { closes, take: pay - real_pay, heat: heat - real_heat });
    }
    night.setup = real_setup;
    Some((call.id, differences))
}
