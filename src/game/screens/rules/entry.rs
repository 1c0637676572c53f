//! How the card sets a heading and a term.

use std::fmt::Display;

use frame::Color;
use ui::{Align, Node, Theme, Ui};

use crate::hud::SIZES;

pub fn section(ui: &mut Ui, title: &str) {
    ui.text(ui.theme.text.header, ui.theme.color.ink_dim, title);
    ui.rule();
}

pub fn entry(ui: &mut Ui, tint: Color, term: impl Display, meaning: impl Display) {
    let Theme { color, text, .. } = ui.theme;
    ui.group(Node::row().across(Align::Start), |ui| {
        ui.group(Node::row().width(SIZES.rules_term), |ui| ui.text(text.strong, tint, term));
        ui.paragraph(text.body, color.ink, meaning);
    });
}
