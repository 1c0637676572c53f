//! The night's calls and events, as a screen reader is told of them.

use std::fmt::Write;

use rules::content::{MAX_RATING, Skill};
use rules::sim::dispatch::{Call, Event, Loss, Night, Outcome, Settled};

use super::log;
use crate::hud::format::{money, people, whole_seconds};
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
        Event::Landed { call, .. } if call.priority => (Urgency::Urgent, sentence(night, call)),
        Event::Landed { call, .. } => {
            (Urgency::Needed, format!("New call. {}", sentence(night, call)))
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

/// `Priority. Wiretap, TCH, 40 s.`
pub fn sentence(night: &Night, call: &Call) -> String {
    let mut words = String::new();
    if call.priority {
        words += "Priority. ";
    }
    if call.is_an_envelope() {
        let (pay, heat) = (money(night.base_pay(call)), night.heat_of_an_envelope(call));
        let _ = write!(words, "Envelope, {pay} for {heat} heat. ");
    }
    if let Some(count) = call.people() {
        let _ = write!(words, "{}. ", people(count));
    }
    let (title, skills) = (night.title(call), skills(&night.template(call).required));
    let _ = write!(words, "{title}, {skills}");
    if night.needs_an_expert(call) {
        let _ = write!(words, " {MAX_RATING}");
    }
    if night.hands_wanted(call) > 1 {
        words += ", send two";
    }
    words + &format!(", {} s.", whole_seconds(call.deadline.saturating_sub(night.now)))
}

pub fn skills(skills: &[Skill]) -> String {
    let names: Vec<_> = skills.iter().map(Skill::to_string).collect();
    if names.is_empty() { "anyone".into() } else { names.join(" and ") }
}
