//! One operative's file, and what can be bought for them.

use super::shelf;
use crate::content::Skill;
use crate::screens::format::money;
use crate::screens::{Control, Node, Ui, World};
use crate::sim::campaign::Purchase;
use crate::ui::{Align, Theme};

pub fn draw(who: usize, is_doomed: bool, width: f32, ui: &mut Ui, world: &World) {
    let Theme { color, text, .. } = ui.theme;
    let (agency, content) = (&world.save.agency, &world.content);
    let (rules, Some(member)) = (&content.campaign, agency.staff.get(who)) else { return };
    ui.group(Node::column().across(Align::Start), |ui| {
        ui.text(text.title, color.ink, &member.operative.name);
        ui.text(text.aside, color.ink_dim, &member.operative.character);
    });
    ui.group(Node::column().gap(3.0), |ui| {
        if let Some(&needed) = rules.xp.perks_at.get(member.perks.len()) {
            ui.group(Node::row().gap(10.0), |ui| {
                ui.bar(
                    Node::row().grow().height(3.0),
                    member.xp as f32 / needed.max(1) as f32,
                    color.cyan,
                );
                ui.text(text.body, color.ink_dim, format_args!("next perk at {needed} XP"));
            });
        }
        for perk in &member.perks {
            ui.paragraph(
                text.body,
                color.cyan,
                width,
                format_args!("{}: {}", perk.name, perk.text),
            );
        }
    });

    let effect = "For good. An exact ETA, and they can take a call while driving home.";
    shelf(
        ui,
        world,
        ("RADIO", money(rules.radio), width),
        effect,
        [(Purchase::Radio(who), "BUY A RADIO")],
    );

    let title = format_args!("GEAR {}/{}", agency.gear_bought(), rules.gear_a_night);
    let offers = Skill::ALL.map(|skill| (Purchase::Gear(who, skill), one_more(skill)));
    shelf(ui, world, (title, money(rules.gear), width), "+1 to one skill, tonight only.", offers);

    let effect = format_args!(
        "+1 to one skill for good. One pupil a day, who reports at {}.",
        rules.trainee_reports_at
    );
    let offers = Skill::ALL.map(|skill| (Purchase::Train(who, skill), one_more(skill)));
    shelf(ui, world, ("TRAINING", money(rules.training), width), effect, offers);

    ui.spacer();
    if agency.quote(content, Purchase::LetGo(who)).is_ok() {
        ui.group(Node::spread(), |ui| {
            // KEEP lies where LET GO was, so that a double click fires nobody.
            if is_doomed {
                ui.small_button(Control::Confirm, color.red, "YES, CLEAR THEIR DESK");
                ui.small_button(Control::Operative(who), color.ink, "NO, KEEP");
            } else {
                ui.text(
                    text.body,
                    color.ink_dim,
                    format_args!("Costs {} a night", money(rules.wage)),
                );
                ui.small_button(Control::LetGo, color.red, "LET GO");
            }
        });
    }
}

fn one_more(skill: Skill) -> impl std::fmt::Display {
    std::fmt::from_fn(move |f| write!(f, "+1 {skill}"))
}
