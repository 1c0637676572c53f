//! The frame-time overlay.

use std::fmt::Display;

use glam::vec2;

use crate::frame::{Layer, Rect};
use crate::trace::{PASSES, Readout};
use crate::ui::{Align, Theme};
use crate::ui::{Node, Ui};

const BAR: f32 = 2.0;
const GRAPH_HEIGHT: f32 = 60.0;
/// The graph's top, and the line across it, in milliseconds.
const GRAPH_MS: f32 = 50.0;
const BUDGET_MS: f32 = 1_000.0 / 60.0;

pub fn draw(readout: &Readout, ui: &mut Ui) {
    let Theme { color, text, size, .. } = ui.theme;
    let corner = vec2(size.margin, ui.size().y - size.margin);
    let panel =
        Node::column().at(corner).pivot(0.0, 1.0).padding(size.padding, size.padding).gap(1.0);
    let figure = |ui: &mut Ui, name: &dyn Display, value: &dyn Display| {
        ui.group(Node::spread(), |ui| {
            ui.text(text.body, color.ink_dim, name);
            ui.text(text.body, color.ink, value);
        });
    };
    ui.group(panel.layer(Layer::Overlay).fill(color.night).edge(color.line), |ui| {
        graph(&readout.intervals, ui);
        ui.space(4.0);
        figure(ui, &"frame", &format_args!("{:.1} ms", readout.frame));
        figure(ui, &"main thread", &format_args!("{:.2} ms", readout.cpu));
        for (pass, cost) in PASSES.iter().zip(readout.passes) {
            match cost {
                Some(cost) => {
                    figure(ui, &format_args!("GPU {pass}"), &format_args!("{cost:.2} ms"))
                }
                None => figure(ui, &format_args!("GPU {pass}"), &"–"),
            }
        }
        let counters = readout.counters;
        figure(
            ui,
            &"draws, instances",
            &format_args!("{}, {}", counters.draw_calls, counters.instances),
        );
        figure(ui, &"upload", &format_args!("{} B", counters.upload_bytes));
    });
}

/// Newest at the right. Bars slide up from under the graph's edge, which costs no layout.
fn graph(intervals: &[f32], ui: &mut Ui) {
    let color = ui.theme.color;
    let size = vec2(BAR * intervals.len() as f32, GRAPH_HEIGHT);
    let top = |milliseconds: f32| GRAPH_HEIGHT * (1.0 - milliseconds / GRAPH_MS).max(0.0);
    ui.group(Node::row().size(size).across(Align::Stretch).fill(color.panel).clipping(), |ui| {
        for &interval in intervals.iter().rev() {
            let tint = match interval / BUDGET_MS {
                ..1.1 => color.green,
                ..2.1 => color.amber,
                _ => color.red,
            };
            ui.add(Node::row().width(BAR).fill(tint).offset(vec2(0.0, top(interval))));
        }
        let budget = Rect::new(vec2(0.0, top(BUDGET_MS)), vec2(size.x, 1.0));
        ui.add(Node::row().covering(budget).fill(color.ink.faded(0.6)));
    });
}
