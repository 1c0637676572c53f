//! The stack of folders, one for each desk, over the forecast of tonight's calls.

use std::cmp::Reverse;

use glam::Vec2;
use rules::content::DESKS;
use rules::sim::campaign::Member;
use ui::{Align, Node, Role, Theme, Ui};

use super::action::Action;
use super::shelf::{StoreView, letterhead};
use crate::hud::portrait::Portrait;
use crate::hud::{SIZES, forecast, person};

/// How far a closed folder stands back from the open one.
const SET_BACK: f32 = 14.0;
const CALLS_LISTED: usize = 8;

pub fn draw(selected: usize, ui: &mut Ui, view: StoreView) {
    let StoreView { agency, content, .. } = view;
    let paper = Theme::paper().color;
    let line_up = agency.line_up(content);
    for who in 0..agency.staff.len() {
        ui.group(Node::row(), |ui| {
            folder(who, who == selected, !line_up.contains(&who), view, ui);
            if who != selected {
                ui.space(SET_BACK);
            }
        });
    }
    ui.group(Node::row().grow().across(Align::Stretch), |ui| {
        ui.group(Node::column().remainder().gap(3.0), |ui| {
            resumes(view, ui);
            ui.space(4.0);
            ui.sheet(Node::column().grow().padding(0.0, 8.0).gap(8.0).fill(paper.night), |ui| {
                let inside = || Node::column().padding(Theme::paper().size.padding, 0.0);
                ui.group(inside(), |ui| letterhead("The Switchboard's Guess", "TONIGHT", ui));
                forecast::draw(agency, content, &line_up, ui);
                ui.group(inside(), |ui| likeliest_calls(view, ui));
            });
        });
        ui.space(SET_BACK);
    });
}

fn likeliest_calls(StoreView { agency, content, .. }: StoreView, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let mut calls = agency.demand(content).calls;
    calls.sort_by_key(|&(_, count)| Reverse(count));
    ui.rule();
    ui.group(Node::row().wrapping().padding(0.0, 4.0), |ui| {
        for (template, _) in calls.into_iter().take(CALLS_LISTED) {
            ui.group(Node::row().width_share(0.5).gap(6.0), |ui| {
                ui.text(text.news, color.ink, &template.name);
                for skill in &template.required {
                    ui.text(text.body, color.amber, skill);
                }
            });
        }
    });
}

/// A last folder, with nobody in it yet.
fn resumes(StoreView { agency, actions, .. }: StoreView, ui: &mut Ui) {
    let Theme { color, text, .. } = Theme::paper();
    let id = actions.on_click("resumes", Action::Resumes);
    let (label, note) = match (agency.has_hired, DESKS - agency.staff.len()) {
        (true, _) => ("ONE HIRE A DAY", ""),
        (false, 0) => ("READ THE RÉSUMÉS", "Every desk is taken"),
        (false, _) => ("READ THE RÉSUMÉS", "Somebody is waiting on the stairs"),
    };
    let fill = color.panel.mix(color.night, ui.pointer.highlight(id)).scaled(0.92);
    let node = Node::spread().height(ui.theme.size.segment).padding(12.0, 0.0).fill(fill);
    ui.sheet(if agency.has_hired { node } else { node.focusable(id) }, |ui| {
        ui.text(text.button, if agency.has_hired { color.ink_dim } else { color.ink }, label);
        ui.text(text.aside, color.ink_dim, note);
    });
}

/// The open one runs on into the dossier beside it.
fn folder(who: usize, is_open: bool, stays_home: bool, view: StoreView, ui: &mut Ui) {
    let member = &view.agency.staff[who];
    let Theme { color, text, size, .. } = Theme::paper();
    let id = view.actions.on_click(("member", who), Action::Select(who));
    let lit = if is_open { 1.0 } else { 0.6 * ui.pointer.highlight(id) };
    let node = Node::row().remainder().height(SIZES.folder).gap(10.0).focusable(id);
    ui.sheet(node.fill(color.card.scaled(0.86 + 0.14 * lit)), |ui| {
        ui.say_as(Role::Tab { is_chosen: is_open });
        let face = Portrait::of(&view.content.portraits, member.operative.id());
        if is_open {
            face.draw(SIZES.folder, Theme::built_in().color.cyan, ui);
        } else {
            face.print(SIZES.folder, ui);
        }
        ui.group(Node::column().grow().across(Align::Start), |ui| {
            ui.text(text.name, color.ink, &member.operative.name);

            ui.group(Node::row().gap(8.0), |ui| marks(member, stays_home, ui));
        });
        ui.group(Node::column().width(SIZES.skills), |ui| {
            person::skills(member.skills(), &member.gear, false, ui);
        });
        let spare = if is_open { SET_BACK } else { 0.0 };
        ui.add(Node::row().size(Vec2::X * (size.padding - 10.0 + spare)));
    });
}

fn marks(member: &Member, stays_home: bool, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    for (mark, tint, applies) in [
        ("WOUND", color.red, member.is_laid_up),
        ("HOME", color.red, stays_home && !member.is_laid_up),
        ("RADIO", color.cyan, member.radio),
        ("+GEAR", color.amber, !member.gear.is_empty()),
        ("CLASS", color.cyan, member.is_training),
    ] {
        if applies {
            ui.text(text.body, tint, mark);
        }
    }
}
