//! How to play in one building, on one card, and the choice of building.

use std::fmt::{self, Display};
use std::sync::Arc;

use frame::Color;
use rules::content::{Building, Museum};
use rules::sim::museum::Setup;
use rules::sim::seconds;
use ui::input::{KeyAction, KeyHints};
use ui::{Actions, Emphasis, Node, Theme, Ui};

use crate::hud::format::{countdown, upper};
use crate::hud::{SIZES, leaderboard, page};
use crate::modes::RoundMode;
use crate::scene::SceneBuilder;
use crate::screens::route::ComingRound;
use crate::screens::{Context, Kind, Route, Screen, Signal, Transition, View};

pub struct MuseumRules {
    pub setup: Arc<Setup>,
    /// `None` during a round or after one.
    pub coming_round: Option<ComingRound>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Close,
    Leave(RoundMode),
    StartAgain(RoundMode),
    /// Another round, from 1.
    Choose(usize),
}

impl MuseumRules {
    fn mode(&self) -> Option<RoundMode> {
        self.coming_round.as_ref().map(|coming| coming.mode)
    }

    fn buttons(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let ink = ui.theme.color.ink;
        let close = actions.on_click("close", Action::Close);
        let Some(ComingRound { mode, when }) = &self.coming_round else {
            ui.button(close, Emphasis::Primary, "BACK");
            return;
        };
        if let Some(when) = when {
            ui.button(close, Emphasis::Primary, format_args!("CARRY ON {when}"));
            let again = actions.on_click("again", Action::StartAgain(*mode));
            ui.small_button(again, ink, "START AGAIN");
        } else {
            ui.button(close, Emphasis::Primary, "START THE ROUND");
        }
        ui.small_button(actions.on_click("leave", Action::Leave(*mode)), ink, "NOT NOW");
    }
}

impl Screen for MuseumRules {
    type Action = Action;
    const KIND: Kind = Kind::Pause;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        let Setup { museum, building, .. } = &*self.setup;
        let (week, building) = (&view.content.week, building.as_ref());
        let round = week.round_in(building);
        let body = |ui: &mut Ui| {
            if self.mode() == Some(RoundMode::Scored) {
                choice_of_building(round, ui, actions, view);
            }
            let width = if ui.is_narrow() { SIZES.narrow_card } else { 3.0 * SIZES.museum_card };
            ui.group(Node::column().width(width).gap(2.0), |ui| {
                let (name, length) = (
                    building.map_or("The Museum", |it| &it.name),
                    countdown(seconds(museum.round_s)),
                );
                ui.text(text.header, color.ink_dim, upper(name));
                match building {
                    Some(it) if it.is_endless => {
                        ui.text(text.title, color.ink, "Last as long as you can.")
                    }
                    Some(_) => ui.text(
                        text.title,
                        color.ink,
                        format_args!("Keep over half of the value for {length}."),
                    ),
                    None => ui.text(
                        text.title,
                        color.ink,
                        format_args!("Keep over half of the collection for {length}."),
                    ),
                }
                ui.paragraph(
                    text.aside,
                    color.ink_dim,
                    building.map_or(&week.about_the_museum, |it| &it.about),
                );
            });
            page::beside(ui, 12.0, |ui| match building {
                Some(building) => lessons(building, view.keys, ui),
                None => cards(museum, view.keys, ui),
            });
            let scores = view.profile.records().round(round, view.content);
            if !scores.is_empty() {
                ui.group(Node::column().width(SIZES.wire_aside), |ui| {
                    leaderboard::draw(ui, scores, None)
                });
            }
        };
        page::dialog(ui, body, |ui| self.buttons(ui, actions));
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        use KeyAction::{Back, Confirm, Help, Pause};
        match (signal, self.mode()) {
            (Signal::Key(Back), Some(mode)) => Some(Action::Leave(mode)),
            (Signal::Key(Back | Confirm | Help | Pause), _) => Some(Action::Close),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Close => Transition::Close,
            Action::Choose(round) => Transition::Open(Route::round(
                round,
                context.profile.take_seed(),
                RoundMode::Scored,
            )),
            Action::StartAgain(mode) => Transition::Open(Route::Round {
                round: context.content.week.round_in(self.setup.building.as_ref()),
                seed: context.profile.take_seed(),
                mode,
                is_afresh: true,
            }),
            Action::Leave(mode) => Transition::Open(Route::after_round(mode)),
        }
    }
}

