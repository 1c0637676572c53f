//! The briefing for a night from a code: its target, and the rules that are in force.

use std::sync::Arc;

use rules::sim::dispatch::Setup;
use ui::input::KeyAction;
use ui::{Actions, Emphasis, Node, Theme, Ui};

use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::format::count;
use crate::hud::{SIZES, page, terms};
use crate::scene::SceneBuilder;

pub struct NightCard(pub Arc<Setup>);

#[derive(Clone, Copy)]
pub enum Action {
    Start,
    Rules,
    Title,
}

impl Screen for NightCard {
    type Action = Action;
    const KIND: Kind = Kind::Dialog;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<Action>, _: &View) {
        let Theme { color, text, .. } = ui.theme;
        let setup = &self.0;
        let staff = count(setup.roster.len() as u32, "operative");
        page::dialog(ui, |ui| {
            ui.group(Node::column().width(SIZES.narrow_card).gap(10.0), |ui| {
                ui.text(text.title, color.ink, &setup.chapter.title);
                terms::target(ui, &setup.chapter, setup.chapter.target);
                let heat = setup.heat;
                ui.text(
                    text.body,
                    color.ink,
                    format_args!("You start with {staff} and heat {heat}."),
                );
                for wrinkle in terms::in_force(setup) {
                    page::captioned(ui, terms::name(wrinkle), |ui| {
                        ui.paragraph(text.body, color.ink, terms::explain(wrinkle, &setup.chapter));
                    });
                }
            });
            // A link brings a stranger straight here, so the rules and the title are one click away.
            ui.group(Node::row().gap(8.0).wrapping(), |ui| {
                ui.button(
                    actions.on_click("start", Action::Start),
                    Emphasis::Primary,
                    "START THE NIGHT",
                );
                ui.small_button(actions.on_click("rules", Action::Rules), color.ink, "HOW TO PLAY");
                ui.small_button(actions.on_click("title", Action::Title), color.ink, "TITLE");
            });
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        use KeyAction::{Back, Confirm, Pause};
        matches!(signal, Signal::Key(Back | Confirm | Pause)).then_some(Action::Start)
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        match action {
            Action::Start => Transition::Close,
            Action::Rules => Transition::Open(Route::Rules(None)),
            Action::Title => Transition::Open(Route::Title),
        }
    }
}
