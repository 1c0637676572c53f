//! A few words in the log's place, perhaps with a button.

use std::fmt::Display;

use frame::Color;
use ui::{Node, Theme, Ui, WidgetId};

use super::room::is_cramped;
use crate::hud::SIZES;
use crate::hud::portrait::Portrait;

#[derive(Clone, Copy)]
pub struct Plate<'a> {
    tint: Color,
    face: Option<Portrait<'a>>,
    button: Option<(WidgetId, &'static str)>,
}

impl<'a> Plate<'a> {
    pub fn new(tint: Color) -> Self {
        Self { tint, face: None, button: None }
    }

    pub fn with_face(self, face: Portrait<'a>) -> Self {
        Self { face: Some(face), ..self }
    }

    pub fn with_button(self, id: WidgetId, label: &'static str) -> Self {
        Self { button: Some((id, label)), ..self }
    }

    pub fn draw(self, ui: &mut Ui, heading: impl Display, body: impl Display) {
        let Theme { color, text, .. } = ui.theme;
        let inside = Node::row().grow().gap(16.0).edge(self.tint);
        let face = self.face.filter(|_| !is_cramped(ui));
        let (panel, inside, style) = if is_cramped(ui) {
            (Node::column(), inside.padding(20.0, 6.0), text.body)
        } else {
            let padding = if face.is_some() { 14.0 } else { 28.0 };
            (Node::column().height(SIZES.log), inside.padding(padding, 0.0), text.name)
        };
        ui.panel(panel, |ui| {
            ui.group(inside, |ui| {
                if let Some(face) = face {
                    face.draw(SIZES.portrait_small, self.tint, ui);
                }
                ui.group(Node::column().remainder().gap(3.0), |ui| {
                    ui.group(Node::spread(), |ui| {
                        ui.text(text.strong, self.tint, heading);
                        if let Some((id, label)) = self.button {
                            ui.small_button(id, color.ink_dim, label);
                        }
                    });
                    ui.paragraph(style, color.ink, body);
                });
            });
        });
    }
}
