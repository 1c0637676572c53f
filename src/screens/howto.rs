//! The rules and the controls on one card. Its figures come from the content in use.

use std::fmt::Display;

use super::{Control, Node, Screen, Transition, Ui, World, page};
use crate::content::{Rules, Skill};
use crate::frame::{Color, Key, Scene};
use crate::ui::{Align, Emphasis, Theme};

const COLUMN: f32 = 440.0;
const TERM: f32 = 104.0;

pub struct HowTo;

impl Screen for HowTo {
    fn click(&mut self, _: Control, _: &mut World) -> Transition {
        Transition::Pop
    }

    fn key(&mut self, key: Key, world: &mut World) -> Transition {
        page::back_on_escape(self, key, world)
    }

    fn draw(&self, ui: &mut Ui, _: &mut Scene, world: &World) {
        let Theme { color, text, .. } = ui.theme;
        page::dialog(ui, |ui| {
            ui.text(text.title, color.ink, "Click a call, then click who goes.");
            ui.group(Node::row().across(Align::Start).gap(40.0), |ui| {
                ui.group(Node::column().width(COLUMN).gap(8.0), |ui| {
                    cases(ui, &world.content.rules)
                });
                ui.group(Node::column().width(COLUMN).gap(8.0), |ui| {
                    heat(ui, &world.content.rules);
                    ui.space(6.0);
                    keys(ui);
                });
            });
            page::menu(ui, |ui| ui.button(Control::Back, Emphasis::Primary, "BACK"));
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

fn cases(ui: &mut Ui, Rules { outcomes, heat, .. }: &Rules) {
    let color = ui.theme.color;
    let (rating, bonus, odds) =
        (outcomes.clean_rating, outcomes.bonus_pay_pct, outcomes.long_shot_pct);
    section(ui, "CASES");
    entry(
        ui,
        color.amber,
        "TIMER",
        "Runs until your operative arrives. Then they work, drive home, and only then are free again.",
    );
    entry(
        ui,
        color.green,
        "CLEAN",
        format_args!("{rating} or more in every REQ skill. Heat falls by {}.", heat.clean_relief),
    );
    entry(
        ui,
        color.ink,
        "ROUGH",
        "1 or more in every REQ skill. It closes, but from night 2 it draws heat.",
    );
    entry(
        ui,
        color.red,
        "LONG SHOT",
        format_args!(
            "A REQ skill missing. {odds}% to close; fail, and they cannot take that code again tonight."
        ),
    );
    entry(
        ui,
        color.amber,
        "PAY",
        format_args!(
            "{bonus}% more for each REQ skill at {rating} or more, and for each + skill they have."
        ),
    );
    ui.space(6.0);
    section(ui, "SKILLS");
    for (skill, name) in
        Skill::ALL.iter().zip(["Stealth", "Force", "Negotiation", "Tech", "Medical"])
    {
        entry(ui, color.cyan, skill, name);
    }
}

fn heat(ui: &mut Ui, Rules { heat, .. }: &Rules) {
    let color = ui.theme.color;
    section(ui, "POLICE HEAT");
    entry(
        ui,
        color.red,
        "LOST CALL",
        format_args!("Heat rises by {}, or by {} for a PRIORITY.", heat.lost, heat.lost_priority),
    );
    entry(
        ui,
        color.amber,
        format_args!("WATCHED {}", heat.watched_from),
        format_args!("New timers are {}% shorter.", 100 - heat.watched_timer_pct),
    );
    entry(
        ui,
        color.sodium,
        format_args!("HOT {}", heat.hot_from),
        "A 10-99 may bar someone from a call.",
    );
    entry(
        ui,
        color.red,
        format_args!("BURNT {}", heat.burnt_from),
        format_args!("Cool off in {} s or the shift ends. At 100 it ends at once.", heat.notice_s),
    );
}

fn keys(ui: &mut Ui) {
    section(ui, "CONTROLS");
    for (key, does) in [
        ("Hover", "Read a call in full"),
        ("Shift+click", "Send someone on a long shot"),
        ("Recall", "Turn a driver round; the call waits again"),
        ("Esc", "Drop the selection"),
        ("Space", "Pause"),
        ("WASD, arrows", "Nudge the camera"),
    ] {
        entry(ui, ui.theme.color.cyan, key, does);
    }
}

fn section(ui: &mut Ui, title: &str) {
    ui.text(ui.theme.text.header, ui.theme.color.ink_dim, title);
    ui.rule();
}

fn entry(ui: &mut Ui, tint: Color, term: impl Display, meaning: impl Display) {
    let Theme { color, text, .. } = ui.theme;
    ui.group(Node::row().across(Align::Start), |ui| {
        ui.group(Node::row().width(TERM), |ui| ui.text(text.strong, tint, term));
        ui.paragraph(text.body, color.ink, COLUMN - TERM, meaning);
    });
}
