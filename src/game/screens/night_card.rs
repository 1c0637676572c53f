//! The briefing for a night from a code: its target, and the rules that are in force.

use std::sync::Arc;

use rules::sim::dispatch::Setup;
use rules::sim::night_code::Code;
use ui::input::KeyAction;
use ui::{Actions, Emphasis, Node, Theme, Ui};

use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::format::count;
use crate::hud::{SIZES, leaderboard, page, terms};
use crate::scene::SceneBuilder;

pub struct NightCard {
    pub code: Code,
    pub setup: Arc<Setup>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Start,
    Rules,
    Title,
    Back,
}

impl NightCard {
    fn billing(&self, view: &View, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let Setup { chapter, roster, heat, .. } = &*self.setup;
        page::captioned(ui, self.code, |ui| ui.text(text.title, color.ink, &chapter.title));
        terms::target(ui, chapter, chapter.target);
        let staff = count(roster.len() as u32, "operative");
        ui.text(text.body, color.ink, format_args!("You start with {staff} and heat {heat}."));
        ui.rule();
        leaderboard::draw(ui, view.profile.records().night(self.code), None);
    }

    fn rules(&self, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        for wrinkle in terms::in_force(&self.setup) {
            page::captioned(ui, terms::name(wrinkle), |ui| {
                ui.paragraph(text.body, color.ink, terms::explain(wrinkle, &self.setup.chapter));
            });
        }
    }
}

impl Screen for NightCard {
    type Action = Action;
    const KIND: Kind = Kind::Dialog;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let color = ui.theme.color;
        // A link brings a stranger straight here, so the rules and the title are one click away.
        let buttons = |ui: &mut Ui| {
            ui.button(
                actions.on_click("start", Action::Start),
                Emphasis::Primary,
                "START THE NIGHT",
            );
            ui.small_button(actions.on_click("rules", Action::Rules), color.ink, "HOW TO PLAY");
            ui.small_button(actions.on_click("title", Action::Title), color.ink, "TITLE");
        };
        let body = |ui: &mut Ui| {
            page::beside(ui, 32.0, |ui| {
                ui.group(Node::column().width(SIZES.wire_aside).gap(10.0), |ui| {
                    self.billing(view, ui)
                });
                ui.group(Node::column().width(SIZES.narrow_card).gap(8.0), |ui| self.rules(ui));
            });
        };
        page::dialog(ui, body, buttons);
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        match signal {
            Signal::Key(KeyAction::Confirm | KeyAction::Pause) => Some(Action::Start),
            Signal::Key(KeyAction::Back) => Some(Action::Back),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        match action {
            Action::Start => Transition::Close,
            Action::Rules => Transition::Open(Route::Rules(None)),
            Action::Title => Transition::Open(Route::Title),
            Action::Back => Transition::Open(Route::Wire),
        }
    }
}
