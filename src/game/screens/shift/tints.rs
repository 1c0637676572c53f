//! The colours that the desk's panels share.

use frame::{Color, Palette};
use rules::sim::dispatch::{Call, Night, Outcome, Toll};

use crate::scene::markers::manila;

pub fn of_a_waiting_call(night: &Night, call: &Call, color: &Palette) -> Color {
    if call.is_an_envelope() {
        manila(color)
    } else if call.priority || call.people().is_some() {
        color.red
    } else if night.story(call).is_some() {
        color.magenta
    } else {
        color.amber
    }
}

pub fn of_an_ending(call: &Call, outcome: Outcome, color: &Palette) -> Color {
    match outcome {
        _ if outcome.is_sold() => color.amber,
        Outcome::Lost(_) if call.is_an_envelope() => color.ink_dim,
        Outcome::Lost(_) => color.red,
        _ if call.is_an_envelope() => manila(color),
        _ if outcome.is_clean() || call.people().is_some() => color.green,
        Outcome::Closed { .. } => color.ink,
    }
}

pub fn of_a_toll(toll: Toll, color: &Palette) -> Color {
    match toll {
        Toll::OutOfReach | Toll::OneOfTwo => color.red,
        Toll::AtRisk | Toll::RoughHands => color.sodium,
    }
}
