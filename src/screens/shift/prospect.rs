//! Two lines of a roster row: what sending or booking this operative would do.

use std::fmt::{self, Display};

use super::action::Action;
use crate::hud::SIZES;
use crate::hud::format::{initials, money, whole_seconds};
use crate::sim::dispatch::{Assessment, Call, Eta, Grade, Night, Preview, RosterIndex, Timing};
use crate::ui::{Actions, Theme};
use crate::ui::{Node, Ui};

/// What comes of it, and when they are back.
pub fn outcome(night: &Night, preview: &Preview, ui: &mut Ui) {
    let is_moot = preview.timing == Timing::TooLate;
    let Theme { color, text, .. } = ui.theme;
    let Assessment { job, partner, .. } = preview.assessment;
    let (grade, tint) =
        if job.grade == Grade::Clean { ("CLEAN", color.green) } else { ("ROUGH", color.ink) };
    ui.group(Node::row().height(text.body.line).gap(7.0), |ui| {
        if is_moot {
            return ui.text(text.body, color.ink_dim, format_args!("{grade}, if there were time"));
        }
        match partner.filter(|_| night.crew(job.call).count() == 0) {
            Some(partner) => ui.text(
                text.strong,
                tint,
                format_args!("{grade} {} +{}", money(job.pay), initials(night.operative(partner))),
            ),
            None => ui.text(text.strong, tint, format_args!("{grade} {}", money(job.pay))),
        }
        match preview.heat_change {
            0 => {}
            relief @ ..0 => ui.text(text.body, color.green, format_args!("heat −{}", -relief)),
            rise => ui.text(text.body, color.red, format_args!("heat +{rise}")),
        }
        ui.spacer();
        ui.text(
            text.body,
            color.ink_dim,
            format_args!(
                "back {}{}s",
                if partner.is_some() { "" } else { "in " },
                whole_seconds(preview.back.likeliest())
            ),
        );
    });
}

/// Arrival against the deadline, and what HQ goes without meanwhile.
pub fn timing(night: &Night, call: &Call, who: RosterIndex, preview: &Preview, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let (eta, left) =
        (range(preview.arrives), whole_seconds(call.deadline.saturating_sub(night.now)));
    let verb = match preview.assessment.held {
        _ if night.booking(who) == Some(call) => "BOOKED: ETA",
        Some(_) if night.booking(who).is_some() => "BOOK INSTEAD: ETA",
        Some(_) => "BOOK: ETA",
        None => "ETA",
    };
    let tint = if preview.assessment.held.is_some() { color.cyan } else { color.ink };
    let has_no_second = night.hands_wanted(call) == 2
        && preview.assessment.partner.is_some_and(|it| !night.is_on_call(it));
    match preview.timing {
        Timing::TooLate => {
            return ui.text(text.strong, color.red, format_args!("TOO LATE: {eta}s, {left}s left"));
        }
        Timing::DependsOnTraffic => {
            return ui.text(
                text.strong,
                color.amber,
                format_args!("MAY BE LATE: {eta}s, {left}s left"),
            );
        }
        _ if preview.completion != Timing::InTime => {
            let (chance, dawn) = (
                if preview.completion == Timing::TooLate { "WON'T" } else { "MAY NOT" },
                night.setup.chapter.last_call,
            );
            return ui.text(text.strong, color.amber, format_args!("{chance} FINISH BY {dawn}"));
        }
        Timing::InTime => ui.text(text.body, tint, format_args!("{verb} {eta} of {left}s")),
    }
    match night.uncovered(who, preview.back.likeliest()) {
        _ if has_no_second && preview.assessment.held.is_none() => {
            ui.text(text.body, color.amber, "partner busy")
        }
        Some((skill, gap)) if preview.assessment.held.is_none() => {
            ui.text(
                text.body,
                color.sodium,
                format_args!("no {skill} for {}s", whole_seconds(gap)),
            );
        }
        _ => {}
    }
}

/// Why not and, if it can be chanced, the way to.
pub fn obstacle(who: RosterIndex, assessment: &Assessment, ui: &mut Ui, actions: &Actions<Action>) {
    let Theme { color, text, .. } = ui.theme;
    if let Err(refusal) = assessment.permit(false) {
        ui.text(text.body, color.ink_dim, refusal);
    }
    if assessment.permit(true).is_ok() {
        let label = format_args!("send anyway · {}%", assessment.job.odds_pct);
        ui.small_button(
            actions.on_click(("long shot", who), Action::LongShot(who)),
            color.ink_dim,
            label,
        );
    }
}

/// A standing order, and a warning if it no longer looks safe.
pub fn booking(
    night: &Night,
    call: &Call,
    who: RosterIndex,
    ui: &mut Ui,
    actions: &Actions<Action>,
) {
    let Theme { color, text, .. } = ui.theme;
    let (tint, state) =
        match night.preview(call, who).filter(|it| it.assessment.qualifies()).map(|it| it.timing) {
            Some(Timing::InTime) => (color.cyan, "is next"),
            Some(Timing::DependsOnTraffic) => (color.amber, "next: MAY BE LATE"),
            _ => (color.red, "next: CAN'T MAKE IT"),
        };
    ui.group(Node::spread().height(SIZES.row_footer), |ui| {
        ui.text(text.strong, tint, format_args!("{} {state}", night.template(call).code));
        ui.small_button(
            actions.on_click(("unbook", who), Action::Unbook(who)),
            color.ink_dim,
            "CANCEL",
        );
    });
}

fn range(Eta { earliest, latest }: Eta) -> impl Display {
    fmt::from_fn(move |f| match [earliest, latest].map(whole_seconds) {
        [earliest, latest] if earliest == latest => write!(f, "{latest}"),
        [earliest, latest] => write!(f, "{earliest}–{latest}"),
    })
}
