//! An operative has earned one of two perks.

use super::action::{button_for, buy};
use crate::hud::format::upper;
use crate::hud::{SIZES, page};
use crate::scene::SceneBuilder;
use crate::screens::{Context, Kind, Screen, Signal, Transition, View};
use crate::sim::campaign::Purchase;
use crate::ui::{Actions, Emphasis, Theme, Ui};

pub struct PerkChoice {
    pub who: usize,
}

/// The perk at this position in the offer.
#[derive(Clone, Copy)]
pub struct Choose(usize);

impl Screen for PerkChoice {
    type Action = Choose;
    const KIND: Kind = Kind::Dialog;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<Choose>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        let agency = &view.profile.campaign().agency;
        let Some(offer) = agency.perk_offer(view.content, self.who) else { return };
        let member = &agency.staff[self.who];
        let (name, role) = (&member.operative.name, upper(&member.operative.role));
        page::dialog(ui, |ui| {
            page::captioned(ui, format_args!("{role} · {} XP", member.xp), |ui| {
                ui.text(text.title, color.ink, format_args!("{name} has picked something up."));
            });
            page::beside(ui, 12.0, |ui| {
                for (choice, perk) in offer.into_iter().enumerate() {
                    let id = button_for(Purchase::Perk(self.who, choice));
                    page::card(ui, SIZES.perk_card, |ui| {
                        ui.paragraph(text.prose, color.ink, &perk.text);
                        ui.spacer();
                        ui.button(
                            actions.on_click(id, Choose(choice)),
                            Emphasis::Primary,
                            upper(&perk.name),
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
        buy(Purchase::Perk(self.who, choice), context.content, context.profile, context.sound);
        Transition::Close
    }
}
