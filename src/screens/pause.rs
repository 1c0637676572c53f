use super::{Control, Node, Screen, SettingsScreen, Transition, Ui, World, page};
use crate::frame::{Key, Scene};
use crate::ui::{Emphasis, Theme};

pub struct Pause {
    /// Follows "PAUSED".
    pub when: String,
    /// What the button that leaves says, and where it goes.
    pub leave: (&'static str, fn(&mut World) -> Transition),
    /// Opens the rules of the game in hand.
    pub help: fn() -> Transition,
}

impl Screen for Pause {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        match control {
            Control::Back => Transition::Pop,
            Control::HowTo => (self.help)(),
            Control::Settings => Transition::push(SettingsScreen::default()),
            Control::ToTitle => self.leave.1(world),
            Control::Quit => Transition::Quit,
            _ => Transition::Stay,
        }
    }

    fn key(&mut self, key: Key, _: &mut World) -> Transition {
        if matches!(key, Key::Back | Key::Pause) { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, ui: &mut Ui, _: &mut Scene, _: &World) {
        let Theme { color, text, .. } = ui.theme;
        page::dialog(ui, |ui| {
            ui.group(Node::column(), |ui| {
                ui.text(text.header, color.ink_dim, format_args!("PAUSED {}", self.when));
                ui.text(text.headline, color.ink, "On hold");
            });
            page::menu(ui, |ui| {
                ui.button(Control::Back, Emphasis::Primary, "RESUME");
                ui.button(Control::HowTo, Emphasis::Plain, "HOW TO PLAY");
                ui.button(Control::Settings, Emphasis::Plain, "SETTINGS");
                ui.button(Control::ToTitle, Emphasis::Plain, self.leave.0);
                ui.button(Control::Quit, Emphasis::Plain, "QUIT");
            });
        });
    }

    fn help(&self) -> Transition {
        (self.help)()
    }

    fn is_pause(&self) -> bool {
        true
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
