//! Settings, a tab for each subject. Each takes effect at once, and is remembered.

mod action;
mod keys;
mod rows;

use std::fmt::Display;

use ui::input::{Bindings, KeyAction, function_key};
use ui::{Actions, Emphasis, Node, Theme, Ui};

use super::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::hud::{SIZES, page};
use crate::scene::SceneBuilder;
use crate::settings::Settings;
use action::{Action, Rebinding};
use rows::{Control, Row, Tab};

/// A volume moves in steps of this many per cent.
const PERCENT_STEP: f32 = 5.0;

#[derive(Default)]
pub struct SettingsDialog {
    tab: Tab,
    rebinding: Option<Rebinding>,
}

impl SettingsDialog {
    fn tabs(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let Theme { color, text, .. } = ui.theme;
        ui.group(Node::row().gap(4.0), |ui| {
            if !ui.is_narrow() {
                ui.group(Node::row().width(SIZES.settings_title), |ui| {
                    ui.text(text.title, color.ink, "Settings")
                });
            }
            for tab in Tab::ALL {
                ui.segment(
                    actions.on_click(tab.name(), Action::ShowTab(tab)),
                    tab == self.tab,
                    tab.name(),
                );
            }
        });
    }

    fn contents(&self, ui: &mut Ui, actions: &Actions<Action>, view: &View) {
        for (index, row) in self.tab.rows().iter().enumerate() {
            setting(ui, actions, index, row, view.profile.settings());
        }
        match self.tab {
            Tab::Picture => line(
                ui,
                "MODS",
                format_args!("Shader packs and content. {} has the sliders.", function_key(5)),
                |ui| {
                    ui.segment(actions.on_click("mods", Action::Mods), false, "CHOOSE…");
                },
            ),
            Tab::Keys => keys::draw(self.rebinding, view.keys, ui, actions),
            Tab::Play | Tab::Access | Tab::Sound => {}
        }
    }

    fn footnote(&self, ui: &mut Ui, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        if let Some(rebinding) = self.rebinding {
            ui.paragraph(text.body, color.amber, keys::prompt(rebinding, view.keys));
        } else if let Some(step) = view.stepped_down_to {
            let (rate, size) = (step.rate, if step.is_small { ", at half resolution" } else { "" });
            let news = format_args!("To keep up, play is at {rate} frames a second{size}.");
            ui.paragraph(text.body, color.amber, news);
        } else {
            let hint = match self.tab {
                Tab::Keys => "Click a key to change it.",
                Tab::Picture => &format!(
                    "{} shows frame times. {} saves a trace.",
                    function_key(3),
                    function_key(4)
                ),
                Tab::Play | Tab::Access | Tab::Sound => "Changes apply at once.",
            };
            ui.paragraph(text.body, color.ink_dim, hint);
        }
    }
}

impl Screen for SettingsDialog {
    type Action = Action;
    const KIND: Kind = Kind::Dialog;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        page::fixed_dialog(ui, SIZES.settings_width, |ui| {
            self.tabs(ui, actions);
            // Every tab has the same height, so that the row of tabs stays put.
            ui.group(Node::column().height(SIZES.settings_height).shrink(), |ui| {
                ui.scroller(("settings", self.tab as usize), Node::column().gap(10.0), |ui| {
                    self.contents(ui, actions, view)
                });
            });
            ui.group(Node::row().gap(20.0), |ui| {
                ui.button(actions.on_click("close", Action::Close), Emphasis::Primary, "BACK");
                self.footnote(ui, view);
            });
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        match (signal, self.rebinding) {
            (Signal::Typed(key, _), Some(rebinding)) => Some(Action::Bind(rebinding, key)),
            (Signal::Key(KeyAction::Back), Some(_)) => Some(Action::CancelRebinding),
            (Signal::Key(KeyAction::Back), None) => Some(Action::Close),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let profile = &mut *context.profile;
        let control = |row: usize| self.tab.rows().get(row).map(|row| &row.control);
        self.rebinding = None;
        match action {
            Action::ShowTab(tab) => self.tab = tab,
            Action::Choose { row, choice } => {
                if let Some(Control::Choices(_, choose)) = control(row) {
                    profile.change_settings(|settings| choose(settings, choice));
                }
            }
            Action::SlidePercent(row, slide) => {
                if let Some(Control::Percent(field)) = control(row) {
                    profile.change_settings(|settings| {
                        let percent = 100.0 * slide.applied_to(*field(settings) as f32 / 100.0);
                        *field(settings) = (PERCENT_STEP * (percent / PERCENT_STEP).round()) as u32;
                    });
                }
            }
            Action::Rebind(action) => self.rebinding = Some(Rebinding { action, clash: None }),
            Action::Bind(rebinding, key) => self.rebinding = keys::bind(rebinding, key, profile),
            Action::CancelRebinding => {}
            Action::RestoreKeys => profile.change_settings(|it| it.keys = Bindings::default()),
            Action::Mods => return Transition::Open(Route::Mods),
            Action::Close => return Transition::Close,
        }
        Transition::Stay
    }
}

fn setting(ui: &mut Ui, actions: &Actions<Action>, index: usize, row: &Row, settings: &Settings) {
    line(ui, row.title, row.remark, |ui| match row.control {
        Control::Choices(labels, choose) => {
            for (choice, label) in labels.iter().enumerate() {
                let mut chosen = *settings;
                choose(&mut chosen, choice);
                let id =
                    actions.on_click((row.title, choice), Action::Choose { row: index, choice });
                ui.segment(id, chosen == *settings, label);
            }
        }
        Control::Percent(field) => {
            let mut copy = *settings;
            let percent = *field(&mut copy);
            let id = actions.on_slide(("percent", index), Action::SlidePercent);
            ui.slider(id, percent as f32 / 100.0, format_args!("{percent}%"));
        }
    });
}

/// A title and a remark, with what `controls` adds beside them.
fn line(ui: &mut Ui, title: impl Display, remark: impl Display, controls: impl FnOnce(&mut Ui)) {
    let Theme { color, text, .. } = ui.theme;
    ui.rule();
    ui.group(Node::row().gap(20.0), |ui| {
        ui.group(Node::column().remainder().gap(2.0), |ui| {
            ui.text(text.button, color.ink, title);
            ui.paragraph(text.body, color.ink_dim, remark);
        });
        ui.group(Node::row().width_share(0.5).gap(4.0), controls);
    });
}
