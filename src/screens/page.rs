//! The frames that screens outside a shift are built in.

use std::fmt::Display;

use glam::{Vec2, vec2};

use super::format::upper;
use super::{Control, Node, Screen, Transition, Ui, World};
use crate::content::{Deeds, Passage, Story};
use crate::frame::{Key, Layer, Outline, Rect};
use crate::scene::Shot;
use crate::ui::{Align, TextStyle, Theme};

pub const MORNING_RAIN: f32 = 0.4;

pub fn back_on_escape(screen: &mut impl Screen, key: Key, world: &mut World) -> Transition {
    if key == Key::Back { screen.click(Control::Back, world) } else { Transition::Stay }
}

/// A close view of HQ, to the right of a page's column.
pub fn backdrop(ui: &Ui, dawn: f32) -> Shot {
    let size = ui.size();
    let (center, extent) = (size * vec2(0.7, 0.36), Vec2::splat(size.y.max(size.x / 2.0) * 1.75));
    Shot { frame: Rect::new(center - extent / 2.0, extent), dawn, ..Shot::default() }
}

/// To the left of a page.
pub fn margin(ui: &Ui) -> f32 {
    ui.theme.size.page_margin.max(ui.size().x * 0.08).round()
}

/// A column down the left of the window, on a shade that fades into the city.
pub fn page(ui: &mut Ui, width: f32, children: impl FnOnce(&mut Ui)) {
    let (color, window, margin) = (ui.theme.color, ui.size(), margin(ui));
    let shade = Rect::new(Vec2::ZERO, vec2((margin + width) * 1.85, window.y));
    ui.add(Node::row().covering(shade).fill(color.night.faded(0.92)).outline(Outline::Fade));
    let column = Rect::new(vec2(margin, 0.0), vec2(width, window.y));
    ui.group(Node::column().covering(column).along(Align::Center), children);
}

/// A panel at the bottom right of a page. `children` is told the width inside it.
pub fn aside(ui: &mut Ui, width: f32, children: impl FnOnce(&mut Ui, f32)) {
    let (corner, padding) = (ui.size() - ui.size().y * 0.05, 26.0);
    let panel =
        Node::column().at(corner).pivot(1.0, 1.0).width(width).padding(padding, 22.0).gap(12.0);
    ui.panel(panel, |ui| children(ui, width - 2.0 * padding));
}

pub fn heading(ui: &mut Ui, eyebrow: impl Display, headline: impl Display) {
    let Theme { color, text, .. } = ui.theme;
    ui.text(text.button, color.cyan, eyebrow);
    ui.text(text.headline, color.ink, headline);
    ui.space(16.0);
}

/// Those of `passages` that the player's deeds call for.
pub fn passages(ui: &mut Ui, story: &Story, passages: &[Passage], deeds: &Deeds, width: f32) {
    let Theme { color, text, .. } = ui.theme;
    ui.group(Node::column().gap(14.0), |ui| {
        for passage in Passage::told(passages, deeds) {
            let Some(person) = passage.who.as_deref().and_then(|name| story.person(name)) else {
                ui.paragraph(text.prose, color.ink, width, &passage.text);
                continue;
            };
            ui.group(Node::row().across(Align::Stretch).gap(16.0), |ui| {
                ui.add(Node::row().width(2.0).fill(color.magenta));
                ui.group(Node::column().across(Align::Start), |ui| {
                    ui.group(Node::row().gap(10.0), |ui| {
                        ui.text(text.strong, color.magenta, upper(&person.name));
                        ui.text(text.body, color.ink_dim, &person.role);
                    });
                    ui.paragraph(text.prose, color.ink, width - 18.0, &passage.text);
                });
            });
        }
    });
}

/// The row of buttons that ends a page.
pub fn buttons(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.space(26.0);
    ui.group(Node::row().gap(8.0), buttons);
}

pub fn cards(ui: &mut Ui, cards: impl FnOnce(&mut Ui)) {
    ui.group(Node::row().across(Align::Stretch).gap(12.0), cards);
}

/// One of a row of choices. `width` is that of its contents.
pub fn card(ui: &mut Ui, width: f32, children: impl FnOnce(&mut Ui, f32)) {
    let color = ui.theme.color;
    let card = Node::column().width(width + 40.0).padding(20.0, 20.0).gap(12.0);
    ui.group(card.fill(color.card).edge(color.line), |ui| children(ui, width));
}

/// A panel in the middle of the window, over a screen that can no longer be clicked.
pub fn dialog(ui: &mut Ui, children: impl FnOnce(&mut Ui)) {
    let veil = Node::column().covering(Rect::new(Vec2::ZERO, ui.size())).centered().modal();
    ui.group(veil.layer(Layer::Overlay).fill(ui.theme.color.night.faded(0.72)), |ui| {
        ui.panel(Node::column().padding(40.0, 34.0).gap(20.0), children);
    });
}

pub fn menu(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.group(Node::column().width(ui.theme.size.menu).gap(8.0), buttons);
}

pub fn wordmark(ui: &mut Ui, style: TextStyle) {
    let color = ui.theme.color;
    ui.group(Node::row().gap(style.size * 0.07), |ui| {
        ui.text(style, color.ink, "Night");
        ui.glyph(Outline::Round, (style.size * 0.085).round().max(4.0), color.amber);
        ui.text(style, color.ink, "Shift");
    });
}

/// A small heading over what `value` adds.
pub fn captioned(ui: &mut Ui, caption: impl Display, value: impl FnOnce(&mut Ui)) {
    ui.group(Node::column().across(Align::Start).gap(2.0), |ui| {
        ui.text(ui.theme.text.header, ui.theme.color.ink_dim, caption);
        value(ui);
    });
}

/// What is being heard, for whoever cannot hear it. It is at most `width` wide.
pub fn caption(ui: &mut Ui, width: f32, source: &str, words: impl Display) {
    let Theme { color, text, .. } = ui.theme;
    // On the map's layer, whose few glyphs are cheap to place again.
    ui.group(Node::row().along(Align::Center).layer(Layer::Map), |ui| {
        let plate = Node::row().padding(10.0, 3.0).gap(8.0).fill(color.night.faded(0.88));
        ui.group(plate, |ui| {
            ui.text(text.strong, color.cyan, upper(source));
            ui.paragraph(text.body, color.ink, width - 160.0, words);
        });
    });
}
