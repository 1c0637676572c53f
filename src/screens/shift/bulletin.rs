//! What is worth a moment's reading: a story caller's words, and each wrinkle as it first appears.

use std::collections::VecDeque;
use std::fmt::Display;

use crate::content::{Skill, Wrinkle};
use crate::screens::format::{in_seconds, upper};
use crate::screens::{Node, Ui, terms};
use crate::sim::dispatch::{Call, Event, Grade, Night, Outcome, Settled};
use crate::sim::{Tick, seconds};
use crate::ui::{Align, Theme};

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

    pub fn hear(&mut self, night: &Night, event: &Event) {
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
        self.age += Tick::from(!self.waiting.is_empty());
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
        matches!(self.waiting.front(), Some(Item::Story(call)) if night.case_text(call) == words)
    }

    pub fn draw(&self, night: &Night, width: f32, ui: &mut Ui) {
        let Theme { color, text, size, seconds } = ui.theme;
        let Some(&item) = self.waiting.front() else { return };
        let (padding, opacity) = (28.0, (in_seconds(self.age) / seconds.slide).min(1.0));
        let words = |ui: &mut Ui, tint, heading: &dyn Display, body: &dyn Display| {
            let node = Node::column().grow().padding(padding, 0.0).gap(3.0).along(Align::Center);
            ui.group(node.edge(tint).opacity(opacity), |ui| {
                ui.text(text.strong, tint, heading);
                ui.paragraph(text.name, color.ink, width - 2.0 * padding, body);
            });
        };
        ui.panel(Node::column().height(size.log), |ui| match item {
            Item::Story(call) => {
                let caller = upper(night.story(&call).map_or("", |story| &story.caller));
                words(
                    ui,
                    color.magenta,
                    &format_args!("{caller} ON THE LINE"),
                    &night.case_text(&call),
                );
            }
            Item::Wrinkle(wrinkle) => {
                let explanation = terms::explain(wrinkle, &night.setup.chapter);
                words(
                    ui,
                    color.cyan,
                    &format_args!("NEW · {}", terms::name(wrinkle)),
                    &explanation,
                );
            }
        });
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
        _ => false,
    }
}
