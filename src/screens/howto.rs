//! The rules and the controls on one card. Its figures come from the content in use.

use std::fmt::Display;

use super::{Control, Node, Screen, Transition, Ui, World, page};
use crate::content::{Difficulty, Leeway, Rules};
use crate::frame::{Color, Key, Scene};
use crate::ui::{Align, Emphasis, Theme};

const COLUMN: f32 = 440.0;
const TERM: f32 = 104.0;

pub struct HowTo {
    /// The difficulty whose figures are shown, where it is not the player's own.
    pub fixed: Option<Difficulty>,
}

impl Screen for HowTo {
    fn click(&mut self, _: Control, _: &mut World) -> Transition {
        Transition::Pop
    }

    fn key(&mut self, key: Key, world: &mut World) -> Transition {
        page::back_on_escape(self, key, world)
    }

    fn draw(&self, ui: &mut Ui, _: &mut Scene, world: &World) {
        let Theme { color, text, .. } = ui.theme;
        let leeway = world.content.campaign.leeway(self.fixed.unwrap_or(world.settings.difficulty));
        page::dialog(ui, |ui| {
            page::captioned(ui, "MEET THE NIGHT'S TARGET, AND KEEP THE HEAT DOWN", |ui| {
                ui.text(text.title, color.ink, "Click a call, then click who goes.")
            });
            page::beside(ui, 30.0, |ui| {
                ui.group(Node::column().width(COLUMN).gap(8.0), |ui| cases(ui, leeway, world));
                ui.group(Node::column().width(COLUMN).gap(8.0), |ui| {
                    heat(ui, leeway, world);
                    ui.space(6.0);
                    keys(ui, world);
                });
            });
            page::menu(ui, |ui| ui.button(Control::Back, Emphasis::Primary, "BACK"));
        });
    }

    fn help(&self) -> Transition {
        Transition::Pop
    }

    fn default_control(&self) -> Option<Control> {
        Some(Control::Back)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

fn cases(ui: &mut Ui, leeway: Leeway, world: &World) {
    let Rules { outcomes, heat, .. } = &world.content.rules;
    let color = ui.theme.color;
    let (rating, bonus, odds) =
        (outcomes.clean_rating, outcomes.bonus_pay_pct, outcomes.long_shot_pct);
    section(ui, "CASES");
    entry(
        ui,
        color.amber,
        "REQ, +",
        "On a card: the skills it requires, and those that only pay extra.",
    );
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
        format_args!(
            "{rating} or more in every REQ skill. Heat falls by {}.",
            heat.clean_relief * leeway.relief_pct / 100
        ),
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
    entry(
        ui,
        color.cyan,
        "BOOKING",
        "Click someone busy, and they leave for the call as soon as they are free.",
    );
    entry(
        ui,
        color.cyan,
        "SKILLS",
        "STH stealth, FRC force, NEG negotiation, TCH tech and MED medical, each rated 0 to 3.",
    );
}

fn heat(ui: &mut Ui, leeway: Leeway, world: &World) {
    let heat = &world.content.rules.heat;
    let [lost, priority] = [heat.lost, heat.lost_priority].map(|it| it * leeway.loss_pct / 100);
    let color = ui.theme.color;
    section(ui, "POLICE HEAT");
    entry(
        ui,
        color.red,
        "LOST CALL",
        format_args!("Heat rises by {lost}, or by {priority} for a PRIORITY."),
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
        "The police may watch for one of your people at a call (a 10-99).",
    );
    entry(
        ui,
        color.red,
        format_args!("BURNT {}", heat.burnt_from),
        format_args!("Cool off in {} s or the shift ends. At 100 it ends at once.", heat.notice_s),
    );
}

fn keys(ui: &mut Ui, world: &World) {
    let (key, cyan) = (|key| world.key_for(key), ui.theme.color.cyan);
    section(ui, "KEYS");
    let [calls, people] = [Key::Pick, Key::Assign].map(|it| [0, 1, 2].map(|index| key(it(index))));
    for ([first, second, third], does) in [
        (calls, "Pick a call; each card shows its key"),
        (people, "Send or book the first, second, third row"),
    ] {
        entry(ui, cyan, format_args!("{first} {second} {third} …"), does);
    }
    entry(
        ui,
        cyan,
        "Shift + row",
        "A long shot. With no call picked, recall them or cancel their booking",
    );
    entry(ui, cyan, key(Key::Pause), "Pause");
    entry(ui, cyan, format_args!("{} {}", key(Key::Slower), key(Key::Faster)), "Slower, faster");
    entry(ui, cyan, key(Key::Favor), "Arm a favor");
    entry(ui, cyan, "Tab, Enter", "Reach and press anything else");
    entry(ui, cyan, "Esc", "Drop the selection, or go back");
    entry(ui, cyan, format_args!("{}, F1", key(Key::Help)), "This card");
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
