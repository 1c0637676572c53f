//! A list of best scores.

use super::format::number;
use super::{Node, Ui};
use crate::content::{Assists, Record};
use crate::ui::Theme;

/// `latest` is the rank just earned.
pub fn draw(ui: &mut Ui, records: &[Record], latest: Option<usize>) {
    let Theme { color, text, .. } = ui.theme;
    ui.group(Node::column().gap(3.0), |ui| {
        ui.text(text.header, color.ink_dim, "BEST SCORES");
        for (rank, record) in records.iter().enumerate() {
            let (style, tint) = if latest == Some(rank) {
                (text.strong, color.amber)
            } else {
                (text.body, color.ink)
            };
            ui.group(Node::row(), |ui| {
                ui.group(Node::row().width(30.0), |ui| ui.text(text.body, color.ink_dim, rank + 1));
                ui.group(Node::row().width(64.0), |ui| ui.text(style, tint, number(record.score)));
                assists(ui, &record.assists);
                ui.spacer();
                ui.text(text.body, color.ink_dim, &record.date);
            });
        }
    });
}

pub fn assists(ui: &mut Ui, assists: &Assists) {
    ui.group(Node::row().gap(6.0), |ui| {
        assists
            .iter()
            .for_each(|assist| ui.text(ui.theme.text.body, ui.theme.color.cyan, assist.name()));
    });
}
