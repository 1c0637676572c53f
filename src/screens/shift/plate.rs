//! A few words in the log's place, perhaps with a button.

use std::fmt::Display;

use super::room::is_cramped;
use crate::frame::Color;
use crate::hud::SIZES;
use crate::ui::{Align, Node, Theme, Ui, WidgetId};

#[derive(Clone, Copy)]
pub struct Plate {
    tint: Color,
    button: Option<(WidgetId, &'static str)>,
}

impl Plate {
    pub fn new(tint: Color) -> Self {
        Self { tint, button: None }
    }

    pub fn with_button(self, id: WidgetId, label: &'static str) -> Self {
        Self { button: Some((id, label)), ..self }
    }

    pub fn draw(self, ui: &mut Ui, heading: impl Display, body: impl Display) {
        let Theme { color, text, .. } = ui.theme;
        let inside = Node::column().grow().gap(3.0).along(Align::Center).edge(self.tint);
        let (panel, inside, style) = if is_cramped(ui) {
            (Node::column(), inside.padding(20.0, 6.0), text.body)
        } else {
            (Node::column().height(SIZES.log), inside.padding(28.0, 0.0), text.name)
        };
        ui.panel(panel, |ui| {
            ui.group(inside, |ui| {
                ui.group(Node::spread(), |ui| {
                    ui.text(text.strong, self.tint, heading);
                    if let Some((id, label)) = self.button {
                        ui.small_button(id, color.ink_dim, label);
                    }
                });
                ui.paragraph(style, color.ink, body);
            });
        });
    }
}
