//! Tries every way of sharing the waiting calls among the roster, those still out included, and
//! gives the most pressing order of the best plan. A plan may well be to wait.
//!
//! [`outlook`] says what pay and heat are worth just now, [`crews`] prices each way of taking a
//! call, and [`search`] fits those together in time.

mod crews;
mod outlook;
mod search;
mod sides;

use crate::sim::Tick;
use crate::sim::dispatch::{Call, Night, Order, RosterIndex, Timing};
use outlook::Outlook;
use search::Step;

/// A favor is kept for a strike of this much heat, until the lines have closed.
const WORTH_A_FAVOR: i32 = 13;

pub fn choose(night: &Night, thinks: Tick) -> Option<Order> {
    let favor = favor(night, thinks);
    if favor.is_some() || night.waiting().next().is_none() {
        return favor;
    }
    let mut plan = search::best_plan(night, &Outlook::new(night), thinks);
    plan.sort_by_key(|step| (step.leaves, step.call.deadline));
    let mut first_steps: Vec<Step> = Vec::new();
    for step in plan {
        if first_steps.iter().all(|earlier| earlier.who != step.who) {
            first_steps.push(step);
        }
    }
    let order = first_steps.iter().find_map(|step| order_for(night, step, thinks));
    order.or_else(|| stale_booking(night, &first_steps))
}

/// `None` if the order stands already, can wait for a later look, or would be refused.
fn order_for(night: &Night, step: &Step, thinks: Tick) -> Option<Order> {
    let Step { call, who: operative, lights, leaves } = *step;
    let is_booked = night.booking(operative) == Some(call)
        && night.preview_of_booking(operative).is_some_and(|it| it.lights == lights);
    if is_booked || leaves > night.now + 3 * thinks {
        return None;
    }
    let preview = night.preview_either_way(call, operative, lights)?;
    let can_send = preview.assessment.can_send() && preview.timing != Timing::TooLate;
    if !can_send && !preview.can_be_booked() {
        None
    } else if lights {
        Some(Order::RunTheLights { call: call.id, operative })
    } else if can_send {
        Some(Order::Send { call: call.id, operative, long_shot: false })
    } else {
        Some(Order::Book { call: call.id, operative })
    }
}

fn stale_booking(night: &Night, plan: &[Step]) -> Option<Order> {
    let is_stale = |&who: &RosterIndex| {
        let is_planned = |call| plan.iter().any(|step| step.who == who && step.call == call);
        night.booking(who).is_some_and(|call| !is_planned(call))
    };
    night.everyone().find(is_stale).map(|operative| Order::Unbook { operative })
}

/// Arms a favor just before a heavy strike.
fn favor(night: &Night, thinks: Tick) -> Option<Order> {
    if night.favors == 0 || night.is_favor_armed {
        return None;
    }
    let strikes = night.open.iter().filter_map(|call| strike(night, call));
    let (_, heat) = strikes.filter(|&(at, _)| at <= night.now + thinks).min()?;
    let (is_late, is_over) =
        (night.now > night.setup.last_call() * 2 / 3, night.now > night.setup.last_call());
    // Early on, a cool agency can work a strike off for nothing.
    let is_needed = is_late || night.heat >= WORTH_A_FAVOR as u32;
    (is_over || (is_needed && heat >= WORTH_A_FAVOR)).then_some(Order::Favor { armed: true })
}

/// When this call will add heat that a favor could cancel, as things stand, and how much.
fn strike(night: &Night, call: &Call) -> Option<(Tick, i32)> {
    let crew = night.crew(call.id).next();
    if call.is_an_envelope() {
        let job = night.duties[crew?].job()?;
        return Some((night.work_span(call.id)?.1, night.heat_if_closed(call, job)));
    }
    let is_late = |who: RosterIndex| {
        night.work_span(call.id).is_none()
            && night.duties[who].span().is_none_or(|(_, arrives)| arrives > call.deadline)
    };
    crew.is_none_or(is_late).then_some((call.deadline, night.heat_if_lost(call)))
}
