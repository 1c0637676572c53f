//! An operative has reached a level: there is a choice of two gains.

use rules::sim::campaign::{Gain, Purchase};
use ui::{Actions, Emphasis, Node, Theme, Ui};

use super::action::{button_for, buy};
use crate::hud::format::upper;
use crate::hud::portrait::Portrait;
use crate::hud::{SIZES, page};
use crate::scene::SceneBuilder;
use crate::screens::{Context, Kind, Screen, Signal, Transition, View};

pub struct NewLevel {
    pub who: usize,
}

/// The gain at this position in the offer.
#[derive(Clone, Copy)]
pub struct Choose(usize);

impl Screen for NewLevel {
    type Action = Choose;
    const KIND: Kind = Kind::Dialog;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<Choose>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        let agency = &view.profile.campaign().agency;
        let Some(member) = agency.staff.get(self.who) else { return };
        let offer = agency.level_offer(view.content, self.who);
        let (name, role) = (&member.operative.name, upper(&member.operative.role));
        let body = |ui: &mut Ui| {
            ui.group(Node::row().gap(16.0), |ui| {
                let face = Portrait::of(&view.content.portraits, member.operative.id());
                face.draw(
                    if ui.is_narrow() { SIZES.portrait_quote } else { SIZES.portrait_small },
                    color.cyan,
                    ui,
                );
                page::captioned(ui, format_args!("{role} · {} XP", member.xp), |ui| {
                    ui.text(text.title, color.ink, format_args!("{name} has picked something up."));
                });
            });
            if let Some(habit) = member.habits.first() {
                let words = format_args!("{}: {}", habit.name, habit.text);
                ui.group(Node::column().max_width(2.0 * SIZES.perk_card), |ui| {
                    ui.paragraph(text.body, color.ink_dim, words);
                });
            }
            page::beside(ui, 12.0, |ui| {
                for &gain in &offer {
                    let kind = match gain {
                        Gain::Habit(_) => "DEEPENS THE HABIT",
                        Gain::Perk(_) => "PERK",
                    };
                    page::card(ui, SIZES.perk_card, |ui| {
                        ui.text(text.header, color.cyan, kind);
                        ui.text(text.title, color.cyan, gain.name());
                        ui.paragraph(text.prose, color.ink, gain.text());
                    });
                }
            });
        };
        page::dialog(ui, body, |ui| {
            for (choice, gain) in offer.iter().enumerate() {
                let id =
                    actions.on_click(button_for(Purchase::Level(self.who, choice)), Choose(choice));
                ui.group(Node::column().remainder(), |ui| {
                    ui.button(id, Emphasis::Primary, upper(gain.name()))
                });
            }
        });
    }

    fn action_for(&self, _: Signal) -> Option<Choose> {
        None
    }

    fn act(&mut self, Choose(choice): Choose, context: &mut Context) -> Transition {
        buy(Purchase::Level(self.who, choice), context.content, context.profile, context.sound);
        Transition::Close
    }
}
