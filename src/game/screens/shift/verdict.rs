//! A prospect in a line or two: grade, arrival and cost.

use std::fmt::{self, Display};

use frame::Color;
use rules::content::TimeOfDay;
use rules::sim::dispatch::{
    Call, CallId, Eta, Grade, HeatRange, Job, Night, Preview, Refusal, RosterIndex, Timing, Toll,
};
use ui::{Node, Theme, Ui};

use super::prospect::Prospect;
use super::view::DeskView;
use crate::hud::format::{money, whole_seconds};

/// As many as a row has room for.
const MOST_KEYS: usize = 3;

/// Fills a row with the grade, the pay and the heat.
pub fn outcome(preview: &Preview, ui: &mut Ui) {
    let (grade, tint) = grade(preview, ui);
    let Job { pay, work, .. } = preview.assessment.job;
    if pay > 0 {
        ui.text(ui.theme.text.strong, tint, format_args!("{grade} {}", money(pay)));
    } else {
        ui.text(ui.theme.text.strong, tint, format_args!("{grade} in {} s", whole_seconds(work)));
    }
    ui.spacer();
    heat(preview, ui);
}

/// When they would get there.
pub fn arrival(night: &Night, call: &Call, preview: &Preview, is_booked: bool, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let (tint, lead) = match preview.assessment.held {
        _ if night.now + preview.arrives.likeliest() > call.deadline => (color.red, "Likely late:"),
        _ if preview.timing != Timing::InTime => (color.amber, "May be late:"),
        _ if is_booked => (color.cyan, "Booked: in"),
        Some(_) => (color.cyan, "Book: in"),
        None => (color.ink, "There in"),
    };
    let last_call = night.setup.chapter.last_call;
    match preview.completion {
        Timing::InTime => {
            ui.text(text.body, tint, format_args!("{lead} {} s", range(preview.arrives)))
        }
        Timing::DependsOnTraffic => {
            ui.text(text.body, color.amber, format_args!("May run past {last_call}"))
        }
        Timing::TooLate => ui.text(text.body, color.amber, format_args!("Runs past {last_call}")),
    }
}

/// The worst that an order does to other calls, by their keys. False if it does nothing.
pub fn tolls(view: DeskView, order: (CallId, RosterIndex), preview: &Preview, ui: &mut Ui) -> bool {
    let Theme { color, text, .. } = ui.theme;
    let (night, (call, who)) = (view.night, order);
    let tolls = view.desk.foresight.tolls(order);
    let worst = tolls.clone().map(|(_, toll)| toll).max();
    let dropped = night.booking(who).map(|booked| booked.id).filter(|&booked| booked != call);
    let caller = night.caller_left_waiting(who, night.now + preview.back.likeliest());
    let of_the_worst = tolls.filter(|it| Some(it.1) == worst).map(|it| it.0);
    match (worst, dropped, caller) {
        (Some(Toll::OutOfReach), ..) => keys("gives up", color.red, of_the_worst, view, ui),
        (_, Some(booked), _) => keys("drops", color.sodium, [booked].into_iter(), view, ui),
        (Some(Toll::OneOfTwo), ..) => keys("one of", color.red, of_the_worst, view, ui),
        (_, _, Some(story)) => {
            ui.spacer();
            ui.text(text.body, color.magenta, format_args!("risks {:.6}", story.surname()));
        }
        (Some(Toll::AtRisk), ..) => keys("risks", color.sodium, of_the_worst, view, ui),
        (Some(Toll::RoughHands), ..) => keys("rough on", color.sodium, of_the_worst, view, ui),
        (None, None, None) => return false,
    }
    true
}

fn keys(
    words: &str,
    tint: Color,
    calls: impl Iterator<Item = CallId>,
    view: DeskView,
    ui: &mut Ui,
) {
    let Theme { color, text, .. } = ui.theme;
    ui.spacer();
    ui.group(Node::row().gap(3.0), |ui| {
        ui.text(text.body, tint, words);
        for key in calls.filter_map(|call| view.key_of(call)).take(MOST_KEYS) {
            let cap = Node::row().padding(2.0, 0.0).fill(tint);
            ui.group(cap, |ui| ui.text(text.strong, color.night, key));
        }
    });
}

/// The hour of the choice, if this order would keep one of its experts out past it.
pub fn missed_choice(night: &Night, who: RosterIndex, preview: &Preview) -> Option<TimeOfDay> {
    let (lands, _) = night.coming_need()?;
    let is_missed = night.would_miss_the_choice(who, night.now + preview.back.likeliest());
    is_missed.then(|| night.setup.time_at(lands))
}

/// Fills a row with the grade, the arrival and, unless it `is_short`, the heat. Or else with why not.
pub fn in_brief(prospect: &Prospect, is_short: bool, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let (preview, arrival_tint) = match prospect {
        Prospect::Send(preview) => (preview, color.ink),
        Prospect::Book(preview) => (preview, color.cyan),
        Prospect::LongShot(_) | Prospect::OnlyWithLights | Prospect::Closed(_) => {
            return obstacle(prospect, ui);
        }
    };
    let (grade, tint) = grade(preview, ui);
    ui.text(text.strong, tint, grade);
    if preview.timing == Timing::InTime && preview.completion == Timing::InTime {
        let seconds = whole_seconds(preview.arrives.likeliest());
        ui.text(text.body, arrival_tint, format_args!("{seconds} s"));
    } else {
        ui.text(text.body, color.amber, "late?");
    }
    if !is_short {
        ui.spacer();
        risk(preview, ui);
    }
}

/// A wound if there may be one, and otherwise the heat.
pub fn risk(preview: &Preview, ui: &mut Ui) {
    if preview.assessment.job.wound_pct > 0 {
        ui.text(ui.theme.text.body, ui.theme.color.red, "wound?");
    } else {
        heat(preview, ui);
    }
}

/// Fills a row with why a plain click would do nothing.
pub fn obstacle(prospect: &Prospect, ui: &mut Ui) {
    let refusal = match prospect {
        Prospect::Send(_) | Prospect::Book(_) => None,
        Prospect::LongShot(preview) => preview.assessment.permit(false).err(),
        Prospect::OnlyWithLights => Some(Refusal::TooFar),
        Prospect::Closed(refusal) => Some(*refusal),
    };
    if let Some(refusal) = refusal {
        ui.first_line(ui.theme.text.body, ui.theme.color.ink_dim, refusal);
    }
}

pub fn range(Eta { earliest, latest }: Eta) -> impl Display {
    fmt::from_fn(move |f| match [earliest, latest].map(whole_seconds) {
        [earliest, latest] if earliest == latest => write!(f, "{latest}"),
        [earliest, latest] => write!(f, "{earliest}–{latest}"),
    })
}

fn grade(preview: &Preview, ui: &Ui) -> (&'static str, Color) {
    match preview.assessment.job.grade {
        Grade::Clean => ("CLEAN", ui.theme.color.green),
        Grade::Rough | Grade::LongShot => ("ROUGH", ui.theme.color.ink),
    }
}

fn heat(preview: &Preview, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    match preview.heat_change {
        HeatRange { least: 0, most: 0 } => {}
        HeatRange { most: relief @ ..0, .. } => {
            ui.text(text.body, color.green, format_args!("heat −{}", -relief))
        }
        rise => ui.text(text.body, color.red, format_args!("heat +{}", heat_range(rise))),
    }
}

/// One figure, or the least and the most.
pub fn heat_range(HeatRange { least, most }: HeatRange) -> impl Display {
    fmt::from_fn(
        move |f| if least == most { write!(f, "{most}") } else { write!(f, "{least}–{most}") },
    )
}
