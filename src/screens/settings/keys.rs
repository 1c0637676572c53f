//! The tab that rebinds keys.

use crate::content::{Bindings, KeyName};
use crate::screens::{Control, Node, Ui, World};
use crate::ui::{Align, Theme};

/// Of [`Bindings::ACTIONS`]: the general ones, the calls and the operatives.
const GROUPS: [std::ops::Range<usize>; 3] = [0..9, 9..21, 21..Bindings::ACTIONS.len()];
const GUTTER: f32 = 16.0;

#[derive(Default)]
pub struct Rebinding {
    /// The action that the next key is for.
    listening: Option<usize>,
    /// A key that was pressed for it, but is taken.
    clash: Option<KeyName>,
}

fn title(action: usize) -> String {
    Bindings::ACTIONS[action].0.replace('_', " ").to_uppercase()
}

impl Rebinding {
    pub fn listen(&mut self, action: usize) {
        *self = Self { listening: Some(action), clash: None };
    }

    /// Whether it was listening.
    pub fn cancel(&mut self) -> bool {
        std::mem::take(self).listening.is_some()
    }

    pub fn typed(&mut self, key: KeyName, world: &mut World) -> bool {
        let Some(action) = self.listening else { return false };
        match world.settings.keys.action(key).filter(|&owner| owner != action) {
            Some(_) if self.clash.replace(key) != Some(key) => return true,
            Some(owner) => world.change_settings(|settings| settings.keys.0.swap(owner, action)),
            None => world.change_settings(|settings| settings.keys.0[action] = key),
        }
        self.cancel()
    }

    pub fn status(&self, world: &World) -> Option<String> {
        let action = title(self.listening?);
        Some(
            match self.clash.and_then(|key| {
                Some((
                    world.keyboard.label(world.settings.layout, key),
                    world.settings.keys.action(key)?,
                ))
            }) {
                Some((key, owner)) => format!(
                    "{key} is already {}. Press it again to swap them, or another key.",
                    title(owner)
                ),
                None => format!(
                    "Press a key for {action}. Arrows, Tab, Enter, Esc and the game's F keys are fixed."
                ),
            },
        )
    }

    pub fn draw(&self, width: f32, ui: &mut Ui, world: &World) {
        let Theme { color, text, .. } = ui.theme;
        let cell = ((width - 2.0 * GUTTER) / 3.0).floor();
        ui.group(Node::spread().across(Align::Start), |ui| {
            for actions in GROUPS {
                ui.group(Node::column().width(cell).gap(2.0), |ui| {
                    actions.clone().for_each(|action| {
                        ui.group(Node::row().gap(10.0), |ui| {
                            ui.group(Node::row().width(84.0).along(Align::End), |ui| {
                                ui.text(text.body, color.ink, title(action))
                            });
                            let label = world
                                .keyboard
                                .label(world.settings.layout, world.settings.keys.0[action]);
                            ui.segment(
                                Control::Bind(action),
                                self.listening == Some(action),
                                label,
                            );
                        });
                    });
                    if actions.start == 0 {
                        ui.space(34.0);
                        ui.group(Node::row(), |ui| {
                            ui.segment(Control::Undo, false, "RESTORE DEFAULTS")
                        });
                    }
                });
            }
        });
    }
}
