//! What an operative is busy with, and the buttons that take it back.

use frame::Color;
use rules::sim::dispatch::{Call, Duty, Homecoming, Night, RosterIndex, Timing};
use ui::{TextStyle, Theme, Ui};

use super::action::Action;
use super::view::DeskView;
use crate::hud::format::{countdown, whole_seconds};

pub fn status(duty: &Duty, ui: &Ui) -> (&'static str, Color) {
    let color = ui.theme.color;
    match duty {
        Duty::Available => ("AVAILABLE", color.green),
        Duty::EnRoute { .. } => ("EN ROUTE", color.cyan),
        Duty::Standby { .. } => ("WAITING", color.amber),
        Duty::OnScene { .. } => ("ON SCENE", color.cyan),
        Duty::Down | Duty::Returning { then: Homecoming::Down, .. } => ("DOWN", color.red),
        Duty::Returning { .. } => ("RETURNING", color.ink_dim),
        Duty::Resting { .. } => ("RESTING", color.ink_dim),
        Duty::Training { .. } => ("IN CLASS", color.ink_dim),
    }
}

/// Their status, and how long it has to run.
pub fn state(night: &Night, who: RosterIndex, is_dimmed: bool, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let duty = &night.duties[who];
    let (state, tint) = status(duty, ui);
    let tint = if is_dimmed { color.ink_dim } else { tint };
    match duty.span().filter(|_| !duty.is_wounded()) {
        Some((_, ends)) => {
            ui.text(text.body, tint, format_args!("{state} {}", countdown(ends - night.now)))
        }
        None => ui.text(text.body, tint, state),
    }
}

/// Fills a row.
pub fn draw(view: DeskView, who: RosterIndex, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let (night, duty) = (view.night, &view.night.duties[who]);
    if let Some(call) = duty.job().and_then(|job| night.call(job.call)) {
        match night.habits_resting_on(who).next().filter(|_| duty.can_be_recalled()) {
            Some((other, _)) => {
                let other = night.operative(other).surname();
                ui.first_line(text.body, color.cyan, format_args!("{other} counts on it"));
            }
            None => ui.first_line(text.body, color.ink_dim, night.title(call)),
        }
        return recall(view, who, ui);
    }
    match duty {
        _ if duty.is_wounded() => {
            let is_long = night.setup.chapter.on_shift.is_some();
            ui.text(
                text.body,
                color.ink_dim,
                if is_long { "Wounded. Out tomorrow too." } else { "Wounded. Back tomorrow." },
            )
        }
        Duty::Returning { then: Homecoming::Rest(rest), .. } => {
            let rest = whole_seconds(*rest);
            ui.text(text.body, color.ink_dim, format_args!("Then rests {rest} s"));
        }
        Duty::Returning { .. } if night.is_on_call(who) => {
            ui.text(text.body, color.green, "On the radio: can take a call");
        }
        Duty::Returning { .. } => ui.text(text.body, color.ink_dim, "Must report to HQ"),
        _ => {
            let style = TextStyle { line: text.body.line, ..text.aside };
            ui.first_line(style, color.ink_dim, &night.operative(who).character)
        }
    }
}

/// Fills a row, where there is no other to say what they are doing.
pub fn draw_in_brief(view: DeskView, who: RosterIndex, ui: &mut Ui) {
    match view.night.booking(who) {
        Some(call) => booking(view, call, who, ui),
        None => {
            state(view.night, who, false, ui);
            ui.spacer();
            recall(view, who, ui);
        }
    }
}

/// Fills a row with a standing order, and a warning if it no longer looks safe.
pub fn booking(view: DeskView, call: &Call, who: RosterIndex, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let preview = view.night.preview_of_booking(who).filter(|it| it.assessment.qualifies());
    let (tint, state) = match preview.map(|it| it.timing) {
        Some(Timing::InTime) => (color.cyan, "Next:"),
        Some(Timing::DependsOnTraffic) => (color.amber, "MAY BE LATE:"),
        _ => (color.red, "CAN'T MAKE IT:"),
    };
    ui.first_line(text.strong, tint, format_args!("{state} {}", view.night.title(call)));
    cancel(view, who, ui);
}

fn cancel(view: DeskView, who: RosterIndex, ui: &mut Ui) {
    let id = view.actions.on_click(("unbook", who), Action::Unbook(who));
    ui.link(id, ui.theme.color.ink, "CANCEL");
    ui.name_the_last_widget(format_args!(
        "Cancel {}'s booking",
        view.night.operative(who).surname()
    ));
}

fn recall(DeskView { night, actions, .. }: DeskView, who: RosterIndex, ui: &mut Ui) {
    let duty = &night.duties[who];
    let Some(call) = duty.job().and_then(|job| night.call(job.call)) else { return };
    if duty.can_be_recalled() {
        let tint = if night.is_late(call) { ui.theme.color.red } else { ui.theme.color.ink };
        ui.link(actions.on_click(("recall", who), Action::Recall(who)), tint, "RECALL");
        ui.name_the_last_widget(format_args!("Recall {}", night.operative(who).surname()));
    }
}
