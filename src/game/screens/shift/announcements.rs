//! The night's events, as a screen reader is told of them.

use rules::sim::dispatch::{Event, Loss, Night, Outcome, Settled};

use super::{log, spoken};
use crate::hud::format::{money, people};
use crate::reader::{News, Urgency};

pub fn of(night: &Night, event: &Event) -> Option<News> {
    let (urgency, words) = match event {
        Event::Landed { call, .. } if call.priority => (Urgency::Urgent, spoken::call(night, call)),
        Event::Landed { call, .. } => {
            (Urgency::Needed, format!("New call. {}", spoken::call(night, call)))
        }
        Event::Sent { who, .. } => {
            (Urgency::Passing, format!("{} is on the way.", night.operative(*who).surname()))
        }
        Event::Recalled { who, .. } => {
            (Urgency::Passing, format!("{} turns back.", night.operative(*who).surname()))
        }
        Event::Arrived { .. } => return None,
        Event::Settled(settled) => ending(night, settled),
        Event::BandChanged { from, to } if to > from => {
            (Urgency::Urgent, log::words_for(night, event)?)
        }
        Event::Wounded { .. } | Event::BookingLapsed { .. } => {
            (Urgency::Urgent, log::words_for(night, event)?)
        }
        Event::Booked { .. } | Event::Rolled { .. } => {
            (Urgency::Passing, log::words_for(night, event)?)
        }
        _ => (Urgency::Needed, log::words_for(night, event)?),
    };
    Some(News { urgency, words })
}

fn ending(
    night: &Night,
    Settled { call, outcome, heat_change, .. }: &Settled,
) -> (Urgency, String) {
    let title = night.title(call);
    let (urgency, words) = match (*outcome, call.people()) {
        (Outcome::Closed { .. }, Some(count)) => {
            (Urgency::Passing, format!("{} out.", people(count)))
        }
        (Outcome::Closed { pay: 0, .. }, None) => (Urgency::Passing, format!("{title} done.")),
        (Outcome::Closed { pay, .. }, None) => {
            let grade = if outcome.is_clean() { "clean" } else { "rough" };
            (Urgency::Passing, format!("{title} closed {grade}, {}.", money(pay)))
        }
        (Outcome::Lost(Loss::Sold(price)), _) => {
            (Urgency::Passing, format!("{title} sold, {}.", money(price)))
        }
        (Outcome::Lost(_), _) if call.is_an_envelope() => {
            (Urgency::Passing, "The envelope has gone.".into())
        }
        (Outcome::Lost(_), _) => (Urgency::Urgent, format!("Lost: {title}.")),
    };
    match heat_change {
        0 => (urgency, words),
        1.. => (urgency.min(Urgency::Needed), format!("{words} Heat up to {}.", night.heat)),
        _ => (urgency, format!("{words} Heat down to {}.", night.heat)),
    }
}
