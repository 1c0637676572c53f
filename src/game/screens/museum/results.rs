//! The end of a round: what is left, with the lights up, and the best scores.

use std::fmt::Display;
use std::rc::Rc;

use frame::Rect;
use glam::vec2;
use ui::input::KeyAction;
use ui::{Actions, Emphasis, Node, Theme, Ui};

use crate::hud::format::{count, money, number};
use crate::hud::{SIZES, leaderboard, page};
use crate::modes::{Finished, RoundMode};
use crate::scene::SceneBuilder;
use crate::scene::museum::Gallery;
use crate::screens::screen::MORNING_RAIN;
use crate::screens::{Context, Kind, Route, Screen, Signal, Transition, View};

pub struct Results {
    finished: Rc<Finished<RoundMode>>,
    gallery: Gallery,
}

#[derive(Clone, Copy)]
pub enum Action {
    AnotherRound,
    Rules,
    Leave,
}

impl Results {
    pub fn new(finished: Rc<Finished<RoundMode>>) -> Self {
        Self { gallery: Gallery::new(finished.state.plan(), Theme::built_in().color), finished }
    }

    fn rank(&self) -> Option<usize> {
        self.finished.placing?.rank
    }

    fn is_contract(&self) -> bool {
        self.finished.mode == RoundMode::Contract
    }

    fn sum(&self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let round = &self.finished.state;
        let rules = round.rules();
        let line = |ui: &mut Ui, what: &dyn Display, points: u32| {
            ui.group(Node::spread(), |ui| {
                ui.text(text.button, color.ink, what);
                ui.text(text.figure, color.ink, number(points.into()));
            });
        };
        let (kept, caught) = (round.kept(), round.caught);
        line(ui, &format_args!("{} kept", count(kept, "exhibit")), kept * rules.kept_points);
        line(ui, &format_args!("{} caught", count(caught, "robber")), caught * rules.catch_points);
        ui.rule();
        ui.group(Node::spread(), |ui| {
            if self.is_contract() {
                let pay = money(rules.contract_pay(round.score()));
                ui.text(text.button, color.green, format_args!("THE CONTRACT PAYS {pay}"));
            } else if self.rank() == Some(0) {
                ui.text(text.button, color.green, "YOUR BEST");
            } else {
                ui.text(text.button, color.ink_dim, "SCORE");
            }
            ui.text(text.total, color.amber, number(round.score().into()));
        });
    }
}

impl Screen for Results {
    type Action = Action;
    const KIND: Kind = Kind::Page;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let round = &self.finished.state;
        let left = (page::margin(ui) + SIZES.page_results + 40.0).min(ui.size().x / 2.0);
        let beside = Rect { min: vec2(left, 0.0), max: ui.size() - vec2(24.0, 0.0) };
        self.gallery.show(scene.scene, round, beside, ui.theme.color, true);
        let headline = match (round.kept(), round.stolen()) {
            (_, 0) => "Not a scratch",
            (0, _) => "Cleaned out",
            (kept, stolen) if kept > stolen => "Most of it",
            _ => "Bare walls",
        };
        page::page(ui, SIZES.page_results, |ui| {
            page::heading(ui, "THE MUSEUM · LIGHTS UP", headline);
            page::panel(ui, |ui| {
                self.sum(ui);
                let scores = view.profile.records().museum(view.content);
                if !scores.is_empty() {
                    ui.rule();
                    leaderboard::draw(ui, scores, self.rank());
                }
            });
            page::buttons(ui, |ui| {
                let leave = actions.on_click("back", Action::Leave);
                if self.is_contract() {
                    ui.button(leave, Emphasis::Primary, "BACK TO THE OFFICE");
                } else {
                    ui.button(
                        actions.on_click("again", Action::AnotherRound),
                        Emphasis::Primary,
                        "ANOTHER ROUND",
                    );
                    ui.button(leave, Emphasis::Plain, "BACK");
                }
            });
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        match signal {
            Signal::Key(KeyAction::Back) => Some(Action::Leave),
            Signal::Key(KeyAction::Help) => Some(Action::Rules),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let mode = self.finished.mode;
        Transition::Open(match action {
            Action::AnotherRound => {
                Route::Round { seed: context.profile.take_seed(), mode, may_show_rules: false }
            }
            Action::Rules => Route::MuseumRules { coming_round: None },
            Action::Leave => Route::after_round(mode),
        })
    }

    fn rain(&self) -> f32 {
        MORNING_RAIN
    }
}
