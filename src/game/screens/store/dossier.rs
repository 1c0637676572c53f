//! One operative's folder, lying open, with slips for what can be bought for them.

use rules::content::{MAX_RATING, Skill};
use rules::sim::campaign::{Member, Purchase};
use ui::{Align, Node, Role, TextStyle, Theme, Ui};

use super::action::{Action, button_for};
use super::effects;
use super::shelf::StoreView;
use crate::hud::SIZES;
use crate::hud::format::{money, upper};
use crate::hud::portrait::Portrait;

/// Which folder is open, and what is pointed to in it.
#[derive(Clone, Copy)]
pub struct Dossier {
    /// A position in the staff.
    pub who: usize,
    /// The skill that gear and training are offered in.
    pub skill: Skill,
    /// Letting them go awaits a second click.
    pub is_letting_go: bool,
}

impl Dossier {
    pub fn draw(self, ui: &mut Ui, view: StoreView) {
        let (agency, paper) = (view.agency, Theme::paper().color);
        let Some(member) = agency.staff.get(self.who) else { return };
        ui.sheet(Node::column().grow().padding(16.0, 14.0).gap(7.0).fill(paper.card), |ui| {
            heading(member, view, ui);
            ui.add(Node::row().height(2.0).fill(paper.ink));
            self.skills(member, view, ui);
            self.slips(view, ui);
            ui.group(Node::column().gap(4.0), |ui| gains(member, ui));
            ui.spacer();
            if agency.quote(view.content, Purchase::LetGo(self.who)).is_ok() {
                ui.group(Node::spread(), |ui| self.let_go(view, ui));
            }
        });
    }

    fn skills(self, member: &Member, view: StoreView, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        ui.text(text.header, color.ink_dim, "PICK A SKILL TO IMPROVE");
        ui.group(Node::row().gap(4.0), |ui| {
            for skill in Skill::ALL {
                let id = view.actions.on_click(("skill", skill as usize), Action::PickSkill(skill));
                let (fill, ink) = if skill == self.skill {
                    (color.ink, color.night)
                } else {
                    (color.panel.mix(color.night, ui.pointer.highlight(id)), color.ink)
                };
                let node = Node::column().remainder().height(SIZES.stub).centered().gap(2.0);
                ui.group(node.focusable(id).fill(fill).edge(color.ink_dim), |ui| {
                    let rating = member.skills()[skill];
                    ui.say_as(Role::Tab { is_chosen: skill == self.skill });
                    ui.say(format_args!("{skill} {rating}"));
                    ui.text(text.strong, ink, format_args!("{skill} {rating}"));
                    ui.pips(
                        rating,
                        MAX_RATING,
                        if skill == self.skill { color.night } else { ink },
                    );
                });
            }
        });
    }

    fn slips(self, view: StoreView, ui: &mut Ui) {
        let (Self { who, skill, .. }, rules) = (self, &view.content.campaign);
        let (bought, most) = (view.agency.gear_bought(), rules.gear_a_night);
        let point = effects::of_a_point(view, who, skill);
        let effect = format_args!("{point} Tonight only ({bought}/{most}).");
        view.slip(Purchase::Gear(who, skill), format_args!("Gear: +1 {skill}"), effect, ui);
        let effect = format_args!("The same for good, but out until {}.", rules.trainee_reports_at);
        view.slip(Purchase::Train(who, skill), format_args!("Training: +1 {skill}"), effect, ui);
        let effect = effects::of_a_radio(view);
        view.slip(Purchase::Radio(who), "A car radio", effect, ui);
    }

    /// KEEP lies where LET GO was, so that a double click fires nobody.
    fn let_go(self, view: StoreView, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (actions, purchase) = (view.actions, Purchase::LetGo(self.who));
        if self.is_letting_go {
            let id = actions.on_click(button_for(purchase), Action::Buy(purchase));
            ui.small_button(id, color.red, "YES, CLEAR THEIR DESK");
            ui.small_button(actions.on_click("keep", Action::Keep), color.ink, "NO, KEEP");
        } else {
            let wage = money(view.content.campaign.wage);
            ui.text(text.body, color.ink_dim, format_args!("Costs {wage} a night"));
            let id = actions.on_click("ask to let go", Action::AskToLetGo);
            ui.small_button(id, color.red, "LET GO");
        }
    }
}

fn heading(member: &Member, StoreView { content, .. }: StoreView, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let operative = &member.operative;
    ui.group(Node::row().gap(14.0), |ui| {
        // A photograph, in its white border.
        ui.group(Node::row().padding(5.0, 5.0).fill(color.night).edge(color.line), |ui| {
            let face = Portrait::of(&content.portraits, operative.id());
            face.draw(SIZES.portrait_small, Theme::built_in().color.cyan, ui);
        });
        ui.group(Node::column().remainder().gap(2.0), |ui| {
            ui.text(text.header, color.ink_dim, upper(&operative.role));
            ui.group(Node::column().across(Align::Start), |ui| {
                ui.text(text.title, color.ink, &operative.name);
                ui.paragraph(text.aside, color.ink_dim, &operative.character);
            });
            if let Some(&needed) = content.campaign.xp.perks_at.iter().find(|&&it| it > member.xp) {
                ui.group(Node::row().gap(10.0), |ui| {
                    let share = member.xp as f32 / needed.max(1) as f32;
                    ui.bar(Node::row().grow().height(3.0), share, color.cyan);
                    ui.text(text.body, color.ink_dim, format_args!("next level at {needed} XP"));
                });
            }
        });
    });
}

fn gains(member: &Member, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    for gain in member.gains() {
        ui.group(Node::column(), |ui| {
            ui.text(text.strong, color.cyan, upper(gain.name()));
            ui.paragraph(TextStyle { size: 16.0, line: 18.0, ..text.news }, color.ink, gain.text());
        });
    }
}
