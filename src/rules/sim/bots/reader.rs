//! Plays as a person does in their second hour: it reads the rows of one card at a time, and keeps an
//! eye on the heat.

use std::cmp::Reverse;

use super::lazy::order_of;
use crate::sim::dispatch::{Call, Night, Order, Preview, RosterIndex, Timing};
use crate::sim::{ramp, seconds};

/// Dollars that it gives up for a point of heat, and for a second of waiting.
const HEAT_DOLLARS: i64 = 60;
const SECOND_DOLLARS: i64 = 5;
/// Its line for envelopes falls from this far over the heat limit to this far under it.
const SWING: u32 = 20;
/// For a night with no target.
const OWN_LIMIT: u32 = 60;

pub fn choose(night: &Night) -> Option<Order> {
    let is_unarranged = |call: &&Call| night.booked(call.id).count() < night.hands_wanted(call);
    night.waiting().filter(is_unarranged).find_map(|call| {
        let usual = best_row(night, call, |who| usual_row(night, call, who));
        let saving = || best_row(night, call, |who| night.preview_with_lights(call, who));
        let (who, row) = if call.is_an_envelope() { usual } else { usual.or_else(saving) }?;
        Some(order_of(call, who, &row))
    })
}

/// With the lights, if they are free.
fn usual_row(night: &Night, call: &Call, who: RosterIndex) -> Option<Preview> {
    let row = night.preview(call, who)?;
    let are_free = night.setup.chapter.lights.is_some() && row.assessment.job.lights_heat == 0;
    if are_free { night.preview_with_lights(call, who) } else { Some(row) }
}

/// Nobody's booking is replaced.
fn best_row(
    night: &Night,
    call: &Call,
    row_of: impl Fn(RosterIndex) -> Option<Preview>,
) -> Option<(RosterIndex, Preview)> {
    let unbooked = night.everyone().filter(|&who| night.booking(who).is_none());
    let rows = unbooked.filter_map(|who| Some((who, row_of(who)?)));
    let lit = rows.filter(|(_, row)| {
        row.assessment.qualifies()
            && row.timing != Timing::TooLate
            && (!call.is_an_envelope() || can_afford(night, row))
    });
    lit.min_by_key(|(_, row)| Reverse(worth(row)))
}

fn worth(row: &Preview) -> i64 {
    i64::from(row.assessment.job.pay)
        - HEAT_DOLLARS * i64::from(row.heat_change.most)
        - SECOND_DOLLARS * i64::from(row.arrives.likeliest() / seconds(1))
}

/// Of an envelope's row.
fn can_afford(night: &Night, row: &Preview) -> bool {
    let limit = night.target().map_or(OWN_LIMIT, |target| target.heat_under);
    let ends = (limit + SWING, limit.saturating_sub(SWING));
    let line = ramp(ends, night.now, night.setup.last_call());
    let heat = night.heat as i32 + night.heat_to_come().most + row.heat_change.most;
    row.assessment.can_send() && row.assessment.job.wound_pct == 0 && heat < line as i32
}
