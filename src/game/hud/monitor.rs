//! The overlay of frame times, of each slot's cost, and of the overdraw view's key.

use std::fmt::Display;

use frame::trace::{PASSES, Readout, SlotCost};
use frame::{Layer, OVERDRAW_COLORS, Rect};
use glam::vec2;
use ui::input::function_key;
use ui::{Align, Node, Theme, Ui};

const BAR: f32 = 2.0;
const GRAPH_HEIGHT: f32 = 60.0;
/// The line across the graph, in milliseconds.
const BUDGET_MS: f32 = 1_000.0 / 60.0;
/// The graph's top is the first of these that no bar passes.
const GRAPH_TOPS_MS: [f32; 8] = [10.0, 25.0, 50.0, 100.0, 250.0, 500.0, 1_000.0, 2_500.0];
const SLOTS_SHOWN: usize = 14;

pub enum Monitor {
    Frames {
        readout: Box<Readout>,
        present_mode: &'static str,
    },
    /// The costliest first.
    Slots {
        costs: Vec<SlotCost>,
        has_timestamps: bool,
    },
    Overdraw,
}

pub fn draw(monitor: &Monitor, ui: &mut Ui) {
    let Theme { color, text, size, .. } = ui.theme;
    let corner = vec2(size.margin, ui.size().y - size.margin);
    let width = BAR * Readout::HISTORY as f32 + 2.0 * size.padding;
    let panel =
        Node::column().at(corner).pivot(0.0, 1.0).width(width).padding(size.padding, size.padding);
    ui.group(panel.gap(1.0).layer(Layer::Notices).fill(color.night).edge(color.line), |ui| {
        let next = match monitor {
            Monitor::Frames { readout, present_mode } => {
                frames(readout, present_mode, ui);
                "each slot"
            }
            Monitor::Slots { costs, has_timestamps } => {
                slots(costs, *has_timestamps, ui);
                "overdraw"
            }
            Monitor::Overdraw => {
                overdraw(ui);
                "close"
            }
        };
        ui.space(4.0);
        ui.text(text.body, color.cyan, format_args!("{} again: {next}", function_key(3)));
    });
}

fn figure(ui: &mut Ui, name: impl Display, value: Option<impl Display>) {
    let Theme { color, text, .. } = ui.theme;
    ui.group(Node::spread(), |ui| {
        ui.text(text.body, color.ink_dim, name);
        match value {
            Some(value) => ui.text(text.body, color.ink, value),
            None => ui.text(text.body, color.ink, "–"),
        }
    });
}

fn frames(readout: &Readout, present_mode: &str, ui: &mut Ui) {
    let in_ms = |ms: f32| std::fmt::from_fn(move |f| write!(f, "{ms:.2} ms"));
    let in_mib = |mib: f64| std::fmt::from_fn(move |f| write!(f, "{mib:.0} MiB"));
    graph(&readout.intervals, ui);
    ui.space(4.0);
    figure(ui, "frame", Some(in_ms(readout.frame)));
    figure(ui, "main thread", Some(in_ms(readout.cpu)));
    figure(ui, "  of that, running", Some(in_ms(readout.thread_cpu)));
    for (pass, cost) in PASSES.iter().zip(readout.passes) {
        figure(ui, format_args!("GPU {pass}"), cost.map(in_ms));
    }
    figure(ui, "input to present", readout.input_latency.map(in_ms));
    figure(ui, "missed refreshes", Some(readout.missed_refreshes));
    figure(ui, "present mode", Some(present_mode));
    figure(ui, "wake-ups a second", readout.usage.map(|it| it.wake_ups_a_second.round()));
    let counters = readout.counters;
    figure(
        ui,
        "draws, instances",
        Some(format_args!("{}, {}", counters.draw_calls, counters.instances)),
    );
    figure(ui, "upload", Some(format_args!("{} B", counters.upload_bytes)));
    let megabytes = [counters.bytes_read, counters.bytes_written].map(|it| it as f32 / 1e6);
    figure(ui, "read, written", Some(format_args!("{:.1}, {:.1} MB", megabytes[0], megabytes[1])));
    figure(ui, "process memory", readout.usage.and_then(|it| it.process_mib).map(in_mib));
    figure(ui, "GPU memory", readout.usage.and_then(|it| it.gpu_mib).map(in_mib));
}

/// Newest at the right. Bars slide up from under the graph's edge, which costs no layout.
fn graph(intervals: &[f32], ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let longest = intervals.iter().copied().fold(0.0, f32::max);
    let top_ms = GRAPH_TOPS_MS.into_iter().find(|&top| top >= longest).unwrap_or(longest.ceil());
    let size = vec2(BAR * intervals.len() as f32, GRAPH_HEIGHT);
    let top = |milliseconds: f32| GRAPH_HEIGHT * (1.0 - milliseconds / top_ms);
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
        ui.group(Node::row().at(vec2(0.0, 0.0)).padding(2.0, 0.0).fill(color.panel), |ui| {
            ui.text(text.header, color.ink, format_args!("{top_ms} ms"))
        });
    });
}

fn slots(costs: &[SlotCost], has_timestamps: bool, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    ui.text(text.header, color.ink, "GPU TIME OF EACH SLOT");
    for cost in costs.iter().take(SLOTS_SHOWN) {
        figure(ui, format_args!("{:.20}", cost.name), cost.gpu_ms.map(|ms| format!("{ms:.2} ms")));
    }
    let method = if has_timestamps {
        "By timestamps."
    } else if costs.iter().any(|cost| cost.gpu_ms.is_some()) {
        "By leaving each out in turn."
    } else {
        "This graphics driver gives no times."
    };
    ui.paragraph(text.body, color.ink_dim, format_args!("{method} Measuring slows the game."));
}

fn overdraw(ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    ui.text(text.header, color.ink, "TIMES EACH PIXEL IS SHADED");
    ui.group(Node::row().padding(0.0, 4.0), |ui| {
        for (count, &fill) in OVERDRAW_COLORS.iter().enumerate() {
            ui.group(Node::column().remainder().gap(2.0), |ui| {
                ui.add(Node::row().height(12.0).fill(fill));
                let more = if count + 1 == OVERDRAW_COLORS.len() { "+" } else { "" };
                ui.group(Node::row().centered(), |ui| {
                    ui.text(text.body, color.ink, format_args!("{count}{more}"))
                });
            });
        }
    });
}
