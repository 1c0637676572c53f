//! A shader pack's faults and switches, shown over any screen.

use std::fmt::Display;

use frame::packs::{ActivePack, PackStatus};
use frame::{Layer, ShaderFault};
use glam::vec2;
use ui::input::function_key;
use ui::{Align, Node, Theme, Ui};

use super::{SIZES, page};

/// In characters.
const LONGEST_MESSAGE: usize = 400;

pub fn draw(status: &PackStatus, is_frozen: bool, shows_a_fault: bool, ui: &mut Ui) {
    let shows_stock = status.shading.shows_stock;
    let first_fault = status.faults().next().filter(|_| shows_a_fault);
    if first_fault.is_none() && !shows_stock && !is_frozen {
        return;
    }
    let top = vec2(ui.size().x / 2.0, SIZES.top_bar + 2.0 * ui.theme.size.margin);
    let stack = Node::column().at(top).pivot(0.5, 0.0).across(Align::Center).gap(6.0);
    ui.group(stack.layer(Layer::Notices), |ui| {
        if shows_stock {
            flag(ui, format_args!("STOCK SHADERS · {}", function_key(6)));
        }
        if is_frozen {
            flag(ui, format_args!("TIME FROZEN · {}", function_key(7)));
        }
        let Some((pack, first)) = first_fault else { return };
        let plate = Node::column().width(page::fit_to_window(ui, SIZES.shader_fault));
        fault(ui, plate, status, (pack, first), |ui| match status.faults().count() - 1 {
            0 => remark(ui, "The last good shader stays until this is mended."),
            others => {
                remark(ui, format_args!("And {others} more. {} lists them.", function_key(5)))
            }
        });
    });
}

/// Every fault, one under another.
pub fn list(status: &PackStatus, ui: &mut Ui) {
    for found in status.faults() {
        fault(ui, Node::column(), status, found, |_| {});
    }
}

fn remark(ui: &mut Ui, words: impl Display) {
    ui.text(ui.theme.text.body, ui.theme.color.ink_dim, words);
}

fn flag(ui: &mut Ui, words: impl Display) {
    let Theme { color, text, .. } = ui.theme;
    let plate = Node::row().padding(10.0, 4.0).fill(color.panel).edge(color.cyan);
    ui.group(plate, |ui| ui.text(text.strong, color.cyan, words));
}

fn fault(
    ui: &mut Ui,
    plate: Node,
    status: &PackStatus,
    (pack, fault): (&ActivePack, &ShaderFault),
    footer: impl FnOnce(&mut Ui),
) {
    let Theme { color, text, .. } = ui.theme;
    // A pack of one file has that file's name, which the fault's location gives already.
    let needs_naming = status.stack.len() > 1 && fault.file != pack.name;
    let folder = if needs_naming { format!("{}: ", pack.name) } else { String::new() };
    let plate = plate.padding(16.0, 12.0).gap(6.0);
    ui.group(plate.fill(color.panel.mix(color.red, 0.08)).edge(color.red), |ui| {
        ui.paragraph(text.strong, color.red, format_args!("{folder}{}", fault.location()));
        ui.paragraph(text.body, color.ink, format_args!("{:.LONGEST_MESSAGE$}", fault.message));
        if let Some(place) = &fault.place {
            ui.group(Node::row().padding(10.0, 6.0).fill(color.night).clipping(), |ui| {
                ui.text(text.body, color.amber, &place.excerpt);
            });
        }
        footer(ui);
    });
}
