//! A card for each shader pack: its picture, its maker and what it costs on this machine.

use frame::packs::{Cost, Listing, PackCommand};
use glam::vec2;
use ui::{Actions, Align, Node, Theme, Ui};

use crate::hud::SIZES;
use crate::screens::View;

/// Shares of a frame's time, past which a cost is shown in amber and in red.
const NOTICEABLE: f32 = 0.6;
const HEAVY: f32 = 1.5;
/// In characters.
const LONGEST_FAULT: usize = 120;

pub fn draw<A: Copy>(view: &View, ui: &mut Ui, actions: &Actions<A>, action: fn(PackCommand) -> A) {
    let Theme { color, text, .. } = ui.theme;
    let status = view.packs;
    let advice = "Click a pack to switch it on or off. Later ones are drawn over earlier ones. \
                  To add one, drop its zip, folder or file on this window.";
    ui.paragraph(text.body, color.ink_dim, advice);
    ui.group(Node::row().gap(12.0).wrapping().across(Align::Stretch), |ui| {
        for (index, listing) in status.installed.iter().enumerate() {
            let id = actions.on_click(("pack", index), action(PackCommand::Toggle(index)));
            let (position, lit) = (status.position_of(&listing.name), ui.pointer.highlight(id));
            let edge =
                if position.is_some() { color.cyan } else { color.line.mix(color.amber, lit) };
            let card = Node::column().width(SIZES.mod_card).padding(1.0, 1.0).focusable(id);
            ui.group(card.fill(color.card.mix(color.cyan, 0.1 * lit)).edge(edge), |ui| {
                let frame = Node::row().size(vec2(SIZES.mod_card - 2.0, SIZES.mod_picture));
                match &listing.picture {
                    Some(picture) => ui.add(frame.photo(picture)),
                    // A browser cannot wait for a pack to be tried out.
                    None if !view.capabilities.can_measure_packs => {}
                    None => ui.add(frame.fill(color.night)),
                }
                ui.group(Node::column().grow().padding(12.0, 10.0).gap(4.0), |ui| {
                    describe(listing, position, view, ui);
                });
            });
        }
    });
}

fn describe(listing: &Listing, position: Option<usize>, view: &View, ui: &mut Ui) {
    let stacked = view.packs.stack.len();
    let Theme { color, text, .. } = ui.theme;
    ui.group(Node::spread().gap(6.0), |ui| {
        ui.paragraph(text.name, color.ink, &listing.title);
        match position {
            Some(position) if stacked > 1 => {
                ui.tag(color.cyan, format_args!("ON · {}", position + 1))
            }
            Some(_) => ui.tag(color.cyan, "ON"),
            None => ui.tag(color.ink_dim, "OFF"),
        }
    });
    if let Some(about) = &listing.about {
        ui.paragraph(text.body, color.ink, about);
    }
    ui.add(Node::column().grow());
    if let Some(author) = &listing.author {
        ui.paragraph(text.body, color.ink_dim, format_args!("by {author}"));
    }
    match &listing.cost {
        Cost::NotYetMeasured if !view.capabilities.can_measure_packs => {}
        Cost::NotYetMeasured => ui.text(text.body, color.ink_dim, "Not measured yet"),
        Cost::Unusable(cause) => {
            ui.paragraph(text.body, color.red, format_args!("{cause:.LONGEST_FAULT$}"))
        }
        Cost::Measured { with, without } => {
            let added = with.saturating_sub(*without);
            let share = added.div_duration_f32(*without);
            let tint = match share {
                HEAVY.. => color.red,
                NOTICEABLE.. => color.amber,
                _ => color.green,
            };
            let (milliseconds, percent) = (added.as_secs_f32() * 1_000.0, share * 100.0);
            ui.text(
                text.body,
                tint,
                format_args!("Adds {milliseconds:.1} ms a frame, or {percent:.0}%"),
            );
        }
    }
}
