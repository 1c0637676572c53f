//! What is worth a moment's reading: a story caller's words, and each wrinkle as it first appears.

use std::collections::VecDeque;

use super::plate::Plate;
use crate::content::{Skill, Wrinkle};
use crate::hud::format::upper;
use crate::hud::terms;
use crate::sim::dispatch::{Call, Event, Grade, Night, Outcome, Settled};
use crate::sim::{Tick, seconds};
use crate::ui::Ui;

const SHOWN_FOR: Tick = seconds(11);

#[derive(Clone, Copy)]
enum Item {
    Story(Call),
    Wrinkle(Wrinkle),
}

pub struct Bulletins {
    untold: Vec<Wrinkle>,
    waiting: VecDeque<Item>,
    /// How long the first has been showing.
    age: Tick,
}

impl Bulletins {
    pub fn new(night: &Night) -> Self {
        Self { untold: night.setup.chapter.new.clone(), waiting: VecDeque::new(), age: 0 }
    }

    pub fn on_event(&mut self, night: &Night, event: &Event) {
        if let Event::Landed { call, .. } = event
            && night.story(call).is_some()
        {
            // A caller does not wait behind a hint.
            self.waiting.push_front(Item::Story(*call));
            self.age = 0;
        }
        let appeared = self.untold.extract_if(.., |wrinkle| shows(night, event, *wrinkle));
        self.waiting.extend(appeared.map(Item::Wrinkle));
    }

    pub fn tick(&mut self) {
        if self.is_showing() {
            self.age += 1;
        }
        if self.age > SHOWN_FOR {
            self.waiting.pop_front();
            self.age = 0;
        }
    }

    pub fn is_showing(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Whether these words are on show already.
    pub fn quotes(&self, night: &Night, words: &str) -> bool {
        matches!(self.waiting.front(), Some(Item::Story(call)) if night.case_text(call).words() == words)
    }

    pub fn draw(&self, night: &Night, ui: &mut Ui) {
        let color = ui.theme.color;
        match self.waiting.front() {
            Some(Item::Story(call)) => {
                let caller = upper(night.story(call).map_or("", |story| &story.caller));
                Plate::new(color.magenta).draw(
                    ui,
                    format_args!("{caller} ON THE LINE"),
                    night.case_text(call),
                );
            }
            Some(&Item::Wrinkle(wrinkle)) => {
                let heading = format_args!("NEW · {}", terms::name(wrinkle));
                Plate::new(color.cyan).draw(
                    ui,
                    heading,
                    terms::explain(wrinkle, &night.setup.chapter),
                );
            }
            None => {}
        }
    }
}

/// Risks are told as soon as they could be taken, not once they have bitten.
fn shows(night: &Night, event: &Event, wrinkle: Wrinkle) -> bool {
    match (wrinkle, event) {
        (Wrinkle::Resting, Event::Resting(_))
        | (Wrinkle::Floods, Event::Flooded(_))
        | (Wrinkle::Blackouts, Event::Blackout(_)) => true,
        (
            Wrinkle::RoughHeat,
            Event::Settled(Settled { outcome: Outcome::Closed { grade, .. }, .. }),
        ) => *grade != Grade::Clean,
        (Wrinkle::Wounds, Event::Landed { call, .. }) => {
            night.template(call).required.contains(&Skill::Force)
        }
        (Wrinkle::Chains, Event::Landed { call, .. }) => night.template(call).leads_to.is_some(),
        (Wrinkle::TwoHanders, Event::Landed { call, .. }) => night.template(call).two_hander,
        (Wrinkle::Envelopes, Event::Landed { call, .. }) => call.is_an_envelope(),
        (Wrinkle::Lights, Event::Landed { call, .. }) => call.priority,
        (Wrinkle::RisingWater, Event::Flooded(_)) => {
            night.floods.active.iter().any(|flood| flood.until == Tick::MAX)
        }
        (Wrinkle::Habits, Event::Landed { call, .. }) => night.everyone().any(|who| {
            let assessment = night.assess(call, who);
            assessment.qualifies() && night.habits(assessment.job.habits).next().is_some()
        }),
        _ => false,
    }
}
