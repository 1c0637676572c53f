//! The two frames that screens outside a shift are built in: a page and a dialog.

use glam::{Vec2, vec2};

use super::{Node, Ui};
use crate::frame::{Layer, Outline, Rect};
use crate::scene::Shot;
use crate::ui::{Align, TextStyle, Theme};

/// A close view of HQ, to the right of a page's column.
pub fn backdrop(ui: &Ui, dawn: f32) -> Shot {
    let size = ui.size();
    let (center, extent) = (size * vec2(0.68, 0.44), Vec2::splat(size.y.max(size.x / 2.0) * 1.75));
    Shot { frame: Rect::new(center - extent / 2.0, extent), slide: Vec2::ZERO, dawn }
}

/// A column down the left of the window, on a shade that fades into the city.
pub fn page(ui: &mut Ui, width: f32, children: impl FnOnce(&mut Ui)) {
    let Theme { color, size, .. } = ui.theme;
    let window = ui.size();
    let margin = size.page_margin.max(window.x * 0.08).round();
    let shade = Rect::new(Vec2::ZERO, vec2((margin + width) * 1.7, window.y));
    ui.add(Node::row().covering(shade).fill(color.night.faded(0.92)).outline(Outline::Fade));
    let column = Rect::new(vec2(margin, 0.0), vec2(width, window.y));
    ui.group(Node::column().covering(column).along(Align::Center), children);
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
pub fn captioned(ui: &mut Ui, caption: impl std::fmt::Display, value: impl FnOnce(&mut Ui)) {
    ui.group(Node::column().across(Align::Start).gap(2.0), |ui| {
        ui.text(ui.theme.text.header, ui.theme.color.ink_dim, caption);
        value(ui);
    });
}
