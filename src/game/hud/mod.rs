//! The pieces of interface that more than one screen draws, and those drawn over every screen.

pub mod callout;
pub mod chart;
pub mod forecast;
pub mod format;
pub mod front_page;
pub mod leaderboard;
pub mod loading;
pub mod map;
pub mod mod_fonts;
pub mod monitor;
mod notices;
pub mod pack_status;
pub mod page;
pub mod person;
pub mod portrait;
mod sizes;
pub mod small_map;
pub mod story;
pub mod terms;
pub mod unlocks;

use rules::sim::dispatch::{Call, Night};
use ui::{Node, Ui};

pub use notices::Notices;
pub use sizes::SIZES;

use crate::settings::Settings;

/// The skills that a call requires, and those that only pay extra.
pub fn skill_tags(night: &Night, call: &Call, ui: &mut Ui, settings: &Settings) {
    let (color, template) = (ui.theme.color, night.template(call));
    ui.group(Node::row().gap(4.0), |ui| {
        for skill in &template.required {
            match night.least_rating(call) {
                1 => ui.tag(color.amber, format_args!("{skill} REQ")),
                least => ui.tag(color.amber, format_args!("{skill} {least} REQ")),
            }
        }
        if !settings.expert {
            for skill in &template.bonus {
                ui.tag(color.ink_dim, format_args!("{skill} +"));
            }
        }
    });
}
