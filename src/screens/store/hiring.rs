//! Three résumés, of which one may be picked.

use super::buy;
use crate::content::Resume;
use crate::frame::{Key, Scene};
use crate::screens::format::{money, upper};
use crate::screens::{Control, Screen, Transition, Ui, World, page, person};
use crate::sim::campaign::Purchase;
use crate::ui::{Emphasis, Theme};

pub struct Hiring;

impl Screen for Hiring {
    fn click(&mut self, control: Control, world: &mut World) -> Transition {
        if let Control::Buy(purchase) = control {
            buy(purchase, world);
        }
        Transition::Pop
    }

    fn key(&mut self, key: Key, world: &mut World) -> Transition {
        page::back_on_escape(self, key, world)
    }

    fn draw(&self, ui: &mut Ui, _: &mut Scene, world: &World) {
        let Theme { color, text, .. } = ui.theme;
        let (agency, content) = (&world.save.agency, &world.content);
        page::dialog(ui, |ui| {
            page::beside(ui, 6.0, |ui| {
                ui.text(text.title, color.ink, "Waiting on the stairs");
                let (cash, wage) = (money(agency.cash), money(content.campaign.wage));
                ui.text(
                    text.body,
                    color.ink_dim,
                    format_args!("You have {cash}. Wages are {wage} a night."),
                );
            });
            page::beside(ui, 12.0, |ui| {
                agency
                    .resumes(content)
                    .enumerate()
                    .for_each(|(choice, it)| resume(choice, it, ui, world));
            });
            page::menu(ui, |ui| ui.button(Control::Back, Emphasis::Plain, "NOBODY TODAY"));
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

fn resume(choice: usize, Resume { price, past, operative }: &Resume, ui: &mut Ui, world: &World) {
    let Theme { color, text, .. } = ui.theme;
    page::card(ui, person::SKILLS_WIDTH + 10.0, |ui, width| {
        page::captioned(ui, upper(&operative.role), |ui| {
            ui.text(text.title, color.ink, &operative.name)
        });
        person::skills(operative.skills, &[], false, ui);
        ui.paragraph(text.name, color.ink_dim, width, past);
        ui.spacer();
        let (purchase, price) = (Purchase::Hire(choice), money(*price));
        match world.save.agency.quote(&world.content, purchase) {
            Ok(_) => ui.button(
                Control::Buy(purchase),
                Emphasis::Primary,
                format_args!("HIRE FOR {price}"),
            ),
            Err(reason) => {
                ui.text(text.body, color.ink, reason);
                ui.button(Control::Buy(purchase), Emphasis::Disabled, price);
            }
        }
    });
}
