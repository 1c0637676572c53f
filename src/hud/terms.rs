//! A night's target and wrinkles in words, from the figures in use.

use std::fmt::{self, Display};

use super::format::money;
use super::page;
use crate::content::{Chapter, Content, Target, Wrinkle};
use crate::sim::campaign::Agency;
use crate::sim::dispatch::Setup;
use crate::ui::Ui;
use crate::ui::{Emphasis, Theme, WidgetId};

pub fn name(wrinkle: Wrinkle) -> &'static str {
    match wrinkle {
        Wrinkle::Resting => "RESTING",
        Wrinkle::RoughHeat => "ROUGH WORK",
        Wrinkle::Wounds => "WOUNDS",
        Wrinkle::Floods => "FLOODS",
        Wrinkle::Blackouts => "BLACKOUTS",
        Wrinkle::Chains => "LEADS",
        Wrinkle::TwoHanders => "TWO-HANDERS",
    }
}

pub fn explain(wrinkle: Wrinkle, chapter: &Chapter) -> impl Display {
    fmt::from_fn(move |f| match wrinkle {
        Wrinkle::Resting => {
            let (pay, rest_s) = chapter.rest.map_or((0, 0), |rest| (rest.hard_pay, rest.rest_s));
            write!(
                f,
                "After a case worth {} or more, an operative rests {rest_s} s at HQ.",
                money(pay)
            )
        }
        Wrinkle::RoughHeat => {
            write!(f, "A close that is not clean adds {} heat.", chapter.rough_heat)
        }
        Wrinkle::Wounds => {
            write!(
                f,
                "A FRC case that is not clean has a {}% risk: down for the night.",
                chapter.wound_pct
            )
        }
        Wrinkle::Floods => {
            f.write_str("Flooded streets close for a while. Routes and ETAs go round them.")
        }
        Wrinkle::Blackouts => {
            f.write_str("Sent to a dark district, STH counts one higher and TCH one lower.")
        }
        Wrinkle::Chains => f.write_str("Closing a lead opens a second call that pays more."),
        Wrinkle::TwoHanders => {
            f.write_str("Send two. They pool their skills and start when both arrive.")
        }
    })
}

fn target_in_words(chapter: &Chapter) -> impl Display {
    fmt::from_fn(move |f| match chapter.target {
        None => write!(f, "Keep the desk open until {}.", chapter.last_call),
        Some(Target { closed, clean: 0, heat_under }) => {
            write!(f, "Close {closed}, and end with heat under {heat_under}.")
        }
        Some(Target { closed, clean, heat_under }) => {
            write!(
                f,
                "Close {closed}, {clean} of them clean, and end with heat under {heat_under}."
            )
        }
    })
}

pub fn target(ui: &mut Ui, chapter: &Chapter) {
    page::captioned(ui, "TONIGHT'S TARGET", |ui| {
        ui.paragraph(ui.theme.text.strong, ui.theme.color.amber, target_in_words(chapter))
    });
}

/// Every wrinkle that the night has, new or not.
pub fn in_force(Setup { chapter, templates, .. }: &Setup) -> impl Iterator<Item = Wrinkle> {
    let wrinkles = [
        (Wrinkle::Resting, chapter.rest.is_some()),
        (Wrinkle::RoughHeat, chapter.rough_heat > 0),
        (Wrinkle::Wounds, chapter.wound_pct > 0),
        (Wrinkle::Floods, chapter.floods.is_some()),
        (Wrinkle::Blackouts, chapter.blackouts.is_some()),
        (Wrinkle::Chains, templates.iter().any(|it| it.leads_to.is_some())),
        (Wrinkle::TwoHanders, templates.iter().any(|it| it.two_hander)),
    ];
    wrinkles.into_iter().filter_map(|(wrinkle, applies)| applies.then_some(wrinkle))
}

/// The coming night's target, and what is new in it.
pub fn tonight(ui: &mut Ui, agency: &Agency, content: &Content) {
    let Theme { color, text, .. } = ui.theme;
    let chapter = agency.tonight(content);
    target(ui, chapter);
    let bill = agency.books(content, 0).overhead();
    if bill > 0 {
        ui.paragraph(
            text.body,
            color.ink,
            format_args!("Rent and wages take {} at sunrise.", money(bill)),
        );
    }
    if chapter.rough_heat > 0 && !chapter.new.contains(&Wrinkle::RoughHeat) {
        ui.text(
            text.body,
            color.ink,
            format_args!("A rough close adds {} heat tonight.", chapter.rough_heat),
        );
    }
    if agency.on_notice {
        let warning = "Last night ended Burnt, so tonight's countdown is half as long.";
        page::captioned(ui, "ON NOTICE", |ui| ui.paragraph(text.body, color.red, warning));
    }
    for &wrinkle in &chapter.new {
        page::captioned(ui, format_args!("NEW · {}", name(wrinkle)), |ui| {
            ui.paragraph(text.body, color.ink, explain(wrinkle, chapter));
        });
    }
}

/// The chapter's side contract, while it is on offer.
pub fn contract(ui: &mut Ui, id: WidgetId, agency: &Agency, content: &Content) {
    if agency.has_contract() {
        let most = money(content.museum.contract_limit);
        ui.button(id, Emphasis::Plain, format_args!("GUARD THE MUSEUM · UP TO {most}"));
    }
}
