use ui::input::KeyAction;
use ui::{Actions, Emphasis, Node, Theme, Ui};

use super::route::PauseMenu;
use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::{SIZES, page};
use crate::scene::SceneBuilder;

const GAP: f32 = 8.0;

pub struct Pause(pub PauseMenu);

#[derive(Clone, Copy)]
pub enum Action {
    Resume,
    Papers,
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
        let can_quit = view.capabilities.can_quit;
        let choices = [
            Some(("resume", Action::Resume, "RESUME")),
            self.0.papers.as_ref().map(|&(label, _)| ("papers", Action::Papers, label)),
            Some(("rules", Action::Rules, "HOW TO PLAY")),
            Some(("settings", Action::Settings, "SETTINGS")),
            Some(("leave", Action::Leave, self.0.leave_label)),
            can_quit.then_some(("quit", Action::Quit, "QUIT")),
        ];
        // In a narrow window they stand two abreast, so that all are in view.
        let abreast = if ui.is_narrow() { 2.0 } else { 1.0 };
        page::fixed_dialog(ui, abreast * (SIZES.menu + GAP), |ui| {
            ui.group(Node::column(), |ui| {
                ui.text(text.header, color.ink_dim, format_args!("PAUSED {}", self.0.when));
                ui.text(text.headline, color.ink, "On hold");
            });
            ui.group(Node::row().wrapping().gap(GAP), |ui| {
                for (index, (name, action, label)) in choices.into_iter().flatten().enumerate() {
                    let emphasis = if index == 0 { Emphasis::Primary } else { Emphasis::Plain };
                    ui.group(Node::column().width_share(1.0 / abreast - 0.02), |ui| {
                        ui.button(actions.on_click(name, action), emphasis, label)
                    });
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
            Action::Papers => match &self.0.papers {
                Some((_, route)) => Transition::Open(route.clone()),
                None => Transition::Stay,
            },
            Action::Rules => Transition::Open(self.0.rules.clone()),
            Action::Settings => Transition::Open(Route::Settings),
            Action::Leave => Transition::Open(self.0.leave.clone()),
            Action::Quit => Transition::Quit,
        }
    }
}