fn choice_of_building(chosen: usize, ui: &mut Ui, actions: &Actions<Action>, view: &View) {
    let Theme { color, text, .. } = ui.theme;
    let (week, last_open) =
        (&view.content.week, view.profile.records().last_open_round(view.content));
    let width = if ui.is_narrow() { SIZES.narrow_card } else { 3.0 * SIZES.museum_card };
    ui.group(Node::row().width(width).wrapping().gap(6.0), |ui| {
        for round in 1..=last_open {
            let name = week.building(round).map_or("The Museum", |building| &building.name);
            let tint = if round == chosen { color.amber } else { color.cyan };
            ui.small_button(
                actions.on_click(("building", round), Action::Choose(round)),
                tint,
                name,
            );
        }
        if let Some(next) = week.building(last_open + 1) {
            ui.text(
                text.body,
                color.ink_dim,
                format_args!("Keep over half to open {}.", next.name),
            );
        }
    });
}

fn lessons(building: &Building, keys: KeyHints, ui: &mut Ui) {
    let color = ui.theme.color;
    for ((heading, words), tint) in building.lessons.iter().zip([color.amber, color.cyan]) {
        card(ui, tint, heading, words, "");
    }
    let controls = fmt::from_fn(|f| {
        if building.locks.is_some() {
            write!(
                f,
                "{} or the right button hangs a lock, or takes it off. ",
                keys.for_action(KeyAction::Next)
            )?;
        }
        if building.battery.is_some() {
            write!(
                f,
                "{} or the right button works the switch. ",
                keys.for_action(KeyAction::Lights)
            )?;
        }
        f.write_str("The arrows walk, or hold a finger or the button on the plan.")
    });
    card(
        ui,
        color.green,
        "IN YOUR HANDS",
        "Keep the beam on them until the mark fills. It drains if they slip out.",
        controls,
    );
}

fn cards(museum: &Museum, keys: KeyHints, ui: &mut Ui) {
    let color = ui.theme.color;
    let Museum { catch_s, catch_points, kept_points, .. } = museum;

    let ways = "Three windows, the door, the vent. They leave by the way they came.";
    card(ui, color.amber, "LISTEN", ways, "Every noise is captioned under the plan.");

    let [up, left, down, right] =
        [KeyAction::Up, KeyAction::Left, KeyAction::Down, KeyAction::Right]
            .map(|it| keys.for_action(it));
    let controls = format_args!(
        "{up}{left}{down}{right} or the arrows walk. \
         The pointer aims; leave it alone, and you face the way you walk. \
         Or hold a finger on the plan."
    );
    let light = "Robbers and exhibits show only in your light. Walls block it.";
    card(ui, color.cyan, "LOOK", light, controls);

    let hold =
        format_args!("Keep a robber lit for {catch_s} s, until the mark over them turns red.");
    let points =
        format_args!("{catch_points} points a catch, and {kept_points} for each exhibit kept.");
    card(ui, color.green, "HOLD", hold, points);
}

fn card(ui: &mut Ui, tint: Color, heading: &str, words: impl Display, detail: impl Display) {
    let Theme { color, text, .. } = ui.theme;
    page::card(ui, SIZES.museum_card, |ui| {
        ui.text(text.button, tint, heading);
        ui.paragraph(text.prose, color.ink, words);
        ui.spacer();
        ui.paragraph(text.body, color.ink_dim, detail);
    });
}
