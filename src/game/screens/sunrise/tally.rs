//! The night in figures, with where the losses and the heat came from.

use std::fmt::{self, Display};

use frame::Outline;
use rules::content::{Headcount, Target};
use rules::sim::dispatch::{Loss, Night, Outcome, Settled, Tally};
use ui::{Node, Purpose, Theme, Ui};

use crate::hud::format::{count, money, number};
use crate::hud::{leaderboard, page};
use crate::modes::{FinishedNight, Placing};

pub fn draw(finished: &FinishedNight, ui: &mut Ui) {
    let FinishedNight { state: night, placing, tape, .. } = finished;
    let Theme { color, text, .. } = ui.theme;
    let tally = night.tally();
    totals(&tally, night.target(), ui);
    ui.rule();
    verdict(night, &tally, ui);
    if let Some(Headcount { rescued, in_danger }) = night.headcount() {
        ui.group(Node::row().gap(14.0), |ui| {
            ui.text(
                text.total,
                if rescued == in_danger { color.green } else { color.ink },
                rescued,
            );
            ui.text(text.body, color.ink, format_args!("of {in_danger} people got out"));
        });
    }
    if !tape.assists.is_empty() {
        ui.group(Node::row().gap(6.0), |ui| {
            ui.text(text.body, color.ink_dim, "Marked");
            leaderboard::assists(ui, &tape.assists);
        });
    }
    if let Some(Placing { score, rank }) = *placing {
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
    ui.group(Node::column().gap(3.0), |ui| causes(night, ui));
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
        let is_short = target.is_some_and(|target| take < target.take);
        total(ui, "TAKE", if is_short { color.red } else { color.amber }, &money(take));
        total(ui, "HEAT", tint(&|target| heat >= target.heat_under), &heat);
    });
}

fn verdict(night: &Night, tally: &Tally, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let chapter = &night.setup.chapter;
    let (tint, verdict) = match (tally.met, night.target()) {
        (true, Some(_)) => (color.green, "TARGET MET"),
        (false, Some(_)) => (color.red, "TARGET MISSED"),
        (true, None) => (color.green, "YOU LASTED"),
        (false, None) => (color.red, "SHUT DOWN"),
    };
    ui.group(Node::row().gap(12.0).wrapping(), |ui| {
        ui.say_for(Purpose::News);
        ui.text(text.button, tint, verdict);
        ui.spacer();
        let Some(target) = night.target() else {
            return goal(ui, tally.met, format_args!("open until {}", chapter.last_call));
        };
        if target.closed > 0 {
            goal(
                ui,
                tally.closed >= target.closed,
                format_args!("{}/{} closed", tally.closed, target.closed),
            );
        }
        if target.clean > 0 {
            goal(
                ui,
                tally.clean >= target.clean,
                format_args!("{}/{} clean", tally.clean, target.clean),
            );
        }
        if target.take > 0 {
            goal(ui, tally.take >= target.take, format_args!("take {}", money(target.take)));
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
#[derive(Clone, Copy, PartialEq)]
enum Shortfall {
    /// The side of a choice that was given up.
    LetGo,
    Sold,
    Unanswered,
    ShortHanded,
    TooLate,
    LongShotFailed,
    Abandoned,
    Rough,
}

impl Shortfall {
    const ALL: [Self; 8] = [
        Self::LetGo,
        Self::Sold,
        Self::Unanswered,
        Self::ShortHanded,
        Self::TooLate,
        Self::LongShotFailed,
        Self::Abandoned,
        Self::Rough,
    ];

    fn of(night: &Night, Settled { call, outcome, .. }: &Settled) -> Option<Self> {
        Some(match outcome {
            Outcome::Closed { .. } if outcome.is_clean() => return None,
            Outcome::Closed { .. } => Self::Rough,
            Outcome::Lost(Loss::Unanswered | Loss::Refused) if night.side(call).is_some() => {
                Self::LetGo
            }
            Outcome::Lost(Loss::Unanswered | Loss::Refused) => Self::Unanswered,
            Outcome::Lost(Loss::Sold(_)) => Self::Sold,
            Outcome::Lost(Loss::ShortHanded) => Self::ShortHanded,
            Outcome::Lost(Loss::TooLate(_)) => Self::TooLate,
            Outcome::Lost(Loss::LongShotFailed(_)) => Self::LongShotFailed,
            Outcome::Lost(Loss::Abandoned) => Self::Abandoned,
        })
    }

    fn words(self) -> &'static str {
        match self {
            Self::LetGo => "let go by choice",
            Self::Sold => "sold",
            Self::Unanswered => "never answered",
            Self::ShortHanded => "lacked a second",
            Self::TooLate => "reached too late",
            Self::LongShotFailed => "blown long shot",
            Self::Abandoned => "left open",
            Self::Rough => "closed rough",
        }
    }
}

fn causes(night: &Night, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let line = |ui: &mut Ui, what: &dyn Display, detail: &dyn Display, heat: i32| {
        ui.group(Node::row(), |ui| {
            ui.group(Node::row().width_share(0.32), |ui| ui.text(text.body, color.ink, what));
            ui.first_line(text.body, color.ink_dim, detail);
            ui.text(
                text.body,
                if heat > 0 { color.red } else { color.ink_dim },
                format_args!("{heat:+} heat"),
            );
        });
    };
    if night.setup.heat > 0 {
        line(ui, &"Carried in", &"at dusk", night.setup.heat as i32);
    }
    let mut unexplained = night.heat as i32 - night.setup.heat as i32;
    for shortfall in Shortfall::ALL {
        let calls =
            night.settled.iter().filter(|it| it.call.people().is_none()).filter(|it| {
                !it.call.is_an_envelope() && Shortfall::of(night, it) == Some(shortfall)
            });
        let (count, heat) = (calls.clone().count(), calls.clone().map(|it| it.heat_change).sum());
        if count > 0 {
            line(ui, &format_args!("{count} {}", shortfall.words()), &titles(night, calls), heat);
            unexplained -= heat;
        }
    }
    let envelopes = night.settled.iter().filter(|it| it.call.is_an_envelope());
    if envelopes.clone().count() > 0 {
        let taken = envelopes.clone().filter(|it| it.outcome.is_closed()).count();
        let pay = money(envelopes.clone().map(|it| it.outcome.pay()).sum());
        let heat = envelopes.clone().map(|it| it.heat_change).sum();
        line(
            ui,
            &format_args!("{taken} of {} taken", envelopes.count()),
            &format_args!("{pay} from envelopes"),
            heat,
        );
        unexplained -= heat;
    }
    if night.lights_heat > 0 {
        let heat = night.lights_heat as i32;
        line(ui, &"Ran the lights", &count(night.lights_run, "time"), heat);
        unexplained -= heat;
    }
    if unexplained > 0 {
        return line(ui, &"Cooling unused", &"heat stops at zero", unexplained);
    }
    line(
        ui,
        &"Cooled off",
        &if night.setup.house.is_empty() {
            "by clean work and time"
        } else {
            "by clean work, rules and time"
        },
        unexplained,
    );
}

fn titles<'a>(night: &'a Night, calls: impl Iterator<Item = &'a Settled> + Clone) -> impl Display {
    fmt::from_fn(move |f| {
        let mut calls = calls.clone();
        if let Some(first) = calls.next() {
            f.write_str(night.title(&first.call))?;
        }
        if calls.next().is_some() { f.write_str(", …") } else { Ok(()) }
    })
}
