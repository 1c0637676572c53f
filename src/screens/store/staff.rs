//! Who has a desk.

use crate::content::DESKS;
use crate::screens::{Control, Node, Ui, World, person};
use crate::sim::campaign::Member;
use crate::ui::{Align, Emphasis, Theme};

pub fn draw(selected: usize, ui: &mut Ui, world: &World) {
    let Theme { color, text, .. } = ui.theme;
    let agency = &world.save.agency;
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
            row(who, member, who == selected, ui);
        }
        ui.spacer();
        match agency.has_hired {
            true => ui.button(Control::Resumes, Emphasis::Disabled, "ONE HIRE A DAY"),
            false => ui.button(Control::Resumes, Emphasis::Plain, "READ THE RÉSUMÉS"),
        }
    });
}

fn row(who: usize, member: &Member, is_selected: bool, ui: &mut Ui) {
    let Theme { color, text, size, .. } = ui.theme;
    let control = Control::Operative(who);
    let lit = if is_selected { 1.0 } else { 0.5 * ui.pointer.highlight(control) };
    let node = Node::row().height(54.0).padding(size.padding, 0.0).gap(10.0).focusable(control);
    ui.group(
        node.fill(color.card.mix(color.amber, 0.08 * lit)).edge(color.line.mix(color.amber, lit)),
        |ui| {
            person::badge(&member.operative, color.cyan, false, ui);
            ui.group(Node::column().grow().across(Align::Start), |ui| {
                ui.text(text.name, color.ink, &member.operative.name);
                ui.group(Node::row().gap(8.0), |ui| {
                    ui.text(text.body, color.ink_dim, format_args!("{} XP", member.xp));
                    let marks = [
                        ("RADIO", member.radio),
                        ("GEAR", !member.gear.is_empty()),
                        ("CLASS", member.is_training),
                    ];
                    marks
                        .iter()
                        .filter(|mark| mark.1)
                        .for_each(|mark| ui.text(text.body, color.cyan, mark.0));
                });
            });
            ui.group(Node::column().width(person::SKILLS_WIDTH), |ui| {
                person::skills(member.skills(), &member.gear, false, ui);
            });
        },
    );
}
