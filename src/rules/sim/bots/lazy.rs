//! The laziest honest play: the oldest card, and the best-graded row that arrives soonest. The
//! lazy bots differ only in which envelopes they take.

use std::cmp::Reverse;

use crate::sim::dispatch::{Call, Night, Order, Preview, RosterIndex, Timing};

#[derive(Clone, Copy)]
pub enum Appetite {
    None,
    All,
    /// While heat, with what is committed, would stay under the target.
    WhileCool,
    /// While the take is behind its pace.
    WhileBehind,
}

pub fn choose(night: &Night, appetite: Appetite) -> Option<Order> {
    let is_unarranged = |call: &&Call| night.booked(call.id).count() < night.hands_wanted(call);
    let mut wanted =
        night.waiting().filter(is_unarranged).filter(|call| appetite.wants(night, call));
    wanted.find_map(|call| ordinary_order(night, call).or_else(|| rescue(night, call)))
}

impl Appetite {
    fn wants(self, night: &Night, call: &Call) -> bool {
        let Some(envelope) = night.envelope(call) else { return true };
        match self {
            Self::None => false,
            Self::All => true,
            Self::WhileCool => {
                night.heat + night.heat_committed() + envelope.heat < night.heat_limit()
            }
            Self::WhileBehind => night.take_ahead_of_pace() < 0,
        }
    }
}

fn ordinary_order(night: &Night, call: &Call) -> Option<Order> {
    let (operative, preview) = best_row(night, |who| night.preview(call, who))?;
    Some(order_of(call, operative, &preview))
}

/// What a click on that row does.
pub fn order_of(call: &Call, operative: RosterIndex, row: &Preview) -> Order {
    if row.lights {
        Order::RunTheLights { call: call.id, operative }
    } else if row.assessment.can_send() {
        Order::Send { call: call.id, operative, long_shot: false }
    } else {
        Order::Book { call: call.id, operative }
    }
}

/// Runs the lights for a call that nobody could reach otherwise.
fn rescue(night: &Night, call: &Call) -> Option<Order> {
    let (operative, _) = best_row(night, |who| night.preview_with_lights(call, who))?;
    (!call.is_an_envelope()).then_some(Order::RunTheLights { call: call.id, operative })
}

/// Sure rows come before those that may be late. Nobody's booking is replaced.
fn best_row(
    night: &Night,
    preview: impl Fn(RosterIndex) -> Option<Preview>,
) -> Option<(RosterIndex, Preview)> {
    let unbooked = night.everyone().filter(|&who| night.booking(who).is_none());
    let rows = unbooked.filter_map(|who| Some((who, preview(who)?)));
    let lit = rows.filter(|(_, it)| it.assessment.qualifies() && it.timing != Timing::TooLate);
    lit.min_by_key(|(_, it)| (it.timing, Reverse(it.assessment.job.grade), it.arrives.likeliest()))
}
