//! A night as a picture: the heat curve, over a lane for each operative.

use std::fmt::{self, Display};

use frame::{Color, Outline, Palette, Rect};
use glam::{Vec2, vec2};
use rules::content::{MAX_HEAT, TimeOfDay};
use rules::sim::Tick;
use rules::sim::debrief::{Activity, Timeline};
use rules::sim::dispatch::Night;
use ui::{Align, Node, TextStyle, Theme, Ui, WidgetId};

use super::SIZES;
use super::format::count;

const PLOT: WidgetId = WidgetId::new("chart plot");
/// Pixels. One that would touch the last is left out.
const HOUR_LABEL: f32 = 38.0;

/// `over` adds to the plot, and is told its size.
pub fn draw(night: &Night, timeline: &Timeline, ui: &mut Ui, over: impl FnOnce(&mut Ui, Vec2)) {
    let Theme { color, text, .. } = ui.theme;
    let size = vec2(
        ui.size_of(PLOT).unwrap_or_default().x,
        SIZES.chart_heat + SIZES.chart_lane * timeline.lanes.len() as f32 + 4.0,
    );
    let across = |tick: Tick| (size.x * tick as f32 / timeline.length as f32).round();
    let block = |ui: &mut Ui, min: Vec2, max: Vec2, tint| {
        ui.add(Node::row().covering(Rect { min, max }).fill(tint))
    };
    ui.remark(in_words(night, timeline));
    ui.group(Node::row().across(Align::Start), |ui| {
        ui.group(Node::column().width(SIZES.chart_names).across(Align::Start).clipping(), |ui| {
            ui.say("");
            ui.group(Node::row().height(SIZES.chart_heat + 4.0), |ui| {
                ui.text(text.body, color.red, "Heat")
            });
            for who in night.everyone() {
                ui.text(
                    text.body,
                    color.ink,
                    format_args!("{:.10}", night.operative(who).surname()),
                );
            }
        });
        ui.group(Node::row().remainder().height(size.y).measured(PLOT).fill(color.night), |ui| {
            for (_, tick) in hours(night, timeline) {
                block(
                    ui,
                    vec2(across(tick), 0.0),
                    vec2(across(tick) + 1.0, size.y),
                    color.line.faded(0.6),
                );
            }
            let top = timeline.heat.iter().map(|it| it.1).fold(MAX_HEAT / 2, u32::max) as f32;
            let level = |heat: u32| ((SIZES.chart_heat - 2.0) * (1.0 - heat as f32 / top)).round();
            for [(from, heat), (to, _)] in timeline.heat.array_windows() {
                let corner = vec2(across(*from), level(*heat));
                block(ui, corner, vec2(across(*to), SIZES.chart_heat), color.red.faded(0.22));
                block(ui, corner, vec2(across(*to), corner.y + 2.0), color.red);
            }
            for &at in &timeline.losses {
                let mark = Node::row()
                    .at(vec2(across(at), SIZES.chart_heat - 4.0))
                    .pivot(0.5, 0.5)
                    .size(Vec2::splat(8.0));
                ui.add(mark.outline(Outline::Diamond).fill(color.ink));
            }
            for (lane, stretches) in timeline.lanes.iter().enumerate() {
                let middle = SIZES.chart_heat + 4.0 + SIZES.chart_lane * (lane as f32 + 0.5);
                for stretch in stretches {
                    let (half, tint) = look(stretch.activity, color);
                    block(
                        ui,
                        vec2(across(stretch.from), middle - half),
                        vec2(across(stretch.to), middle + half),
                        tint,
                    );
                }
            }
            over(ui, size);
        });
    });
    ui.group(Node::row().height(text.header.line), |ui| {
        ui.say("");
        for (time, tick) in hours(night, timeline) {
            let node = Node::row().at(vec2(SIZES.chart_names + across(tick), 0.0)).pivot(0.5, 0.0);
            if across(tick) < size.x - HOUR_LABEL / 2.0 {
                ui.group(node.width(HOUR_LABEL).centered().yielding(), |ui| {
                    ui.text(TextStyle { tracking: 0.0, ..text.header }, color.ink_dim, time)
                });
            }
        }
    });
    ui.group(Node::row().gap(5.0), |ui| ui.unspoken(|ui| legend(night, ui)));
}

fn in_words(night: &Night, timeline: &Timeline) -> impl Display {
    fmt::from_fn(move |f| {
        let (at, peak) =
            timeline.heat.iter().rev().max_by_key(|it| it.1).copied().unwrap_or_default();
        write!(
            f,
            "Chart of the night. Heat peaked at about {peak}, near {}",
            night.setup.time_at(at)
        )?;
        write!(
            f,
            ". {} lost. Share of the night at work:",
            count(timeline.losses.len() as u32, "call")
        )?;
        for (who, stretches) in timeline.lanes.iter().enumerate() {
            let working = stretches
                .iter()
                .filter(|it| matches!(it.activity, Activity::Working { .. } | Activity::Driving));
            let share =
                100 * working.map(|it| it.to - it.from).sum::<Tick>() / timeline.length.max(1);
            write!(
                f,
                "{} {} {share}%",
                if who > 0 { "," } else { "" },
                night.operative(who).surname()
            )?;
        }
        f.write_str(".")
    })
}

/// Each whole hour after dusk.
fn hours(night: &Night, timeline: &Timeline) -> impl Iterator<Item = (TimeOfDay, Tick)> {
    let times = (1..24).map(|hour| TimeOfDay::after_minutes_on_shift(60 * hour));
    times.map(|time| (time, night.setup.tick_at(time))).take_while(|hour| hour.1 < timeline.length)
}

/// Half its height, and its colour. The height alone tells them apart.
fn look(activity: Activity, color: &Palette) -> (f32, Color) {
    match activity {
        Activity::Working { is_clean: true } => (6.0, color.green),
        Activity::Working { is_clean: false } => (4.0, color.amber),
        Activity::Down => (3.0, color.red),
        Activity::Driving => (2.0, color.cyan),
        Activity::Away => (1.0, color.ink_dim.faded(0.6)),
    }
}

fn legend(night: &Night, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let entries = [
        (Activity::Driving, "out"),
        (Activity::Working { is_clean: true }, "clean"),
        (Activity::Working { is_clean: false }, "rough"),
        (Activity::Away, "home"),
    ];
    ui.add(Node::row().width(SIZES.chart_names - 5.0));
    let down =
        night.duties.iter().any(|duty| duty.is_wounded()).then_some((Activity::Down, "down"));
    for (activity, name) in entries.into_iter().chain(down) {
        let (half, tint) = look(activity, color);
        ui.add(Node::row().size(vec2(10.0, 2.0 * half)).fill(tint));
        ui.text(text.body, color.ink_dim, format_args!("{name} "));
    }
    ui.glyph(Outline::Diamond, 8.0, color.ink);
    ui.text(text.body, color.ink_dim, "lost");
}
