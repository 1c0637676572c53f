//! The end of a round: what is left, with the lights up, and the best scores.

use std::fmt::Display;
use std::rc::Rc;

use frame::Rect;
use glam::vec2;
use rules::content::Content;
use ui::input::KeyAction;
use ui::{Actions, Emphasis, Node, Theme, Ui};

use crate::hud::format::{count, countdown, money, number, upper};
use crate::hud::{SIZES, leaderboard, page};
use crate::modes::{Finished, RoundMode};
use crate::scene::SceneBuilder;
use crate::scene::museum::Gallery;
use crate::screens::screen::MORNING_RAIN;
use crate::screens::{Context, Kind, Route, Screen, Signal, Transition, View};

pub struct Results {
    finished: Rc<Finished<RoundMode>>,
    /// From 1.
    round: usize,
    gallery: Gallery,
}

#[derive(Clone, Copy)]
pub enum Action {
    AnotherRound,
    NextBuilding,
    Rules,
    Leave,
}

impl Results {
    pub fn new(finished: Rc<Finished<RoundMode>>, content: &Content) -> Self {
        let round = content.week.round_in(finished.state.building());
        Self {
            round,
            gallery: Gallery::new(
                &finished.state.setup,
                &content.portraits,
                Theme::built_in().color,
            ),
            finished,
        }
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
        if !round.setup.is_endless() {
            let (tint, verdict) = match round.has_kept_most() {
                true => (color.green, "PASSED: OVER HALF KEPT"),
                false => (color.red, "FAILED: HALF OR MORE GONE"),
            };
            ui.text(text.button, tint, verdict);
        }
        let (kept, caught) = (round.kept(), round.caught);
        match round.points_for_lasting() {
            Some(points) => line(ui, &format_args!("{} lasted", countdown(round.now)), points),
            None => line(ui, &format_args!("{} kept", count(kept, "exhibit")), round.kept_value()),
        }
        line(ui, &format_args!("{} caught", count(caught, "robber")), round.catch_points);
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
            _ if round.setup.is_endless() => "Half gone",
            (_, 0) => "Not a scratch",
            (0, _) => "Cleaned out",
            _ if round.has_kept_most() => "Most of it",
            _ => "Bare walls",
        };
        page::page(ui, SIZES.page_results, |ui| {
            let name = upper(round.building().map_or("The Museum", |building| &building.name));
            page::heading(ui, format_args!("{name} · LIGHTS UP"), headline);
            page::panel(ui, |ui| {
                self.sum(ui);
                let scores = view.profile.records().round(self.round, view.content);
                if !scores.is_empty() {
                    ui.rule();
                    leaderboard::draw(ui, scores, self.rank());
                }
            });
            page::buttons(ui, |ui| {
                let leave = actions.on_click("back", Action::Leave);
                if self.is_contract() {
                    ui.button(leave, Emphasis::Primary, "BACK TO THE OFFICE");
                    return;
                }
                let is_next_open = self.finished.mode == RoundMode::Scored
                    && view.profile.records().last_open_round(view.content) > self.round;
                let mut emphasis = Emphasis::Primary;
                if let Some(next) =
                    view.content.week.building(self.round + 1).filter(|_| is_next_open)
                {
                    let label = format_args!("ON TO {}", upper(&next.name));
                    ui.button(actions.on_click("next", Action::NextBuilding), emphasis, label);
                    emphasis = Emphasis::Plain;
                }
                ui.button(
                    actions.on_click("again", Action::AnotherRound),
                    emphasis,
                    "ANOTHER ROUND",
                );
                ui.button(leave, Emphasis::Plain, "BACK");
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
            Action::AnotherRound => Route::Round {
                round: self.round,
                seed: context.profile.take_seed(),
                mode,
                is_afresh: true,
            },
            Action::NextBuilding => Route::round(self.round + 1, context.profile.take_seed(), mode),
            Action::Rules => {
                Route::MuseumRules { setup: self.finished.state.setup.clone(), coming_round: None }
            }
            Action::Leave => Route::after_round(mode),
        })
    }

    fn rain(&self) -> f32 {
        MORNING_RAIN
    }
}
