//! The night in figures, with where the losses and the heat came from.

use std::fmt::{self, Display};

use crate::content::Target;
use crate::frame::Outline;
use crate::screens::format::{money, number};
use crate::screens::{Node, Ui, page};
use crate::sim::dispatch::{Loss, Night, Outcome, Settled, Tally};
use crate::ui::Theme;

/// Codes named for each cause before the rest are left out.
const CODES_NAMED: usize = 5;

/// `score` comes with the night's place on its board.
pub fn draw(night: &Night, score: Option<(i64, Option<usize>)>, width: f32, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let tally = night.tally();
    totals(&tally, night.setup.chapter.target, ui);
    ui.rule();
    verdict(night, &tally, ui);
    if let Some((score, rank)) = score {
        ui.group(Node::row().gap(14.0), |ui| {
            ui.text(text.total, color.amber, number(score));
            match rank {
                Some(0) => ui.text(text.body, color.green, "points: your best"),
                Some(rank) => ui.text(
                    text.body,
                    color.ink,
                    format_args!("points: number {} of your ten", rank + 1),
                ),
                None => ui.text(text.body, color.ink, "points"),
            }
        });
    }
    ui.rule();
    ui.group(Node::column().gap(3.0), |ui| causes(night, width, ui));
}

fn totals(
    &Tally { closed, clean, lost, take, heat, .. }: &Tally,
    target: Option<Target>,
    ui: &mut Ui,
) {
    let Theme { color, text, .. } = ui.theme;
    let tint = |misses: &dyn Fn(Target) -> bool| {
        if target.is_some_and(misses) { color.red } else { color.ink }
    };
    let total = |ui: &mut Ui, caption, tint, value: &dyn Display| {
        page::captioned(ui, caption, |ui| ui.text(text.total, tint, value));
    };
    ui.group(Node::spread(), |ui| {
        total(ui, "CLOSED", tint(&|target| closed < target.closed), &closed);
        total(ui, "CLEAN", tint(&|target| clean < target.clean), &clean);
        total(ui, "LOST", color.ink, &lost);
        total(ui, "TAKE", color.amber, &money(take));
        total(ui, "HEAT", tint(&|target| heat >= target.heat_under), &heat);
    });
}

fn verdict(night: &Night, tally: &Tally, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let chapter = &night.setup.chapter;
    let (tint, verdict) =
        if tally.met { (color.green, "TARGET MET") } else { (color.red, "TARGET MISSED") };
    ui.group(Node::row().gap(12.0), |ui| {
        ui.text(text.button, tint, verdict);
        ui.spacer();
        let Some(target) = chapter.target else {
            return goal(ui, tally.met, format_args!("open until {}", chapter.last_call));
        };
        goal(
            ui,
            tally.closed >= target.closed,
            format_args!("{}/{} closed", tally.closed, target.closed),
        );
        if target.clean > 0 {
            goal(
                ui,
                tally.clean >= target.clean,
                format_args!("{}/{} clean", tally.clean, target.clean),
            );
        }
        goal(ui, tally.heat < target.heat_under, format_args!("heat <{}", target.heat_under));
    });
}

fn goal(ui: &mut Ui, reached: bool, label: impl Display) {
    let Theme { color, text, .. } = ui.theme;
    let (outline, tint) =
        if reached { (Outline::Round, color.green) } else { (Outline::Diamond, color.red) };
    ui.group(Node::row().gap(5.0), |ui| {
        ui.glyph(outline, 9.0, tint);
        ui.text(text.body, if reached { color.ink } else { color.red }, label);
    });
}

/// How a call fell short of a clean close.
const CAUSES: [&str; 6] = [
    "never answered",
    "lacked a second",
    "reached too late",
    "blown long shot",
    "left open",
    "closed rough",
];

fn cause(outcome: &Outcome) -> Option<&'static str> {
    Some(match outcome {
        _ if outcome.is_clean() => return None,
        Outcome::Lost(Loss::Unanswered) => CAUSES[0],
        Outcome::Lost(Loss::ShortHanded) => CAUSES[1],
        Outcome::Lost(Loss::TooLate(_)) => CAUSES[2],
        Outcome::Lost(Loss::LongShotFailed(_)) => CAUSES[3],
        Outcome::Lost(Loss::Abandoned) => CAUSES[4],
        Outcome::Closed { .. } => CAUSES[5],
    })
}

fn causes(night: &Night, width: f32, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let line = |ui: &mut Ui, what: &dyn Display, detail: &dyn Display, heat: i32| {
        ui.group(Node::row(), |ui| {
            ui.group(Node::row().width(width * 0.32), |ui| ui.text(text.body, color.ink, what));
            ui.text(text.body, color.ink_dim, detail);
            ui.spacer();
            ui.text(
                text.body,
                if heat > 0 { color.red } else { color.ink_dim },
                format_args!("{heat:+} heat"),
            );
        });
    };
    if night.setup.heat > 0 {
        line(ui, &"Carried in", &"from last night", night.setup.heat as i32);
    }
    let mut unexplained = night.heat as i32 - night.setup.heat as i32;
    for name in CAUSES {
        let calls = night.settled.iter().filter(|settled| cause(&settled.outcome) == Some(name));
        let (count, heat) = (calls.clone().count(), calls.clone().map(|it| it.heat_change).sum());
        if count > 0 {
            line(ui, &format_args!("{count} {name}"), &codes(night, calls), heat);
            unexplained -= heat;
        }
    }
    line(ui, &"Cooled off", &"by clean work and time", unexplained);
}

fn codes<'a>(night: &'a Night, calls: impl Iterator<Item = &'a Settled> + Clone) -> impl Display {
    fmt::from_fn(move |f| {
        for Settled { call, .. } in calls.clone().take(CODES_NAMED) {
            write!(f, "{} ", night.template(call).code)?;
        }
        f.write_str(if calls.clone().count() > CODES_NAMED { "…" } else { "" })
    })
}
