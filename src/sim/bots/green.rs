//! The laziest honest play: the oldest card, and the best-graded row that arrives soonest.

use std::cmp::Reverse;

use crate::sim::dispatch::{Call, Night, Order, Timing};

pub fn choose(night: &Night) -> Option<Order> {
    let is_unarranged = |call: &&Call| night.booked(call.id).count() < night.hands_wanted(call);
    night.waiting().filter(is_unarranged).find_map(|call| best_row(night, call))
}

/// Sure rows come before those that may be late. Nobody's booking is replaced.
fn best_row(night: &Night, call: &Call) -> Option<Order> {
    let unbooked = night.everyone().filter(|&who| night.booking(who).is_none());
    let rows = unbooked.filter_map(|who| Some((who, night.preview(call, who)?)));
    let lit = rows.filter(|(_, it)| it.assessment.qualifies() && it.timing != Timing::TooLate);
    let (operative, preview) = lit.min_by_key(|(_, it)| {
        (it.timing, Reverse(it.assessment.job.grade), it.arrives.likeliest())
    })?;
    Some(if preview.assessment.can_send() {
        Order::Send { call: call.id, operative, long_shot: false }
    } else {
        Order::Book { call: call.id, operative }
    })
}
