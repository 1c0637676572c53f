//! The shader packs and content mods that are installed, to look over and switch on.

mod content;
mod packs;

use frame::packs::PackCommand;
use ui::{Actions, Emphasis, Node, Theme, Ui};

use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::{SIZES, page};
use crate::output::ServiceRequest;
use crate::scene::SceneBuilder;

#[derive(Default)]
pub struct Mods {
    tab: Tab,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Packs,
    Content,
}

#[derive(Clone, Copy)]
pub enum Action {
    Show(Tab),
    Command(PackCommand),
    Adjust,
    OpenFolder,
    Close,
}

impl Screen for Mods {
    type Action = Action;
    const KIND: Kind = Kind::Dialog;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        page::fixed_dialog(ui, SIZES.mods_width, |ui| {
            ui.group(Node::row().gap(4.0), |ui| {
                ui.group(Node::row().width(SIZES.settings_title), |ui| {
                    ui.text(text.title, color.ink, "Mods")
                });
                for (tab, name) in [(Tab::Packs, "SHADER PACKS"), (Tab::Content, "CONTENT")] {
                    ui.segment(actions.on_click(name, Action::Show(tab)), tab == self.tab, name);
                }
            });
            ui.group(Node::column().height(SIZES.mods_height).shrink(), |ui| {
                ui.scroller("dialog", Node::column().gap(12.0), |ui| match self.tab {
                    Tab::Packs => packs::draw(view, ui, actions, Action::Command),
                    Tab::Content => content::draw(view, ui, actions, Action::Command),
                });
            });
            ui.group(Node::row().gap(8.0).wrapping(), |ui| {
                ui.button(actions.on_click("close", Action::Close), Emphasis::Primary, "BACK");
                if view.capabilities.has_a_data_folder {
                    ui.button(
                        actions.on_click("folder", Action::OpenFolder),
                        Emphasis::Plain,
                        "OPEN FOLDER",
                    );
                }
                if self.tab == Tab::Packs {
                    ui.button(
                        actions.on_click("shaders", Action::Adjust),
                        Emphasis::Plain,
                        "ADJUST",
                    );
                }
            });
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        (signal == Signal::BACK).then_some(Action::Close)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Show(tab) => {
                self.tab = tab;
                context.command_packs(PackCommand::Browse);
            }
            Action::Command(command) => context.command_packs(command),
            Action::Adjust => return Transition::Open(Route::Shaders),
            Action::OpenFolder => {
                let status = context.packs;
                let folder = match self.tab {
                    Tab::Packs => &status.folder,
                    Tab::Content => &status.content_folder,
                };
                if let Some(folder) = folder {
                    context.request(ServiceRequest::OpenFolder(folder.clone()));
                }
            }
            Action::Close => {
                context.command_packs(PackCommand::StopBrowsing);
                return Transition::Close;
            }
        }
        Transition::Stay
    }
}
