//! The tab that rebinds keys.

use ui::input::{Bindings, KeyAction, KeyHints, KeyName};
use ui::{Actions, Align, Node, Theme, Ui};

use super::action::{Action, Rebinding};
use crate::hud::SIZES;
use crate::profile::Profile;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    General,
    Calls,
    Operatives,
}

impl Column {
    fn of(action: KeyAction) -> Self {
        match action {
            KeyAction::PickCall(_) => Self::Calls,
            KeyAction::SendOperative(_) | KeyAction::Status | KeyAction::Repeat => Self::Operatives,
            _ => Self::General,
        }
    }
}

/// A key that is taken must be pressed twice. Returns the rebinding if it is still waiting.
pub fn bind(rebinding: Rebinding, key: KeyName, profile: &mut Profile) -> Option<Rebinding> {
    let owner = profile.settings().keys.action_of(key);
    let is_taken = owner.is_some_and(|owner| owner != rebinding.action);
    if is_taken && rebinding.clash != Some(key) {
        return Some(Rebinding { clash: Some(key), ..rebinding });
    }
    profile.change_settings(|settings| settings.keys.bind(rebinding.action, key));
    None
}

pub fn prompt(rebinding: Rebinding, hints: KeyHints) -> String {
    if let Some(key) = rebinding.clash
        && let Some(owner) = hints.bindings.action_of(key)
    {
        let (key, owner) = (hints.for_key(key), title(owner));
        return format!("{key} is already {owner}. Press it again to swap them, or another key.");
    }
    let action = title(rebinding.action);
    format!("Press a key for {action}. Arrows, Tab, Enter, Esc and the game's F keys are fixed.")
}

pub fn draw(rebinding: Option<Rebinding>, hints: KeyHints, ui: &mut Ui, actions: &Actions<Action>) {
    let Theme { color, text, .. } = ui.theme;
    let binding = |ui: &mut Ui, action: KeyAction| {
        ui.group(Node::row().gap(10.0), |ui| {
            ui.group(Node::row().width(SIZES.key_title).along(Align::End), |ui| {
                ui.text(text.body, color.ink, title(action))
            });
            let id = actions.on_click(Bindings::name_of(action), Action::Rebind(action));
            let is_waiting = rebinding.is_some_and(|it| it.action == action);
            ui.segment(id, is_waiting, hints.for_action(action));
        });
    };
    ui.group(Node::row().across(Align::Start).gap(16.0), |ui| {
        for column in [Column::General, Column::Calls, Column::Operatives] {
            ui.group(Node::column().remainder().gap(2.0), |ui| {
                for (action, _) in hints.bindings.iter().filter(|it| Column::of(it.0) == column) {
                    binding(ui, action);
                }
                if column == Column::Operatives {
                    ui.space(ui.theme.size.segment);
                    let id = actions.on_click("restore keys", Action::RestoreKeys);
                    ui.group(Node::row(), |ui| ui.segment(id, false, "RESTORE DEFAULTS"));
                    ui.name_the_last_widget("RESTORE THE DEFAULT OF EVERY KEY");
                }
            });
        }
    });
}

fn title(action: KeyAction) -> String {
    Bindings::name_of(action).replace('_', " ").to_uppercase()
}
