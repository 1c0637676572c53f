//! Who has a desk.

use super::action::Action;
use super::shelf::StoreView;
use crate::content::DESKS;
use crate::hud::{SIZES, forecast, person};
use crate::sim::campaign::Member;
use crate::ui::{Align, Emphasis, Node, Theme, Ui, WidgetId};

pub fn draw(selected: usize, ui: &mut Ui, StoreView { agency, content, actions, .. }: StoreView) {
    let Theme { color, text, .. } = ui.theme;
    ui.group(Node::column().grow().gap(4.0), |ui| {
        ui.header("STAFF", |ui| {
            ui.text(
                text.header,
                color.ink_dim,
                format_args!("{} OF {DESKS} DESKS", agency.staff.len()),
            );
        });
        ui.space(2.0);
        for (who, member) in agency.staff.iter().enumerate() {
            row(
                actions.on_click(("member", who), Action::Select(who)),
                member,
                who == selected,
                ui,
            );
        }
        ui.space(4.0);
        forecast::draw(agency, content, &agency.line_up(content), ui);
        ui.spacer();
        let id = actions.on_click("resumes", Action::Resumes);
        if agency.has_hired {
            ui.button(id, Emphasis::Disabled, "ONE HIRE A DAY");
        } else {
            ui.button(id, Emphasis::Plain, "READ THE RÉSUMÉS");
        }
    });
}

fn row(id: WidgetId, member: &Member, is_selected: bool, ui: &mut Ui) {
    let Theme { color, text, size, .. } = ui.theme;
    let lit = if is_selected { 1.0 } else { 0.5 * ui.pointer.highlight(id) };
    let node = Node::row()
        .height(SIZES.list_row)
        .padding(size.padding, 0.0)
        .gap(10.0)
        .focusable(id)
        .fill(color.card.mix(color.amber, 0.08 * lit))
        .edge(color.line.mix(color.amber, lit));
    ui.group(node, |ui| {
        person::badge(&member.operative, color.cyan, false, ui);
        ui.group(Node::column().grow().across(Align::Start), |ui| {
            ui.text(text.name, color.ink, &member.operative.name);
            ui.group(Node::row().gap(8.0), |ui| {
                ui.text(text.body, color.ink_dim, format_args!("{} XP", member.xp));
                if member.is_laid_up {
                    ui.text(text.body, color.red, "WOUND");
                }
                for (mark, applies) in [
                    ("RADIO", member.radio),
                    ("GEAR", !member.gear.is_empty()),
                    ("CLASS", member.is_training),
                ] {
                    if applies {
                        ui.text(text.body, color.cyan, mark);
                    }
                }
            });
        });
        ui.group(Node::column().width(SIZES.skills), |ui| {
            person::skills(member.skills(), &member.gear, false, ui);
        });
    });
}
