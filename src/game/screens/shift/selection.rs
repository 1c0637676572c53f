use rules::sim::dispatch::{CallId, RosterIndex};

/// The first half of an order.
#[derive(Clone, Copy, PartialEq)]
pub enum Selection {
    Call(CallId),
    Operative(RosterIndex),
}
