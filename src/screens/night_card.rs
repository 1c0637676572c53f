//! The briefing for a night from a code: its target, and the rules that are in force.

use std::sync::Arc;

use super::{Context, Kind, Screen, Signal, Transition, View};
use crate::hud::format::count;
use crate::hud::{SIZES, page, terms};
use crate::input::KeyAction;
use crate::scene::SceneBuilder;
use crate::sim::dispatch::Setup;
use crate::ui::{Actions, Emphasis, Node, Theme, Ui};

pub struct NightCard(pub Arc<Setup>);

#[derive(Clone, Copy)]
pub struct Start;

impl Screen for NightCard {
    type Action = Start;
    const KIND: Kind = Kind::Dialog;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<Start>, _: &View) {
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
            page::menu(ui, |ui| {
                ui.button(actions.on_click("start", Start), Emphasis::Primary, "START THE NIGHT")
            });
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Start> {
        use KeyAction::{Back, Confirm, Pause};
        matches!(signal, Signal::Key(Back | Confirm | Pause)).then_some(Start)
    }

    fn act(&mut self, Start: Start, _: &mut Context) -> Transition {
        Transition::Close
    }
}
