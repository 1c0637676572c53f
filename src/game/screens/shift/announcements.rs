//! The night's events, as a screen reader is told of them.

use rules::sim::dispatch::{Event, Loss, Night, Outcome, Settled};

use super::{log, spoken};
use crate::hud::format::{money, people};
use crate::reader::{News, Topic, Urgency};

pub fn of(night: &Night, event: &Event) -> impl Iterator<Item = News> {
    let heat = match event {
        Event::Settled(settled) if settled.heat_change > 0 => Some("up"),
        Event::Settled(settled) if settled.heat_change < 0 => Some("down"),
        _ => None,
    };
    let heat = heat.map(|way| News::new(Urgency::Needed, format!("Heat {way} to {}.", night.heat)));
    what_happened(night, event).into_iter().chain(heat.map(|news| news.about(Topic::Heat)))
}

fn what_happened(night: &Night, event: &Event) -> Option<News> {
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
    let topic = match event {
        Event::BandChanged { .. } => Some(Topic::Band),
        Event::Wounded { .. } | Event::Rolled { .. } => None,
        _ => event.call().map(|call| Topic::Call(call.id)),
    };
    Some(News { urgency, words, topic })
}

fn ending(night: &Night, Settled { call, outcome, .. }: &Settled) -> (Urgency, String) {
    let title = night.title(call);
    match (*outcome, call.people()) {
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
    }
}
