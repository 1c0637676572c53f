//! The rules and the controls on one card. Its figures come from the content in use.

mod basics;
mod costs;
mod entry;

use rules::content::Difficulty;
use ui::input::KeyAction;
use ui::{Actions, Emphasis, Node, Theme, Ui};

use super::{Context, Kind, Screen, Signal, Transition, View};
use crate::hud::{SIZES, page};
use crate::scene::SceneBuilder;

pub struct RulesCard {
    /// The difficulty whose figures are shown, where it is not the player's own.
    difficulty: Option<Difficulty>,
    is_turned_over: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    TurnOver,
    Close,
}

impl RulesCard {
    pub fn new(difficulty: Option<Difficulty>) -> Self {
        Self { difficulty, is_turned_over: false }
    }
}

impl Screen for RulesCard {
    type Action = Action;
    const KIND: Kind = Kind::Dialog;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        let difficulty = self.difficulty.unwrap_or(view.profile.settings().difficulty);
        let (rules, leeway) = (&view.content.rules, view.content.campaign.leeway(difficulty));
        let column = || Node::column().width(SIZES.rules_column).gap(8.0);
        let (title, other_side) = if self.is_turned_over {
            ("Heat is money. Spend it well.", "THE FIRST NIGHT")
        } else {
            ("Click a call and who goes, in either order.", "LATER NIGHTS")
        };
        let body = |ui: &mut Ui| {
            page::captioned(ui, "MEET THE NIGHT'S TARGET, AND KEEP THE HEAT DOWN", |ui| {
                ui.text(text.title, color.ink, title)
            });
            page::beside(ui, 30.0, |ui| {
                if self.is_turned_over {
                    ui.group(column(), |ui| costs::money_and_people(ui, view.content));
                    ui.group(column(), |ui| costs::city(ui, view.content));
                } else {
                    ui.group(column(), |ui| basics::cases(ui, leeway, rules));
                    ui.group(column(), |ui| {
                        basics::heat(ui, leeway, &rules.heat);
                        ui.space(6.0);
                        basics::keys(ui, view.keys);
                    });
                }
            });
        };
        page::dialog(ui, body, |ui| {
            ui.button(actions.on_click("close", Action::Close), Emphasis::Primary, "BACK");
            let id = actions.on_click("turn over", Action::TurnOver);
            ui.button(id, Emphasis::Plain, other_side);
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        use KeyAction::{Back, Confirm, Help, ShadersPanel};
        matches!(signal, Signal::Key(Back | Confirm | Help | ShadersPanel)).then_some(Action::Close)
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        match action {
            Action::TurnOver => {
                self.is_turned_over = !self.is_turned_over;
                Transition::Stay
            }
            Action::Close => Transition::Close,
        }
    }
}
