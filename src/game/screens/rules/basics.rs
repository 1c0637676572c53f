//! The front of the card: all that the first night needs.

use rules::content::{HeatRules, Leeway, Rules};
use ui::Ui;
use ui::input::{KeyAction, KeyHints, function_key};

use super::entry::{entry, section};

pub fn cases(ui: &mut Ui, leeway: Leeway, Rules { outcomes, heat, .. }: &Rules) {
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
        "1 or more in every REQ skill. It closes, but on later nights it draws heat.",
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

pub fn heat(ui: &mut Ui, leeway: Leeway, heat: &HeatRules) {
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

pub fn keys(ui: &mut Ui, hints: KeyHints) {
    let cyan = ui.theme.color.cyan;
    let key = |action| hints.for_action(action);
    section(ui, "KEYS");
    let [calls, people] = [KeyAction::PickCall, KeyAction::SendOperative]
        .map(|it| [0, 1, 2].map(|index| key(it(index))));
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
    entry(ui, cyan, key(KeyAction::Pause), "Pause");
    entry(
        ui,
        cyan,
        format_args!("{} {}", key(KeyAction::Slower), key(KeyAction::Faster)),
        "Slower, faster",
    );
    entry(ui, cyan, key(KeyAction::Next), "Run the clock on to whatever wants an order");
    let (favor, lights) = (key(KeyAction::Favor), key(KeyAction::Lights));
    entry(ui, cyan, format_args!("{favor}, {lights}"), "Arm a favor; run the lights");
    entry(ui, cyan, "Tab, Enter", "Reach and press anything else");
    entry(ui, cyan, "Esc", "Drop the selection, as a right click does, or go back");
    entry(ui, cyan, format_args!("{}, {}", key(KeyAction::Help), function_key(1)), "This card");
}
