//! The long night's leaderboard.

use std::fmt::Display;

use super::flow::Stakes;
use super::format::number;
use super::{Chapters, Control, Node, Screen, Shift, Transition, Ui, World, page};
use crate::content::CHAPTERS;
use crate::frame::{Color, Key, Scene};
use crate::sim::campaign::Score;
use crate::sim::night_code::Code;
use crate::ui::{Emphasis, TextStyle, Theme};

const WIDTH: f32 = 600.0;
const COLUMNS: [(&str, f32); 5] =
    [("#", 28.0), ("SCORE", 80.0), ("NIGHT", 80.0), ("DATE", 88.0), ("CODE", 80.0)];

pub struct Scores;

impl Screen for Scores {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        let Control::Watch(rank) = control else { return Transition::reset(Chapters) };
        match world.archive.read_tape(&world.save.scores[rank].tape) {
            Ok(tape) => Transition::reset(Shift::watching(tape, Stakes::Review)),
            Err(cause) => {
                world.notices.tell(format!("That tape cannot be played. {cause}"));
                Transition::Stay
            }
        }
    }

    fn key(&mut self, key: Key, world: &mut World) -> Transition {
        page::back_on_escape(self, key, world)
    }

    fn draw(&self, ui: &mut Ui, scene: &mut Scene, world: &World) {
        let Theme { color, text, .. } = ui.theme;
        let (scores, rules) = (&world.save.scores, &world.content.campaign.score);
        world.show_city(scene, page::backdrop(ui, 0.0));
        page::page(ui, WIDTH, |ui| {
            page::heading(ui, "THE LONG NIGHT", "Your best ten");
            ui.panel(Node::column().padding(26.0, 22.0).gap(8.0), |ui| {
                if scores.is_empty() {
                    ui.text(text.prose, color.ink, "Nothing yet. The seventh night is scored.");
                } else {
                    ui.group(Node::row(), |ui| {
                        for (column, (title, _)) in COLUMNS.iter().enumerate() {
                            cell(ui, column, text.header, color.ink_dim, title);
                        }
                    });
                    scores.iter().enumerate().for_each(|(rank, score)| row(rank, score, ui));
                }
                ui.rule();
                let (clean, loss, survival) =
                    (rules.clean, rules.loss, number(rules.survival.into()));
                let formula = format_args!(
                    "The take, +{clean} a clean close, −{loss} a loss, +{survival} for surviving"
                );
                ui.text(text.body, color.ink_dim, formula);
            });
            page::buttons(ui, |ui| ui.button(Control::Back, Emphasis::Plain, "BACK"));
        });
    }
}

fn row(rank: usize, score: &Score, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let (fate, tint) =
        if score.survived { ("Survived", color.green) } else { ("Shut down", color.red) };
    ui.group(Node::row(), |ui| {
        cell(ui, 0, text.body, color.ink_dim, rank + 1);
        cell(
            ui,
            1,
            text.figure,
            if rank == 0 { color.amber } else { color.ink },
            number(score.score),
        );
        cell(ui, 2, text.body, tint, fate);
        cell(ui, 3, text.body, color.ink_dim, &score.date);
        cell(ui, 4, text.body, color.ink_dim, Code::new(CHAPTERS, score.seed));
        super::board::assists(ui, &score.assists);
        ui.spacer();
        ui.small_button(Control::Watch(rank), color.cyan, "WATCH");
    });
}

fn cell(ui: &mut Ui, column: usize, style: TextStyle, tint: Color, value: impl Display) {
    ui.group(Node::row().width(COLUMNS[column].1), |ui| ui.text(style, tint, value));
}
