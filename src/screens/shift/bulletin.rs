//! What is worth a moment's reading: a story caller's words, and each wrinkle as it first appears.

use std::collections::VecDeque;
use std::fmt::Display;

use glam::vec2;

use super::desk;
use crate::content::{Skill, Wrinkle};
use crate::frame::Color;
use crate::screens::format::upper;
use crate::screens::{Control, Node, Ui, terms};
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
        matches!(self.waiting.front(), Some(Item::Story(call)) if night.case_text(call).words() == words)
    }

    pub fn draw(&self, night: &Night, width: f32, ui: &mut Ui) {
        let color = ui.theme.color;
        match self.waiting.front() {
            Some(Item::Story(call)) => {
                let caller = upper(night.story(call).map_or("", |story| &story.caller));
                plate(
                    ui,
                    width,
                    color.magenta,
                    &format_args!("{caller} ON THE LINE"),
                    &night.case_text(call),
                    None,
                );
            }
            Some(&Item::Wrinkle(wrinkle)) => {
                let heading = format_args!("NEW · {}", terms::name(wrinkle));
                plate(
                    ui,
                    width,
                    color.cyan,
                    &heading,
                    &terms::explain(wrinkle, &night.setup.chapter),
                    None,
                );
            }
            None => {}
        }
    }
}

/// A few words in the log's place, perhaps with a button.
pub fn plate(
    ui: &mut Ui,
    width: f32,
    tint: Color,
    heading: &dyn Display,
    body: &dyn Display,
    button: Option<(Control, &str)>,
) {
    let Theme { color, text, size, .. } = ui.theme;
    let (panel, style, padding) = match desk::is_cramped(ui) {
        true => (Node::column(), text.body, vec2(20.0, 6.0)),
        false => (Node::column().height(size.log), text.name, vec2(28.0, 0.0)),
    };
    ui.panel(panel, |ui| {
        ui.group(
            Node::column()
                .grow()
                .padding(padding.x, padding.y)
                .gap(3.0)
                .along(Align::Center)
                .edge(tint),
            |ui| {
                ui.group(Node::spread(), |ui| {
                    ui.text(text.strong, tint, heading);
                    button.into_iter().for_each(|(control, label)| {
                        ui.small_button(control, color.ink_dim, label)
                    });
                });
                ui.paragraph(style, color.ink, width - 2.0 * padding.x, body);
            },
        );
    });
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
