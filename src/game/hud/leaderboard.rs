//! A short list of best scores.

use rules::content::Assists;
use ui::{Node, Theme, Ui};

use super::SIZES;
use super::format::number;
use crate::profile::Score;

/// `latest` is the rank just earned.
pub fn draw(ui: &mut Ui, scores: &[Score], latest: Option<usize>) {
    let Theme { color, text, .. } = ui.theme;
    ui.group(Node::column().gap(3.0), |ui| {
        ui.text(text.header, color.ink_dim, "BEST SCORES");
        mod_name(ui, scores);
        if scores.is_empty() {
            ui.text(text.aside, color.ink_dim, "No score on it yet.");
        }
        for (rank, score) in scores.iter().enumerate() {
            let (style, tint) = if latest == Some(rank) {
                (text.strong, color.amber)
            } else {
                (text.body, color.ink)
            };
            ui.group(Node::row(), |ui| {
                ui.group(Node::row().width(SIZES.board_rank), |ui| {
                    ui.text(text.body, color.ink_dim, rank + 1)
                });
                ui.group(Node::row().width(SIZES.board_score), |ui| {
                    ui.text(style, tint, number(score.score))
                });
                assists(ui, &score.assists);
                ui.spacer();
                ui.text(text.body, color.ink_dim, &score.date);
            });
        }
    });
}

pub fn assists(ui: &mut Ui, assists: &Assists) {
    ui.group(Node::row().gap(6.0), |ui| {
        for assist in assists {
            ui.text(ui.theme.text.body, ui.theme.color.cyan, assist.name());
        }
    });
}

/// The scores of one board were all made with the same content.
pub fn mod_name(ui: &mut Ui, scores: &[Score]) {
    if let Some(name) = scores.iter().find_map(|score| score.mod_name.as_ref()) {
        ui.text(ui.theme.text.body, ui.theme.color.amber, format_args!("With the mod {name:.40}"));
    }
}
