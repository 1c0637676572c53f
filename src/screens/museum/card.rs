//! How to play, on one card. Its figures come from the content in use.

use std::fmt::Display;

use crate::content::Museum;
use crate::frame::{Key, Scene};
use crate::screens::format::countdown;
use crate::screens::{Control, Node, Screen, Transition, Ui, World, page};
use crate::sim::seconds;
use crate::ui::{Emphasis, Theme};

pub struct Card {
    /// What its button says.
    pub verb: &'static str,
}

impl Screen for Card {
    fn click(&mut self, _: Control, _: &mut World) -> Transition {
        Transition::Pop
    }

    fn key(&mut self, key: Key, _: &mut World) -> Transition {
        if matches!(key, Key::Back | Key::Pause) { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, ui: &mut Ui, _: &mut Scene, world: &World) {
        let Theme { color, text, .. } = ui.theme;
        let Museum { round_s, catch_s, catch_points, kept_points, .. } = world.content.museum;
        let card = |ui: &mut Ui, tint, heading: &str, words: &dyn Display, detail: &dyn Display| {
            page::card(ui, 230.0, |ui, width| {
                ui.text(text.button, tint, heading);
                ui.paragraph(text.prose, color.ink, width, words);
                ui.spacer();
                ui.paragraph(text.body, color.ink_dim, width, detail);
            });
        };
        page::dialog(ui, |ui| {
            page::captioned(ui, "THE MUSEUM", |ui| {
                let length = countdown(seconds(round_s));
                ui.text(text.title, color.ink, format_args!("Keep the collection for {length}."));
            });
            page::beside(ui, 12.0, |ui| {
                let ways = "Three windows, the door, the vent. They leave by the way they came.";
                card(ui, color.amber, "LISTEN", &ways, &"Every noise is captioned under the plan.");
                let [up, left, down, right] =
                    [Key::Up, Key::Left, Key::Down, Key::Right].map(|it| world.key_for(it));
                let keys = format_args!(
                    "{up}{left}{down}{right} or the arrows walk. The pointer aims; leave it alone, and you face the way you walk."
                );
                card(
                    ui,
                    color.cyan,
                    "LOOK",
                    &"Robbers and exhibits show only in your light. Walls block it.",
                    &keys,
                );
                card(
                    ui,
                    color.green,
                    "HOLD",
                    &format_args!(
                        "Keep a robber lit for {catch_s} s, until the mark over them turns red."
                    ),
                    &format_args!(
                        "{catch_points} points a catch, and {kept_points} for each exhibit kept."
                    ),
                );
            });
            ui.group(Node::row(), |ui| {
                page::menu(ui, |ui| ui.button(Control::Back, Emphasis::Primary, self.verb))
            });
        });
    }

    fn default_control(&self) -> Option<Control> {
        Some(Control::Back)
    }

    fn help(&self) -> Transition {
        Transition::Pop
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_pause(&self) -> bool {
        true
    }
}
