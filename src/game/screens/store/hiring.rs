//! Three résumés, of which one may be picked.

use rules::content::{DESKS, Habit, Resume};
use rules::sim::campaign::{Purchase, Unavailable};
use ui::{Actions, Emphasis, Node, Theme, Ui, WidgetId};

use super::action::{button_for, buy};
use crate::hud::format::{money, upper};
use crate::hud::portrait::Portrait;
use crate::hud::{SIZES, page, person};
use crate::scene::SceneBuilder;
use crate::screens::{Context, Kind, Screen, Signal, Transition, View};

pub struct Hiring;

#[derive(Clone, Copy)]
pub enum Action {
    /// The résumé at this position in the offer.
    Hire(usize),
    Close,
}

impl Screen for Hiring {
    type Action = Action;
    const KIND: Kind = Kind::Dialog;

    fn draw(&self, ui: &mut Ui, _: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let Theme { color, text, .. } = ui.theme;
        let (agency, content) = (&view.profile.campaign().agency, view.content);
        let body = |ui: &mut Ui| {
            page::beside(ui, 6.0, |ui| {
                ui.text(text.title, color.ink, "Waiting on the stairs");
                let (cash, wage) = (money(agency.cash), money(content.campaign.wage));
                let on_shift = agency.tonight(content).on_shift.unwrap_or(DESKS);
                ui.text(
                    text.body,
                    color.ink_dim,
                    format_args!(
                        "You have {cash}. Wages are {wage} a night. {on_shift} can work at once."
                    ),
                );
            });
            page::beside(ui, 12.0, |ui| {
                for (choice, resume) in agency.resumes(content).enumerate() {
                    let purchase = Purchase::Hire(choice);
                    let id = actions.on_click(button_for(purchase), Action::Hire(choice));
                    let character = agency.character(content, resume.operative.id());
                    card(
                        resume,
                        Portrait::of(&content.portraits, resume.operative.id()),
                        character.map(|it| &it.habit),
                        agency.quote(content, purchase).err(),
                        id,
                        ui,
                    );
                }
            });
        };
        page::dialog(ui, body, |ui| {
            ui.button(actions.on_click("close", Action::Close), Emphasis::Plain, "NOBODY TODAY")
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        (signal == Signal::BACK).then_some(Action::Close)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Hire(choice) => {
                buy(Purchase::Hire(choice), context.content, context.profile, context.sound)
            }
            Action::Close => {}
        }
        Transition::Close
    }
}

fn card(
    resume: &Resume,
    face: Portrait,
    habit: Option<&Habit>,
    obstacle: Option<Unavailable>,
    id: WidgetId,
    ui: &mut Ui,
) {
    let Theme { color, text, .. } = Theme::paper();
    let (operative, price) = (&resume.operative, money(resume.price));
    let width = if ui.is_narrow() { SIZES.narrow_card } else { SIZES.resume_card };
    ui.sheet(Node::column().width(width).padding(20.0, 20.0).gap(12.0).fill(color.night), |ui| {
        ui.group(Node::row().gap(12.0), |ui| {
            face.draw(SIZES.portrait_small, Theme::built_in().color.cyan, ui);
            page::captioned(ui, upper(&operative.role), |ui| {
                ui.text(text.title, color.ink, &operative.name)
            });
        });
        person::skills(operative.skills, &[], false, ui);
        ui.paragraph(text.news, color.ink, &resume.past);
        if let Some(Habit { name, text: rule, .. }) = habit {
            ui.paragraph(text.body, color.cyan, format_args!("{name}: {rule}"));
        }
        ui.spacer();
        match obstacle {
            None => ui.button(id, Emphasis::Primary, format_args!("HIRE FOR {price}")),
            Some(reason) => {
                ui.text(text.body, color.ink, reason);
                ui.button(id, Emphasis::Disabled, price);
            }
        }
    });
}
