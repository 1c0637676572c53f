use ui::input::KeyAction;
use ui::{Actions, Emphasis, Node, Theme, Ui};

use super::route::PauseMenu;
use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::page;
use crate::scene::SceneBuilder;

pub struct Pause(pub PauseMenu);

#[derive(Clone, Copy)]
pub enum Action {
    Resume,
    CaseFile,
    Rules,
    Settings,
    Leave,
    Quit,
}

impl Screen for Pause {
    type Action = Action;
    const KIND: Kind = Kind::Pause;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        page::dialog(ui, |ui| {
            ui.group(Node::column(), |ui| {
                ui.text(text.header, color.ink_dim, format_args!("PAUSED {}", self.0.when));
                ui.text(text.headline, color.ink, "On hold");
            });
            page::menu(ui, |ui| {
                ui.button(actions.on_click("resume", Action::Resume), Emphasis::Primary, "RESUME");
                if self.0.case_file.is_some() {
                    ui.button(
                        actions.on_click("case file", Action::CaseFile),
                        Emphasis::Plain,
                        "CASE FILE",
                    );
                }
                ui.button(actions.on_click("rules", Action::Rules), Emphasis::Plain, "HOW TO PLAY");
                ui.button(
                    actions.on_click("settings", Action::Settings),
                    Emphasis::Plain,
                    "SETTINGS",
                );
                ui.button(
                    actions.on_click("leave", Action::Leave),
                    Emphasis::Plain,
                    self.0.leave_label,
                );
                if view.capabilities.can_quit {
                    ui.button(actions.on_click("quit", Action::Quit), Emphasis::Plain, "QUIT");
                }
            });
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        match signal {
            Signal::Key(KeyAction::Back | KeyAction::Pause) => Some(Action::Resume),
            Signal::Key(KeyAction::Help) => Some(Action::Rules),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        match action {
            Action::Resume => Transition::Close,
            Action::CaseFile => self.0.case_file.clone().map_or(Transition::Stay, Transition::Open),
            Action::Rules => Transition::Open(self.0.rules.clone()),
            Action::Settings => Transition::Open(Route::Settings),
            Action::Leave => Transition::Open(self.0.leave.clone()),
            Action::Quit => Transition::Quit,
        }
    }
}
