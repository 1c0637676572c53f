//! The frames that screens outside a game are built in. Each scrolls when the window is short,
//! and stacks its parts when it is narrow.

use std::fmt::Display;

use frame::{Layer, Outline, Rect};
use glam::{Vec2, vec2};
use rules::content::Vista;
use ui::{Align, Node, Role, TextStyle, Theme, Ui};

use super::SIZES;
use crate::scene::{Look, Shot};

/// Inside a scroller's edge, for italics and the focus ring.
pub const BLEED: f32 = 6.0;

/// A close view of HQ, to the right of a page's column.
pub fn shot(ui: &Ui, dawn: f32) -> Shot {
    let size = ui.size();
    let (center, extent) = (size * vec2(0.7, 0.36), Vec2::splat(size.y.max(size.x / 2.0) * 1.75));
    Shot { frame: Rect::new(center - extent / 2.0, extent), dawn, ..Shot::default() }
}

/// A night's or an ending's own view, if it has one.
pub fn vista(ui: &Ui, view: Option<Vista>, dawn: f32) -> Shot {
    let usual = shot(ui, dawn);
    let Some(view) = view else { return usual };
    let (center, extent) =
        (ui.size() * vec2(0.73, 0.26), usual.frame.size() * view.zoom_pct as f32 / 100.0);
    Shot {
        frame: Rect::new(center - extent / 2.0, extent),
        focus: Some(view.at),
        look: Look { dark: view.dark, is_hushed: false, is_flooded: view.flooded },
        ..usual
    }
}

/// To the left of a page.
pub fn margin(ui: &Ui) -> f32 {
    let window = ui.size().x;
    if ui.is_narrow() {
        ((window - SIZES.page) / 2.0).min(window * 0.06).round()
    } else {
        SIZES.page_margin.max(window * 0.08).round()
    }
}

/// `width`, or as much of it as the window has room for.
pub fn fit_to_window(ui: &Ui, width: f32) -> f32 {
    width.min(ui.size().x - 2.0 * ui.theme.size.margin)
}

/// A column down the left of the window, on a shade that fades into the city.
pub fn page(ui: &mut Ui, width: f32, children: impl FnOnce(&mut Ui)) {
    let (color, window, margin) = (ui.theme.color, ui.size(), margin(ui));
    let shade = Rect::new(Vec2::ZERO, vec2((margin + width) * 1.85, window.y));
    ui.add(Node::row().covering(shade).fill(color.night.faded(0.92)).outline(Outline::Fade));
    let column = Rect::new(vec2(margin - BLEED, 0.0), vec2(width + 2.0 * BLEED, window.y));
    ui.group(Node::column().covering(column).along(Align::Center), |ui| {
        ui.scroller("page", Node::column().padding(BLEED, 16.0), children);
    });
}

/// A page with a panel at the bottom right, or under it in a narrow window.
pub fn page_and_aside(
    ui: &mut Ui,
    [width, aside_width]: [f32; 2],
    main: impl FnOnce(&mut Ui),
    aside: impl FnOnce(&mut Ui),
    buttons: impl FnOnce(&mut Ui),
) {
    let panel = Node::column().shrink().padding(SIZES.inset_x - BLEED, SIZES.inset_y - BLEED);
    let content = Node::column().padding(BLEED, BLEED).gap(12.0);
    if ui.is_narrow() {
        page(ui, width, |ui| {
            main(ui);
            ui.space(20.0);
            ui.panel(panel, |ui| ui.group(content, aside));
            buttons(ui);
        });
        return;
    }
    page(ui, width, |ui| {
        main(ui);
        buttons(ui);
    });
    let inside = Rect::new(Vec2::ZERO, ui.size()).shrunk(aside_margin(ui));
    ui.group(Node::column().covering(inside).along(Align::End).across(Align::End), |ui| {
        ui.panel(panel.width(aside_width), |ui| ui.scroller("aside", content, aside));
    });
}

fn aside_margin(ui: &Ui) -> f32 {
    (ui.size().y * 0.05).round()
}

