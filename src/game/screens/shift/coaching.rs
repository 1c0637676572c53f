//! What the coach says, on its plate.

use ui::Ui;
use ui::input::KeyAction;

use super::action::Action;
use super::coach::{Coach, Tip};
use super::plate::Plate;
use super::view::DeskView;

pub fn draw(coach: &Coach, view: DeskView, ui: &mut Ui) {
    let id = view.actions.on_click("dismiss coach", Action::DismissCoach);
    let plate = Plate::new(ui.theme.color.amber);
    match coach.showing {
        Some((tip, _)) => draw_tip(tip, plate.with_button(id, "GOT IT"), view, ui),
        None => draw_step(coach, plate.with_button(id, "SKIP"), view, ui),
    }
}

fn draw_step(coach: &Coach, plate: Plate, view: DeskView, ui: &mut Ui) {
    if let Some(who) = coach.best.filter(|_| view.selected_call().is_some()) {
        let name = &view.night.operative(who).name;
        let key = view.keys.for_action(KeyAction::SendOperative(who));
        let words = format_args!(
            "Lit rows can take it, and each says what would happen. Clean work keeps the \
                 police away. Click {name}, or press {key}."
        );
        plate.draw(ui, "STEP 2 OF 2", words);
    } else if view.night.open.is_empty() {
        plate.draw(ui, "YOUR FIRST NIGHT", "Any moment now, the phone.");
    } else {
        let words = "A call. Its card shows the skill it needs, and how long you have to get \
                someone there. Click the card, or press the number on it.";
        plate.draw(ui, "STEP 1 OF 2", words);
    }
}

fn draw_tip(tip: Tip, plate: Plate, view: DeskView, ui: &mut Ui) {
    let key = |action| view.keys.for_action(action);
    match tip {
        Tip::Recall => {
            let words = "They drive, work and drive home. Until they arrive, RECALL turns them \
                round and the call waits again.";
            plate.draw(ui, "THAT IS THE JOB", words);
        }
        Tip::Booking => {
            let words = "A row edged in blue is busy, but could be free in time. Click it, and \
                they leave as soon as they can.";
            plate.draw(ui, "BOOKING", words);
        }
        Tip::Speed => {
            let [next, help] = [KeyAction::Next, KeyAction::Help].map(key);
            let words = format_args!(
                "NEXT, or {next}, runs the clock on to whatever wants an order. − and + set your \
                 own pace, and {help} shows the rules."
            );
            plate.draw(ui, "SPEED", words);
        }
    }
}
