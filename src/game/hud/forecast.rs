//! The calls that a night will bring, skill by skill, against the hands that a line-up has for them.

use rules::content::{Content, Skill};
use rules::sim::campaign::Agency;
use ui::{Align, Node, Theme, Ui};

use super::SIZES;

/// One skilled operative can close about this many calls in a night of the usual length.
const CALLS_A_HAND: usize = 9;

/// Its columns line up with those of [`super::person::skills`] at the right of a row.
pub fn draw(agency: &Agency, content: &Content, line_up: &[usize], ui: &mut Ui) {
    let Theme { color, text, size, .. } = ui.theme;
    let demand = agency.demand(content);
    ui.group(Node::spread().padding(size.padding, 0.0), |ui| {
        ui.group(Node::column().across(Align::Start), |ui| {
            ui.say("FORECAST");
            ui.text(text.header, color.ink_dim, "FORECAST");
            ui.text(text.body, color.ink_dim, "Calls, about");
            ui.text(text.body, color.ink_dim, "Skilled hands");
        });
        ui.group(Node::spread().width(SIZES.skills), |ui| {
            for skill in Skill::ALL {
                let calls = demand.calls_needing(skill);
                let hands = agency.skilled_hands(content, line_up, skill);
                let is_thin = calls as usize > hands * CALLS_A_HAND;
                ui.group(Node::column().width(SIZES.skill).across(Align::Start), |ui| {
                    ui.say(format_args!("{skill}: about {calls} calls, {hands} skilled."));
                    ui.text(text.body, color.ink_dim, skill);
                    ui.text(text.body, color.ink, calls);
                    ui.text(text.strong, if is_thin { color.amber } else { color.green }, hands);
                });
            }
        });
    });
}
