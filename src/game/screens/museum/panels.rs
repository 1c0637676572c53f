//! A round's panels, with time and score above the plan.

use rules::sim::seconds;
use ui::{Align, Node, Theme, Ui};

use super::view::RoundView;
use super::{captions, labels};
use crate::hud::SIZES;
use crate::hud::format::{countdown, number};
use crate::hud::page::captioned;

pub fn draw(view: RoundView, ui: &mut Ui) {
    let margin = ui.theme.size.margin;
    labels::draw(view, ui);
    let window = Node::column().size(ui.size()).padding(margin, margin);
    ui.group(window.along(Align::Spread), |ui| {
        top_bar(view, ui);
        captions::draw(view, ui);
    });
}

fn clock(RoundView { round, settings, .. }: RoundView, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let is_endless = round.setup.is_endless();
    match settings.museum_speed_pct {
        100 => {
            ui.text(text.header, color.ink_dim, if is_endless { "SO FAR" } else { "UNTIL RELIEF" })
        }
        speed => ui.text(text.header, color.cyan, format_args!("SPEED ×{}", speed as f32 / 100.0)),
    }
    let tint = if round.left() <= seconds(15) { color.amber } else { color.ink };
    ui.text(text.figure, tint, countdown(if is_endless { round.now } else { round.left() }));
}

fn top_bar(view: RoundView, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let RoundView { round, best, pause_id, .. } = view;
    let gap = if ui.is_narrow() { 14.0 } else { 28.0 };
    ui.panel(Node::row().height(SIZES.top_bar).padding(SIZES.inset_x, 0.0).gap(gap), |ui| {
        if !ui.is_narrow() {
            ui.text(
                text.title,
                color.ink,
                round.building().map_or("The Museum", |building| &building.name),
            );
        }
        ui.group(Node::column().gap(2.0), |ui| clock(view, ui));
        ui.group(Node::column().remainder(), |ui| match view.tip {
            Some(tip) => ui.group(
                Node::column().height(3.0 * text.strong.line).along(Align::Center).clipping(),
                |ui| ui.paragraph(text.strong, color.amber, tip),
            ),
            None if round.setup.is_endless() => {}
            None => {
                let share = round.left() as f32 / seconds(round.rules().round_s) as f32;
                ui.bar(Node::row().height(2.0), share, color.cyan);
            }
        });
        if view.tip.is_some() && ui.is_narrow() {
            return ui.small_button(pause_id, color.ink_dim, "PAUSE");
        }
        if round.building().is_some() {
            captioned(
                ui,
                format_args!("KEEP OVER {}", number((round.whole_value() / 2).into())),
                |ui| {
                    let tint = if round.has_kept_most() { color.green } else { color.red };
                    ui.text(text.figure, tint, number(round.kept_value().into()));
                },
            );
        } else {
            captioned(ui, "EXHIBITS", |ui| {
                let tint = if round.stolen() > 0 { color.red } else { color.ink };
                ui.text(
                    text.figure,
                    tint,
                    format_args!("{}/{}", round.kept(), round.exhibits.len()),
                );
            });
        }
        captioned(ui, "CAUGHT", |ui| ui.text(text.figure, color.ink, round.caught));
        captioned(ui, "SCORE", |ui| {
            ui.text(text.figure, color.amber, number(round.score().into()))
        });
        if let Some(best) = best.filter(|_| !ui.is_narrow()) {
            captioned(ui, "BEST", |ui| ui.text(text.figure, color.ink_dim, number(best)));
        }
        ui.small_button(pause_id, color.ink_dim, "PAUSE");
    });
}
