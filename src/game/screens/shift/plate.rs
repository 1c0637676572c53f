//! A few words in the radio's place, perhaps with a face and a button.

use std::fmt::Display;

use frame::Color;
use ui::{Align, Node, Purpose, Theme, Ui, WidgetId};

use super::room::is_cramped;
use crate::hud::SIZES;
use crate::hud::portrait::Portrait;

#[derive(Clone, Copy)]
pub struct Plate<'a> {
    tint: Color,
    face: Option<Portrait<'a>>,
    button: Option<(WidgetId, &'static str)>,
    /// It has the timeline's room too.
    is_wide: bool,
}

impl<'a> Plate<'a> {
    pub fn new(tint: Color) -> Self {
        Self { tint, face: None, button: None, is_wide: false }
    }

    pub fn with_face(self, face: Portrait<'a>) -> Self {
        Self { face: Some(face), ..self }
    }

    pub fn with_button(self, id: WidgetId, label: &'static str) -> Self {
        Self { button: Some((id, label)), ..self }
    }

    pub fn in_full_width(self) -> Self {
        Self { is_wide: true, ..self }
    }

    /// It grows upwards if the words need more room.
    pub fn draw(self, ui: &mut Ui, heading: impl Display, body: impl Display) {
        let Theme { color, text, .. } = ui.theme;
        let (height, side, style) = if is_cramped(ui) {
            (SIZES.cramped_news, SIZES.portrait_row, text.body)
        } else if self.is_wide {
            (SIZES.log, SIZES.portrait_small, text.prose)
        } else {
            (SIZES.log, SIZES.portrait_row, text.aside)
        };
        ui.panel(Node::column(), |ui| {
            ui.say_for(Purpose::News);
            ui.group(Node::row().padding(14.0, 0.0).edge(self.tint), |ui| {
                ui.add(Node::row().height(height));
                if let Some(face) = self.face {
                    face.draw(side, self.tint, ui);
                    ui.space(12.0);
                }
                let words = Node::column().remainder().padding(0.0, 6.0).gap(2.0);
                ui.group(words.along(Align::Center), |ui| {
                    ui.group(Node::row().gap(6.0), |ui| {
                        ui.group(Node::column().remainder(), |ui| {
                            ui.paragraph(text.strong, self.tint, heading)
                        });
                        if let Some((id, label)) = self.button {
                            ui.link(id, color.ink, label);
                        }
                    });
                    ui.paragraph(style, color.ink, body);
                });
            });
        });
    }
}
