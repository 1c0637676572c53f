//! An operative has earned one of two perks.

use super::buy;
use crate::frame::Scene;
use crate::screens::format::upper;
use crate::screens::{Control, Screen, Transition, Ui, World, page};
use crate::sim::campaign::Purchase;
use crate::ui::{Emphasis, Theme};

const CARD: f32 = 250.0;

pub struct PerkChoice {
    pub who: usize,
}

impl Screen for PerkChoice {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        if let Control::Buy(purchase) = control {
            buy(purchase, world);
        }
        Transition::Pop
    }

    fn draw(&self, ui: &mut Ui, _: &mut Scene, world: &World) {
        let Theme { color, text, .. } = ui.theme;
        let agency = &world.save.agency;
        let Some(offer) = agency.perk_offer(&world.content, self.who) else { return };
        let member = &agency.staff[self.who];
        page::dialog(ui, |ui| {
            page::captioned(
                ui,
                format_args!("{} · {} XP", upper(&member.operative.role), member.xp),
                |ui| {
                    ui.text(
                        text.title,
                        color.ink,
                        format_args!("{} has picked something up.", member.operative.name),
                    );
                },
            );
            page::beside(ui, 12.0, |ui| {
                for (choice, perk) in offer.into_iter().enumerate() {
                    page::card(ui, CARD, |ui, width| {
                        ui.paragraph(text.prose, color.ink, width, &perk.text);
                        ui.spacer();
                        ui.button(
                            Control::Buy(Purchase::Perk(self.who, choice)),
                            Emphasis::Primary,
                            upper(&perk.name),
                        );
                    });
                }
            });
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
