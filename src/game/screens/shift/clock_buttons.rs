//! The buttons that hold the clock, run it on and take an order back.

use ui::Ui;
use ui::input::KeyAction;

use super::action::Action;
use super::view::DeskView;

/// Fills the end of a row.
pub fn draw(view: DeskView, ui: &mut Ui) {
    let DeskView { night, desk, actions, .. } = view;
    let color = ui.theme.color;
    if view.can_undo {
        ui.small_button(actions.on_each_click("undo", Action::Undo), color.ink, "UNDO");
    }
    if desk.night_clock.is_held {
        let id = actions.on_click("start the clock", Action::StartTheClock);
        ui.small_button(id, color.amber, "GO ON");
        ui.name_the_last_widget(format_args!(
            "Start the clock, key {}",
            view.keys.for_action(KeyAction::Pause)
        ));
    } else if view.may_hold {
        ui.small_button(actions.on_click("hold", Action::HoldOrPause), color.ink_dim, "HOLD");
    }
    if view.is_watching {
        return;
    }
    if night.has_nothing_left_to_decide() {
        let id = actions.on_click("skip to sunrise", Action::SkipToSunrise);
        ui.small_button(id, color.cyan, "TO SUNRISE");
    } else {
        let (tint, name) = if desk.night_clock.is_hurrying() {
            (color.amber, "Stop running on")
        } else {
            (color.cyan, "Next: run on until something happens")
        };
        ui.small_button(actions.on_each_click("next", Action::RunOn), tint, "NEXT »");
        let key = view.keys.for_action(KeyAction::Next);
        ui.name_the_last_widget(format_args!("{name}, key {key}"));
    }
}
