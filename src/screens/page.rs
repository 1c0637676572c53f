//! The frames that screens outside a shift are built in. Each scrolls when the window is short,
//! and stacks its parts when it is narrow.

use std::fmt::Display;

use glam::{Vec2, vec2};

use super::format::upper;
use super::{Control, Node, Screen, Transition, Ui, World};
use crate::content::{Deeds, Passage, Story};
use crate::frame::{Key, Layer, Outline, Rect};
use crate::scene::Shot;
use crate::ui::{Align, TextStyle, Theme};

pub const MORNING_RAIN: f32 = 0.4;
/// The widest page that fits the narrowest window.
pub const WIDTH: f32 = 600.0;
/// Inside a scroller's edge, for italics and the focus ring.
const BLEED: f32 = 6.0;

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
    let window = ui.size().x;
    match ui.is_narrow() {
        true => ((window - WIDTH) / 2.0).min(window * 0.06).round(),
        false => ui.theme.size.page_margin.max(window * 0.08).round(),
    }
}

/// A column down the left of the window, on a shade that fades into the city.
pub fn page(ui: &mut Ui, width: f32, children: impl FnOnce(&mut Ui)) {
    let (color, window, margin) = (ui.theme.color, ui.size(), margin(ui));
    let shade = Rect::new(Vec2::ZERO, vec2((margin + width) * 1.85, window.y));
    ui.add(Node::row().covering(shade).fill(color.night.faded(0.92)).outline(Outline::Fade));
    let column = Rect::new(vec2(margin - BLEED, 0.0), vec2(width + 2.0 * BLEED, window.y));
    ui.group(Node::column().covering(column).along(Align::Center), |ui| {
        ui.scroller(Control::Page, Node::column().padding(BLEED, 16.0), children);
    });
}

/// A page with a panel at the bottom right. `aside` is told the width inside that.
pub fn page_and_aside(
    ui: &mut Ui,
    [width, aside_width]: [f32; 2],
    main: impl FnOnce(&mut Ui),
    aside: impl FnOnce(&mut Ui, f32),
    buttons: impl FnOnce(&mut Ui),
) {
    let (padding, is_narrow) = (26.0, ui.is_narrow());
    let panel = |ui: &mut Ui, width: f32| {
        ui.panel(
            Node::column().width(width).shrink().padding(padding - BLEED, 22.0 - BLEED),
            |ui| {
                let content = Node::column().padding(BLEED, BLEED).gap(12.0);
                let aside = |ui: &mut Ui| aside(ui, width - 2.0 * padding);
                if is_narrow {
                    ui.group(content, aside)
                } else {
                    ui.scroller(Control::Pane(0), content, aside)
                }
            },
        );
    };
    if is_narrow {
        return page(ui, width, |ui| {
            main(ui);
            ui.space(20.0);
            panel(ui, width);
            buttons(ui);
        });
    }
    page(ui, width, |ui| {
        main(ui);
        buttons(ui);
    });
    let inside = Rect::new(Vec2::ZERO, ui.size()).shrunk((ui.size().y * 0.05).round());
    ui.group(Node::column().covering(inside).along(Align::End).across(Align::End), |ui| {
        panel(ui, aside_width)
    });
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
    ui.group(Node::row().gap(8.0).wrapping(), buttons);
}

/// Side by side if there is room, and otherwise one under another.
pub fn beside(ui: &mut Ui, gap: f32, children: impl FnOnce(&mut Ui)) {
    let node = if ui.is_narrow() { Node::column() } else { Node::spread().across(Align::Stretch) };
    ui.group(node.gap(gap), children);
}

/// One of a row of choices. `width` is that of its contents.
pub fn card(ui: &mut Ui, width: f32, children: impl FnOnce(&mut Ui, f32)) {
    let (color, width) = (ui.theme.color, if ui.is_narrow() { 480.0 } else { width });
    let card = Node::column().width(width + 40.0).padding(20.0, 20.0).gap(12.0);
    ui.group(card.fill(color.card).edge(color.line), |ui| children(ui, width));
}

/// The most that a dialog can hold without scrolling.
pub fn dialog_room(ui: &Ui) -> Vec2 {
    ui.size() - 2.0 * (ui.theme.size.margin + dialog_padding(ui))
}

fn dialog_padding(ui: &Ui) -> Vec2 {
    if ui.is_narrow() { vec2(20.0, 16.0) } else { vec2(40.0, 34.0) }
}

/// A panel in the middle of the window, over a screen that can no longer be clicked.
pub fn dialog(ui: &mut Ui, children: impl FnOnce(&mut Ui)) {
    let (margin, padding) = (ui.theme.size.margin, dialog_padding(ui) - BLEED);
    let veil = Node::column()
        .covering(Rect::new(Vec2::ZERO, ui.size()))
        .padding(margin, margin)
        .centered()
        .modal();
    ui.group(veil.layer(Layer::Overlay).fill(ui.theme.color.night.faded(0.88)), |ui| {
        ui.panel(Node::column().shrink().padding(padding.x, padding.y), |ui| {
            let gap = if ui.is_narrow() { 12.0 } else { 20.0 };
            ui.scroller(Control::Dialog, Node::column().padding(BLEED, BLEED).gap(gap), children);
        });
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
