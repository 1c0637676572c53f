//! A call that is under way or over, in one line. The roster and the map say the rest.

use frame::Color;
use rules::sim::dispatch::{Night, Outcome};
use ui::{Node, Theme, Ui};

use super::entry::QueueEntry;
use crate::hud::format::{initials, money};

pub fn draw(entry: &QueueEntry, night: &Night, tint: Color, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let call = &entry.call;
    ui.group(Node::row().gap(5.0), |ui| {
        ui.first_line(text.aside, color.ink.mix(color.ink_dim, 0.4), night.title(call));
        match entry.outcome {
            Some(Outcome::Closed { pay, .. }) => match call.people() {
                Some(count) => ui.text(text.strong, tint, format_args!("{count} OUT")),
                None if pay == 0 => ui.text(text.strong, tint, "DONE"),
                None => ui.text(text.strong, tint, money(pay)),
            },
            Some(outcome) if outcome.is_sold() => ui.text(text.strong, tint, "SOLD"),
            Some(Outcome::Lost(_)) if call.is_an_envelope() => ui.text(text.strong, tint, "PASSED"),
            Some(Outcome::Lost(_)) => ui.text(text.strong, tint, "LOST"),
            None => {
                for who in night.crew(call.id) {
                    ui.text(text.body, tint, initials(night.operative(who)));
                }
                if entry.has_gone_wrong(night) {
                    ui.text(text.strong, tint, "LATE");
                }
            }
        }
    });
}
