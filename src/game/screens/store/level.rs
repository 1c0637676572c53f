//! An operative has reached a level: their habit shows, or there is a choice of gains.

use rules::sim::campaign::{Gain, Purchase};
use ui::{Actions, Emphasis, Node, Theme, Ui};

use super::action::{button_for, buy};
use crate::hud::format::upper;
use crate::hud::portrait::Portrait;
use crate::hud::{SIZES, page};
use crate::scene::SceneBuilder;
use crate::screens::{Context, Kind, Screen, Signal, Transition, View};

const ABOUT_HABITS: &str = "When a habit applies to an order, its name shows on the row.";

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
        let is_first_habit = member.habits.is_empty() && matches!(offer[..], [Gain::Habit(_)]);
        let (name, role) = (&member.operative.name, upper(&member.operative.role));
        let news = if is_first_habit { "has a habit" } else { "has picked something up" };
        let width = if is_first_habit { SIZES.narrow_card } else { SIZES.perk_card };
        page::dialog(ui, |ui| {
            ui.group(Node::row().gap(16.0), |ui| {
                let face = Portrait::of(&view.content.portraits, member.operative.id());
                face.draw(
                    if ui.is_narrow() { SIZES.portrait_quote } else { SIZES.portrait_small },
                    color.cyan,
                    ui,
                );
                page::captioned(ui, format_args!("{role} · {} XP", member.xp), |ui| {
                    ui.text(text.title, color.ink, format_args!("{name} {news}."));
                });
            });
            page::beside(ui, 12.0, |ui| {
                for (choice, &gain) in offer.iter().enumerate() {
                    let id = button_for(Purchase::Level(self.who, choice));
                    let kind = match gain {
                        Gain::Habit(_) if is_first_habit => "HABIT",
                        Gain::Habit(_) => "DEEPENS THE HABIT",
                        Gain::Perk(_) => "PERK",
                    };
                    page::card(ui, width, |ui| {
                        ui.text(text.header, color.cyan, kind);
                        ui.text(text.title, color.cyan, gain.name());
                        ui.paragraph(text.prose, color.ink, gain.text());
                        if is_first_habit {
                            ui.paragraph(text.body, color.ink_dim, ABOUT_HABITS);
                        }
                        ui.spacer();
                        let id = actions.on_click(id, Choose(choice));
                        ui.button(
                            id,
                            Emphasis::Primary,
                            if is_first_habit { "GOT IT" } else { "CHOOSE THIS" },
                        );
                    });
                }
            });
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
