//! One operative's file, and what can be bought for them.

use std::fmt::{self, Display};

use super::action::{Action, button_for};
use super::shelf::StoreView;
use crate::content::Skill;
use crate::hud::format::money;
use crate::sim::campaign::{Member, Purchase};
use crate::ui::{Align, Node, Theme, Ui};

pub fn draw(who: usize, is_letting_go: bool, ui: &mut Ui, view: StoreView) {
    let Theme { color, text, .. } = ui.theme;
    let (agency, rules) = (view.agency, &view.content.campaign);
    let Some(member) = agency.staff.get(who) else { return };
    ui.group(Node::column().across(Align::Start), |ui| {
        ui.text(text.title, color.ink, &member.operative.name);
        ui.text(text.aside, color.ink_dim, &member.operative.character);
    });
    ui.group(Node::column().gap(3.0), |ui| gains(member, view, ui));

    let effect = "For good. An exact ETA, and they can take a call while driving home.";
    view.shelf(ui, "RADIO", money(rules.radio), effect, [(Purchase::Radio(who), "BUY A RADIO")]);

    let title = format_args!("GEAR {}/{}", agency.gear_bought(), rules.gear_a_night);
    let offers = Skill::ALL.map(|skill| (Purchase::Gear(who, skill), one_more(skill)));
    view.shelf(ui, title, money(rules.gear), "+1 to one skill, tonight only.", offers);

    let reports_at = rules.trainee_reports_at;
    let effect =
        format_args!("+1 to one skill for good. One pupil a day, who reports at {reports_at}.");
    let offers = Skill::ALL.map(|skill| (Purchase::Train(who, skill), one_more(skill)));
    view.shelf(ui, "TRAINING", money(rules.training), effect, offers);

    ui.spacer();
    if agency.quote(view.content, Purchase::LetGo(who)).is_ok() {
        ui.group(Node::spread(), |ui| let_go(who, is_letting_go, ui, view));
    }
}

fn gains(member: &Member, StoreView { agency, content, .. }: StoreView, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    if let Some(&needed) = content.campaign.xp.perks_at.iter().find(|&&xp| xp > member.xp) {
        ui.group(Node::row().gap(10.0), |ui| {
            let share = member.xp as f32 / needed.max(1) as f32;
            ui.bar(Node::row().grow().height(3.0), share, color.cyan);
            ui.text(text.body, color.ink_dim, format_args!("next level at {needed} XP"));
        });
    }
    for gain in member.gains() {
        ui.paragraph(text.body, color.cyan, format_args!("{}: {}", gain.name(), gain.text()));
    }
    if member.habits.is_empty() && agency.character(content, member.operative.id()).is_some() {
        ui.text(text.body, color.ink_dim, "A habit will show at the next level.");
    }
}

/// KEEP lies where LET GO was, so that a double click fires nobody.
fn let_go(who: usize, is_letting_go: bool, ui: &mut Ui, view: StoreView) {
    let Theme { color, text, .. } = ui.theme;
    let (actions, purchase) = (view.actions, Purchase::LetGo(who));
    if is_letting_go {
        let id = actions.on_click(button_for(purchase), Action::Buy(purchase));
        ui.small_button(id, color.red, "YES, CLEAR THEIR DESK");
        ui.small_button(actions.on_click("keep", Action::Keep), color.ink, "NO, KEEP");
    } else {
        let wage = money(view.content.campaign.wage);
        ui.text(text.body, color.ink_dim, format_args!("Costs {wage} a night"));
        ui.small_button(actions.on_click("ask to let go", Action::AskToLetGo), color.red, "LET GO");
    }
}

fn one_more(skill: Skill) -> impl Display {
    fmt::from_fn(move |f| write!(f, "+1 {skill}"))
}
