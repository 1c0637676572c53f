//! What the callout says: the rest of an order that is pointed at, or a case, a card or someone's habits.

use std::fmt::{self, Display};

use frame::Rect;
use rules::content::Habit;
use rules::sim::dispatch::{Call, Night, Preview, RosterIndex, Toll};
use ui::{Theme, Ui};

use super::prospect::Prospect;
use super::view::DeskView;
use super::{house_bar, tints, verdict};
use crate::hud::format::{money, the, whole_seconds};
use crate::hud::{callout, map};
use crate::scene::markers::Map;

/// More than these would not be read.
const MOST_TOLLS: usize = 3;

pub fn draw(view: DeskView, map: &Map, area: Rect, ui: &mut Ui) {
    let (night, desk, color) = (view.night, view.desk, ui.theme.color);
    let order = view.order_pointed_at(ui).and_then(|(call, who)| {
        Some((call, who, Prospect::of(night, call, who, desk.has_lights_on).preview()?))
    });
    let person = view.operative_pointed_at(ui).or(desk.operative());
    if let Some(card) = house_bar::card_pointed_at(night, ui) {
        callout::frame(map, (None, area), color.cyan, ui, |ui| {
            ui.text(ui.theme.text.name, color.cyan, &card.name);
            ui.paragraph(ui.theme.text.body, color.ink, &card.text);
        });
    } else if let Some((call, who, preview)) = order {
        callout::frame(map, (Some(call), area), color.ink_dim, ui, |ui| {
            sentences(view, call, who, &preview, ui)
        });
    } else if let Some(call) = view.selected_call().or_else(|| map::hovered(night, ui)) {
        let tint = map.tint(call);
        callout::frame(map, (Some(call), area), tint, ui, |ui| {
            callout::case(night, call, desk.queue.shows_the_case(night, call.id), tint, ui)
        });
    } else if let Some(who) = person.filter(|&who| !night.setup.kit(who).habits.is_empty()) {
        callout::frame(map, (None, area), color.cyan, ui, |ui| {
            for own in &night.setup.kit(who).habits {
                habit(night, who, own, ui);
            }
        });
    }
}

fn habit(night: &Night, owner: RosterIndex, habit: &Habit, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let owner = night.operative(owner).surname();
    ui.text(text.strong, color.cyan, format_args!("{owner} · {}", habit.name));
    ui.paragraph(text.body, color.ink_dim, &habit.text);
}

fn sentences(view: DeskView, call: &Call, who: RosterIndex, preview: &Preview, ui: &mut Ui) {
    let (night, color, style) = (view.night, ui.theme.color, ui.theme.text.body);
    let mut say = |tint, words: &dyn Display| ui.paragraph(style, tint, words);
    let (job, name) = (preview.assessment.job, night.operative(who).surname());
    let back = whole_seconds(preview.back.likeliest());
    say(color.ink, &format_args!("{name} is free again in {back} s."));
    for (other, toll) in view.desk.foresight.tolls((call.id, who)).take(MOST_TOLLS) {
        if let Some(other) = night.call(other) {
            say(tints::of_a_toll(toll, &color), &toll_in_words(night, other, toll));
        }
    }
    if let Some(story) = night.caller_left_waiting(who, night.now + preview.back.likeliest()) {
        say(
            color.magenta,
            &format_args!("Leaves nobody free for {}, who calls soon.", story.surname()),
        );
    }
    if night.wants_a_radio(call, who) {
        say(color.ink_dim, &"They must report to HQ first. A radio would save the trip.");
    }
    if let Some(partner) = preview.assessment.partner {
        let is_free = night.is_on_call(partner) || night.crew(call.id).any(|it| it == partner);
        let (partner, busy) =
            (night.operative(partner).surname(), if is_free { "" } else { ", who is busy" });
        say(color.cyan, &format_args!("Reckoned with {partner} as the other hand{busy}."));
    }
    if job.odds_pct < 100 {
        let (odds, heat) = (job.odds_pct, night.heat_if_lost(call));
        let (arrives, pay) = (verdict::range(preview.arrives), money(job.pay));
        say(
            color.sodium,
            &format_args!(
                "There in {arrives} s. It comes off {odds}% of the time, for {pay}. If not, heat +{heat}."
            ),
        );
    } else if job.wound_pct > 0 {
        let (risk, heat) = (job.wound_pct, verdict::heat_range(preview.heat_change));
        say(color.red, &format_args!("Adds {heat} heat, with a {risk}% risk of a wound."));
    }
    match night.booking(who) {
        Some(booked) if booked.id == call.id => {
            say(color.cyan, &"Click them to cancel the booking.")
        }
        Some(booked) => {
            let title = the(night.title(booked));
            say(color.amber, &format_args!("Replaces their booking for {title}."));
        }
        None => {}
    }
    for (index, card) in night.cards_of(&job) {
        let tint = house_bar::tint_of(night, &job, index, ui).unwrap_or(color.ink);
        ui.paragraph(
            style,
            tint,
            format_args!("{}: {}", card.name, house_bar::effects(night, &job, index)),
        );
    }
    for (owner, applying) in night.habits(job.habits) {
        habit(night, owner, applying, ui);
        if night.setup.chapter.habits_lapse && applying.when.needs_a_colleague_out() {
            ui.paragraph(style, color.amber, "It lapses if the colleague turns back.");
        }
    }
    if night.helps(job.habits).next().is_some() {
        let names = fmt::from_fn(|f| {
            night.helps(job.habits).try_for_each(|help| write!(f, " {}.", help.name))
        });
        ui.paragraph(style, color.cyan, format_args!("Help is counted:{names}"));
    }
}

pub fn toll_in_words(night: &Night, other: &Call, toll: Toll) -> impl Display {
    let title = the(night.title(other));
    let skills = fmt::from_fn(move |f| {
        for (index, skill) in night.template(other).required.iter().enumerate() {
            write!(f, "{}{skill}", if index > 0 { " and " } else { "" })?;
        }
        Ok(())
    });
    fmt::from_fn(move |f| match toll {
        Toll::OutOfReach => write!(f, "Leaves nobody with {skills} for {title}."),
        Toll::OneOfTwo => write!(f, "Leaves one person for {title} and another call."),
        Toll::AtRisk => write!(f, "Nobody else with {skills} is sure to reach {title}."),
        Toll::RoughHands => write!(f, "Leaves {title} to rough hands."),
    })
}
