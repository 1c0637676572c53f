//! How cards, people and ranks are shown on the run's screens.

use std::fmt::Display;

use frame::Color;
use rules::content::{Card, Habit, Operative, Portraits};
use ui::{Align, Node, Theme, Ui};

use crate::hud::portrait::Portrait;
use crate::hud::{SIZES, person};

/// A drawing with words beside it.
pub fn entry(picture: Portrait, side: f32, tint: Color, ui: &mut Ui, words: impl FnOnce(&mut Ui)) {
    ui.group(Node::row().across(Align::Start).gap(10.0), |ui| {
        picture.draw(side, tint, ui);
        ui.group(Node::column().remainder(), words);
    });
}

pub fn card(card: &Card, tint: Color, portraits: &Portraits, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    entry(Portrait::of(portraits, &card.name), SIZES.portrait_row, tint, ui, |ui| {
        ui.text(text.name, color.ink, &card.name);
        ui.paragraph(text.body, color.ink_dim, &card.text);
    });
}

pub fn operative<'a>(
    operative: &Operative,
    habits: impl IntoIterator<Item = &'a Habit>,
    has_a_radio: bool,
    portraits: &Portraits,
    ui: &mut Ui,
) {
    let Theme { color, text, .. } = ui.theme;
    entry(Portrait::of(portraits, operative.id()), SIZES.portrait_row, color.cyan, ui, |ui| {
        ui.group(Node::spread().wrapping(), |ui| {
            ui.text(text.name, color.ink, &operative.name);
            if has_a_radio {
                ui.text(text.header, color.cyan, "RADIO");
            }
            ui.group(Node::column().width(SIZES.skills), |ui| {
                person::skills(operative.skills, &[], false, ui)
            });
        });
        for Habit { name, text: rule, .. } in habits {
            ui.paragraph(text.body, color.ink_dim, format_args!("{name}: {rule}"));
        }
    });
}

/// What each rank past the first adds.
pub fn ranks(ranks: &[Card], ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let words = std::fmt::from_fn(|f| {
        ranks[usize::from(ranks.len() > 1)..]
            .iter()
            .try_for_each(|rank| write!(f, "{} ", rank.text))
    });
    ui.paragraph(text.body, color.ink_dim, words);
}

/// The highest rank that something has won at. There is none for 0.
pub fn seal(rank: usize, ui: &mut Ui) {
    if rank > 0 {
        ui.tag(ui.theme.color.green, format_args!("WON AT {rank}"));
    }
}

pub fn caption(words: impl Display, ui: &mut Ui) {
    ui.text(ui.theme.text.header, ui.theme.color.ink_dim, words);
}
