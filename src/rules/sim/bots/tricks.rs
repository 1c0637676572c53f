//! When `reader` and `planner` play a run's tricks.

use crate::content::Trick;
use crate::sim::dispatch::{Call, Mark, Night, Order, Reach};
use crate::sim::{Tick, seconds};

/// A fee under this is not worth haggling over.
const WORTH_HAGGLING: u32 = 280;
const WORTH_A_CAB: Tick = seconds(14);
/// It rings for an envelope while heat is heading this far under the limit.
const ROOM_FOR_AN_ENVELOPE: i32 = 10;

/// `planned` is what it would do otherwise.
pub fn choose(night: &Night, planned: Option<Order>, thinks: Tick) -> Option<Order> {
    for (card, trick) in night.tricks().filter(|&(card, _)| night.uses_left(card) > 0) {
        let mark = match (trick, planned) {
            (Trick::Haggle { .. }, Some(Order::Send { call, operative, .. })) => {
                let call = night.call(call)?;
                let preview = night.preview(call, operative)?;
                let has_time = preview.arrives.latest + thinks <= (call.deadline - night.now) / 2;
                (has_time && preview.assessment.job.plain_pay >= WORTH_HAGGLING)
                    .then_some(Mark::Call(call.id))
            }
            (_, Some(_)) => None,
            (_, None) => mark_when_idle(night, card, trick, thinks),
        };
        if let Some(on) = mark.filter(|&mark| night.can_play(card, mark).is_ok()) {
            return Some(Order::Trick { card, on });
        }
    }
    None
}

fn mark_when_idle(night: &Night, card: usize, trick: Trick, thinks: Tick) -> Option<Mark> {
    let is_open_to_it = |call: &&Call| night.can_play(card, Mark::Call(call.id)).is_ok();
    let mut neglected =
        night.waiting().filter(|call| !night.is_taken_on(call) && !call.is_an_envelope());
    let heat_ahead = || night.heat_ahead().most;
    let limit = night.heat_limit() as i32;
    match trick {
        Trick::Hold { .. } => {
            let call =
                neglected.filter(is_open_to_it).find(|call| night.reach(call) < Reach::Ordinary);
            Some(Mark::Call(call?.id))
        }
        Trick::Sell { .. } => {
            Some(Mark::Call(neglected.find(|call| call.deadline <= night.now + 2 * thinks)?.id))
        }
        Trick::Cab { .. } => {
            let is_wanted = |who| {
                night.booking(who).is_some()
                    || night
                        .waiting()
                        .any(|it| !night.is_taken_on(it) && night.assess(it, who).qualifies())
            };
            let is_far =
                |who| night.free_in(who).is_some_and(|(eta, _)| eta.likeliest() >= WORTH_A_CAB);
            let mut riders =
                night.everyone().filter(|&who| is_far(who) && is_wanted(who)).map(Mark::Operative);
            riders.find(|&mark| night.can_play(card, mark).is_ok())
        }
        Trick::Marker { heat, .. } => {
            let is_late = night.now >= night.setup.last_call();
            let is_needed = heat_ahead() >= limit && (is_late || night.heat as i32 >= limit);
            (is_needed && night.heat >= heat / 2).then_some(Mark::Nothing)
        }
        Trick::Solicit { .. } => {
            let free = night.everyone().filter(|&who| night.is_on_call(who)).count();
            let is_slack = free >= 2 && night.waiting().all(|call| night.is_taken_on(call));
            (is_slack && heat_ahead() + ROOM_FOR_AN_ENVELOPE < limit).then_some(Mark::Nothing)
        }
        Trick::Haggle { .. } | Trick::TipOff | Trick::Relay => None,
    }
}
