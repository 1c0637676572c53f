//! The long night's leaderboard.

use std::fmt::Display;

use frame::Color;
use rules::content::{CHAPTERS, Content, Headcount, ScoreRules};
use rules::sim::night_code::Code;
use ui::{Actions, Emphasis, Node, TextStyle, Theme, Ui};

use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::format::number;
use crate::hud::{SIZES, leaderboard, page};
use crate::modes::NightMode;
use crate::profile::{Profile, Score};
use crate::scene::SceneBuilder;

#[derive(Default)]
pub struct Scores {
    /// The board of the rules that are not in use.
    shows_the_other: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Watch { rank: usize },
    TurnOver,
    Back,
}

fn board<'a>(is_the_other: bool, profile: &'a Profile, content: &Content) -> &'a [Score] {
    let evacuates =
        content.chapters[CHAPTERS - 1].evacuation.is_some() && !content.story.stranded.is_empty();
    profile.campaign().scores.ranked(content.modded.nights, evacuates != is_the_other)
}

impl Screen for Scores {
    type Action = Action;
    const KIND: Kind = Kind::Page;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        let scores = board(self.shows_the_other, view.profile, view.content);
        scene.show_city(page::shot(ui, 0.0));
        page::page(ui, SIZES.page, |ui| {
            let eyebrow =
                if self.shows_the_other { "UNDER EARLIER RULES" } else { "THE LONG NIGHT" };
            page::heading(ui, eyebrow, "Your best ten");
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
                ui.button(actions.on_click("back", Action::Back), Emphasis::Plain, "BACK");
                if !board(true, view.profile, view.content).is_empty() {
                    let label =
                        if self.shows_the_other { "TODAY'S RULES" } else { "EARLIER RULES" };
                    ui.button(
                        actions.on_click("turn over", Action::TurnOver),
                        Emphasis::Plain,
                        label,
                    );
                }
            });
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        (signal == Signal::BACK).then_some(Action::Back)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Watch { rank } => {
                let scores = board(self.shows_the_other, context.profile, context.content);
                let name = scores.get(rank).and_then(|score| score.tape.clone());
                match name.and_then(|name| context.profile.read_score_tape(&name)) {
                    Some(tape) => Transition::Open(Route::WatchNight(tape, NightMode::ScoreTape)),
                    None => Transition::Stay,
                }
            }
            Action::TurnOver => {
                self.shows_the_other = !self.shows_the_other;
                Transition::Stay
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
        match score.headcount.filter(|_| score.survived == Some(true)) {
            Some(Headcount { rescued, .. }) => {
                cell(ui, SIZES.table_cell, text.body, fate_tint, format_args!("{rescued} got out"))
            }
            None => cell(ui, SIZES.table_cell, text.body, fate_tint, fate),
        }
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
    let formula = format_args!(
        "The take, +{clean} a clean close, −{loss} a loss, +{survival} for surviving, +{} a person got out",
        rules.rescued
    );
    ui.paragraph(ui.theme.text.body, ui.theme.color.ink_dim, formula);
}