/// The widest that a page can be, with an aside of this width.
pub fn room_beside(ui: &Ui, aside_width: f32) -> f32 {
    if ui.is_narrow() {
        return SIZES.page;
    }
    ui.size().x - margin(ui) - 3.0 * BLEED - aside_width - aside_margin(ui)
}

/// A panel within a page.
pub fn panel(ui: &mut Ui, children: impl FnOnce(&mut Ui)) {
    ui.panel(Node::column().padding(SIZES.inset_x, SIZES.inset_y).gap(8.0), children);
}

pub fn heading(ui: &mut Ui, eyebrow: impl Display, headline: impl Display) {
    let Theme { color, text, .. } = ui.theme;
    ui.text(text.button, color.cyan, eyebrow);
    ui.text(text.headline, color.ink, headline);
    ui.space(16.0);
}

/// The row of buttons that ends a page.
pub fn buttons(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.space(26.0);
    ui.group(Node::row().gap(8.0).wrapping(), buttons);
}

/// Side by side if there is room, and otherwise one under another.
pub fn beside(ui: &mut Ui, gap: f32, children: impl FnOnce(&mut Ui)) {
    let node = if ui.is_narrow() { Node::column() } else { Node::spread().across(Align::Stretch) };
    ui.group(node.gap(gap), children);
}

/// One of a row of choices.
pub fn card(ui: &mut Ui, width: f32, children: impl FnOnce(&mut Ui)) {
    let color = ui.theme.color;
    let width = if ui.is_narrow() { SIZES.narrow_card } else { width };
    let card = Node::column().width(width).padding(20.0, 20.0).gap(12.0);
    ui.group(card.fill(color.card).edge(color.line), children);
}

/// A panel in the middle of the window, over a screen that can no longer be clicked. Its body scrolls
/// if it must, and its buttons stay in view.
pub fn dialog(ui: &mut Ui, body: impl FnOnce(&mut Ui), buttons: impl FnOnce(&mut Ui)) {
    let (padding, gap) = dialog_spacing(ui);
    let panel = Node::column().shrink().padding(padding.x - BLEED, padding.y - BLEED);
    veil(ui, |ui| {
        ui.panel(panel.gap(gap - 2.0 * BLEED), |ui| {
            ui.scroller("dialog", Node::column().padding(BLEED, BLEED).gap(gap), body);
            ui.group(Node::row().padding(BLEED, BLEED).gap(8.0), buttons);
        });
    });
}

/// A dialog that never scrolls as a whole: in a short window, those children that can shrink do.
pub fn fixed_dialog(ui: &mut Ui, content_width: f32, children: impl FnOnce(&mut Ui)) {
    let (padding, gap) = dialog_spacing(ui);
    let width = fit_to_window(ui, content_width + 2.0 * padding.x);
    let panel = Node::column().width(width).shrink().padding(padding.x, padding.y).gap(gap);
    veil(ui, |ui| ui.panel(panel, children));
}

/// A dialog's padding, and the gap between its children.
fn dialog_spacing(ui: &Ui) -> (Vec2, f32) {
    if ui.is_narrow() { (vec2(20.0, 16.0), 12.0) } else { (vec2(40.0, 34.0), 20.0) }
}

/// Dims the whole window, and keeps clicks from what lies beneath.
pub fn veil(ui: &mut Ui, children: impl FnOnce(&mut Ui)) {
    let margin = ui.theme.size.margin;
    let veil = Node::column()
        .covering(Rect::new(Vec2::ZERO, ui.size()))
        .padding(margin, margin)
        .centered()
        .modal();
    ui.group(veil.layer(Layer::Overlay).fill(ui.theme.color.night.faded(0.88)), children);
}

pub fn menu(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.group(Node::column().width(SIZES.menu).gap(8.0), buttons);
}

pub fn wordmark(ui: &mut Ui, style: TextStyle) {
    let color = ui.theme.color;
    ui.group(Node::row().gap(style.size * 0.07), |ui| {
        ui.say("Night Shift");
        ui.say_as(Role::Heading);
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
