//! A prospect in a line or two: grade, arrival and cost.

use std::fmt::{self, Display};

use frame::Color;
use rules::content::TimeOfDay;
use rules::sim::dispatch::{
    Eta, Grade, HeatRange, Job, Night, Preview, Refusal, RosterIndex, Timing,
};
use ui::{Theme, Ui};

use super::prospect::Prospect;
use crate::hud::format::{money, whole_seconds};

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

/// Fills a row with when they would get there, and with whom.
pub fn arrival(night: &Night, preview: &Preview, is_booked: bool, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let eta = range(preview.arrives);
    let (tint, lead) = match preview.assessment.held {
        _ if preview.timing != Timing::InTime => (color.amber, "May be late:"),
        _ if is_booked => (color.cyan, "Booked: there in"),
        Some(_) => (color.cyan, "Book: there in"),
        None => (color.ink, "There in"),
    };
    let last_call = night.setup.chapter.last_call;
    match preview.completion {
        Timing::InTime => ui.text(text.body, tint, format_args!("{lead} {eta} s")),
        Timing::DependsOnTraffic => {
            return ui.text(text.body, color.amber, format_args!("May not finish by {last_call}"));
        }
        Timing::TooLate => {
            return ui.text(text.body, color.amber, format_args!("Won't finish by {last_call}"));
        }
    }
    if preview.assessment.partner.is_some() {
        ui.spacer();
        ui.text(text.body, color.ink_dim, "of a pair");
    }
}

/// The hour of the choice, if this order would keep one of its experts out past it.
pub fn missed_choice(night: &Night, who: RosterIndex, preview: &Preview) -> Option<TimeOfDay> {
    let (lands, _) = night.coming_need()?;
    let is_missed = night.would_miss_the_choice(who, night.now + preview.back.likeliest());
    is_missed.then(|| night.setup.time_at(lands))
}

/// Fills a row with all three, or with why not.
pub fn in_brief(prospect: &Prospect, warns_of_a_wound: bool, ui: &mut Ui) {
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
    ui.spacer();
    if warns_of_a_wound && preview.assessment.job.wound_pct > 0 {
        ui.text(text.body, color.red, "wound?");
    } else {
        heat(preview, ui);
    }
}

/// Why a plain click would do nothing.
pub fn obstacle(prospect: &Prospect, ui: &mut Ui) {
    let refusal = match prospect {
        Prospect::Send(_) | Prospect::Book(_) => None,
        Prospect::LongShot(preview) => preview.assessment.permit(false).err(),
        Prospect::OnlyWithLights => Some(Refusal::TooFar),
        Prospect::Closed(refusal) => Some(*refusal),
    };
    if let Some(refusal) = refusal {
        ui.text(ui.theme.text.body, ui.theme.color.ink_dim, refusal);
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
