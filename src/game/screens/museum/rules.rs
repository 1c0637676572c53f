//! How to play, on one card. Its figures come from the content in use.

use std::fmt::Display;

use frame::Color;
use rules::content::Museum;
use rules::sim::seconds;
use ui::input::{KeyAction, KeyHints};
use ui::{Actions, Emphasis, Node, Theme, Ui};

use crate::hud::format::countdown;
use crate::hud::{SIZES, leaderboard, page};
use crate::modes::RoundMode;
use crate::scene::SceneBuilder;
use crate::screens::{Context, Kind, Route, Screen, Signal, Transition, View};

pub struct MuseumRules {
    /// The round that closing the card will start. `None` during a round or after one.
    pub coming_round: Option<RoundMode>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Close,
    Leave(RoundMode),
}

impl Screen for MuseumRules {
    type Action = Action;
    const KIND: Kind = Kind::Pause;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        let museum = &view.content.museum;
        let body = |ui: &mut Ui| {
            page::captioned(ui, "THE MUSEUM", |ui| {
                let length = countdown(seconds(museum.round_s));
                ui.text(text.title, color.ink, format_args!("Keep the collection for {length}."));
            });
            page::beside(ui, 12.0, |ui| cards(museum, view.keys, ui));
            let scores = view.profile.records().museum(view.content);
            if !scores.is_empty() {
                ui.group(Node::column().width(SIZES.wire_aside), |ui| {
                    leaderboard::draw(ui, scores, None)
                });
            }
        };
        let buttons = |ui: &mut Ui| {
            let label = if self.coming_round.is_some() { "START THE ROUND" } else { "BACK" };
            ui.button(actions.on_click("close", Action::Close), Emphasis::Primary, label);
            if let Some(mode) = self.coming_round {
                ui.small_button(
                    actions.on_click("leave", Action::Leave(mode)),
                    color.ink,
                    "NOT NOW",
                );
            }
        };
        page::dialog(ui, body, buttons);
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        use KeyAction::{Back, Confirm, Help, Pause};
        match (signal, self.coming_round) {
            (Signal::Key(Back), Some(mode)) => Some(Action::Leave(mode)),
            (Signal::Key(Back | Confirm | Help | Pause), _) => Some(Action::Close),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        match action {
            Action::Close => Transition::Close,
            Action::Leave(mode) => Transition::Open(Route::after_round(mode)),
        }
    }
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
         The pointer aims; leave it alone, and you face the way you walk."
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
