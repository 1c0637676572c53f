//! The stack of folders, one for each desk.

use glam::Vec2;
use rules::content::DESKS;
use rules::sim::campaign::Member;
use ui::{Align, Emphasis, Node, Theme, Ui};

use super::action::Action;
use super::shelf::StoreView;
use crate::hud::portrait::Portrait;
use crate::hud::{SIZES, forecast, person};

/// How far a closed folder stands back from the open one.
const SET_BACK: f32 = 14.0;

pub fn draw(selected: usize, ui: &mut Ui, view: StoreView) {
    let StoreView { agency, content, actions, .. } = view;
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
    ui.space(2.0);
    ui.group(Node::row(), |ui| {
        ui.sheet(Node::column().remainder().padding(0.0, 6.0).fill(paper.night), |ui| {
            forecast::draw(agency, content, &line_up, ui);
        });
        ui.space(SET_BACK);
    });
    ui.spacer();
    ui.group(Node::row(), |ui| {
        ui.group(Node::column().remainder(), |ui| {
            let id = actions.on_click("resumes", Action::Resumes);
            match (agency.has_hired, DESKS - agency.staff.len()) {
                (true, _) => ui.button(id, Emphasis::Disabled, "ONE HIRE A DAY"),
                (false, 0) => ui.button(id, Emphasis::Plain, "RÉSUMÉS · EVERY DESK IS TAKEN"),
                (false, _) => ui.button(id, Emphasis::Plain, "READ THE RÉSUMÉS"),
            }
        });
        ui.space(SET_BACK);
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
