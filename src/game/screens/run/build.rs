//! Everything that is in force in the run, and everyone who is in it.

use rules::sim::run::{Run, Stage};
use ui::input::KeyAction;
use ui::{Actions, Emphasis, Node, Ui};

use super::parts;
use crate::hud::{SIZES, page};
use crate::scene::SceneBuilder;
use crate::screens::{Context, Kind, Screen, Signal, Transition, View};

pub struct Build;

#[derive(Clone, Copy)]
pub struct Close;

fn cards(run: &Run, view: &View, ui: &mut Ui) {
    let (color, portraits) = (ui.theme.color, &view.content.portraits);
    if !run.rules.is_empty() {
        parts::caption("HOUSE RULES", ui);
    }
    for rule in &run.rules {
        parts::card(rule, color.cyan, portraits, ui);
    }
    if let Stage::Night(signed) = &run.stage {
        parts::caption("TONIGHT", ui);
        parts::card(&signed.0.condition, color.amber, portraits, ui);
    }
    parts::caption("THE ADVERSARY", ui);
    parts::card(&run.adversary, color.red, portraits, ui);
    parts::caption(format_args!("RANK {}", run.code.rank), ui);
    parts::ranks(&run.ranks, ui);
}

impl Screen for Build {
    type Action = Close;
    const KIND: Kind = Kind::Dialog;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<Close>, view: &View) {
        let Some(run) = view.profile.run().map(|save| &save.run) else { return };
        let column = || Node::column().width(SIZES.run_aside).gap(8.0);
        let body = |ui: &mut Ui| {
            page::beside(ui, 30.0, |ui| {
                ui.group(column(), |ui| cards(run, view, ui));
                ui.group(column(), |ui| {
                    parts::caption("THE CREW", ui);
                    for hand in &run.staff {
                        let has_a_radio = hand.kit.radio || run.has_radios_for_all();
                        let portraits = &view.content.portraits;
                        parts::operative(
                            &hand.operative,
                            &hand.kit.habits,
                            has_a_radio,
                            portraits,
                            ui,
                        );
                    }
                });
            });
        };
        page::dialog(ui, body, |ui| {
            ui.button(actions.on_click("close", Close), Emphasis::Primary, "BACK")
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Close> {
        matches!(signal, Signal::Key(KeyAction::Back | KeyAction::Confirm | KeyAction::Help))
            .then_some(Close)
    }

    fn act(&mut self, _: Close, _: &mut Context) -> Transition {
        Transition::Close
    }
}
