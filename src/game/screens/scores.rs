//! The long night's leaderboard.

use std::fmt::Display;

use frame::Color;
use rules::content::{CHAPTERS, ScoreRules};
use rules::sim::night_code::Code;
use ui::{Actions, Emphasis, Node, TextStyle, Theme, Ui};

use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::format::number;
use crate::hud::{SIZES, leaderboard, page};
use crate::modes::NightMode;
use crate::profile::Score;
use crate::scene::SceneBuilder;

pub struct Scores;

#[derive(Clone, Copy)]
pub enum Action {
    Watch { rank: usize },
    Back,
}

impl Screen for Scores {
    type Action = Action;
    const KIND: Kind = Kind::Page;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        let scores = view.profile.campaign().scores.scores(view.content.modded.nights);
        scene.show_city(page::shot(ui, 0.0));
        page::page(ui, SIZES.page, |ui| {
            page::heading(ui, "THE LONG NIGHT", "Your best ten");
            page::panel(ui, |ui| {
                if scores.is_empty() {
                    ui.text(text.prose, color.ink, "Nothing yet. The seventh night is scored.");
                } else {
                    crate::hud::leaderboard::mod_name(ui, scores);
                    headings(ui);
                }
                for (rank, score) in scores.iter().enumerate() {
                    row(rank, score, ui, actions);
                }
                ui.rule();
                formula(&view.content.campaign.score, ui);
            });
            page::buttons(ui, |ui| {
                ui.button(actions.on_click("back", Action::Back), Emphasis::Plain, "BACK")
            });
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        (signal == Signal::BACK).then_some(Action::Back)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Watch { rank } => {
                let content_mod = context.content.modded.nights;
                let name = context.profile.campaign().scores.scores(content_mod)[rank].tape.clone();
                match name.and_then(|name| context.profile.read_score_tape(&name)) {
                    Some(tape) => Transition::Open(Route::WatchNight(tape, NightMode::ScoreTape)),
                    None => Transition::Stay,
                }
            }
            Action::Back => Transition::Open(Route::Chapters),
        }
    }
}

fn headings(ui: &mut Ui) {
    let (style, tint) = (ui.theme.text.header, ui.theme.color.ink_dim);
    ui.group(Node::row(), |ui| {
        cell(ui, SIZES.table_rank, style, tint, "#");
        cell(ui, SIZES.table_cell, style, tint, "SCORE");
        cell(ui, SIZES.table_cell, style, tint, "NIGHT");
        cell(ui, SIZES.table_date, style, tint, "DATE");
        cell(ui, SIZES.table_code, style, tint, "CODE");
    });
}

fn row(rank: usize, score: &Score, ui: &mut Ui, actions: &Actions<Action>) {
    let Theme { color, text, .. } = ui.theme;
    let (fate, fate_tint) = match score.survived {
        Some(true) => ("Survived", color.green),
        Some(false) => ("Shut down", color.red),
        None => ("", color.ink),
    };
    let score_tint = if rank == 0 { color.amber } else { color.ink };
    ui.group(Node::row(), |ui| {
        cell(ui, SIZES.table_rank, text.body, color.ink_dim, rank + 1);
        cell(ui, SIZES.table_cell, text.figure, score_tint, number(score.score));
        cell(ui, SIZES.table_cell, text.body, fate_tint, fate);
        cell(ui, SIZES.table_date, text.body, color.ink_dim, &score.date);
        // A code deals the stock game's night.
        if score.content_mod.is_none()
            && let Some(code) =
                Code::of_version(score.code_version.unwrap_or(1), CHAPTERS, score.seed)
        {
            cell(ui, SIZES.table_code, text.body, color.ink_dim, code);
        }
        leaderboard::assists(ui, &score.assists);
        ui.spacer();
        if score.tape.is_some() {
            let id = actions.on_click(("watch", rank), Action::Watch { rank });
            ui.small_button(id, color.cyan, "WATCH");
        }
    });
}

fn cell(ui: &mut Ui, width: f32, style: TextStyle, tint: Color, value: impl Display) {
    ui.group(Node::row().width(width), |ui| ui.text(style, tint, value));
}

fn formula(rules: &ScoreRules, ui: &mut Ui) {
    let (clean, loss, survival) = (rules.clean, rules.loss, number(rules.survival.into()));
    let formula =
        format_args!("The take, +{clean} a clean close, −{loss} a loss, +{survival} for surviving");
    ui.text(ui.theme.text.body, ui.theme.color.ink_dim, formula);
}
