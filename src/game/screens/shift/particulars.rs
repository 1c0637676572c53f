//! Beside the row under the pointer: the rest of what an order would do, or else their habits.

use std::fmt::{self, Display};

use frame::{Layer, Rect};
use glam::{Vec2, vec2};
use rules::content::Habit;
use rules::sim::dispatch::{Call, Night, Preview, RosterIndex};
use ui::{Node, Theme, Ui};

use super::prospect::Prospect;
use super::room::roster_width;
use super::view::DeskView;
use super::{row, verdict};
use crate::hud::SIZES;
use crate::hud::format::{money, people, whole_seconds};

pub fn draw(view: DeskView, ui: &mut Ui) {
    let (night, theme) = (view.night, ui.theme);
    let pointed_at = ui.pointer.focused().or(ui.pointer.hovered());
    let who = night.everyone().find(|&who| pointed_at == Some(row::id(who)));
    let Some(who) = who else { return };
    let order = match view.selected_call() {
        Some(call) => match Prospect::of(night, call, who, view.desk.has_lights_on) {
            Prospect::Send(preview) | Prospect::Book(preview) => Some((call, preview)),
            Prospect::LongShot(_) | Prospect::OnlyWithLights | Prospect::Closed(_) => return,
        },
        None if night.setup.kit(who).habits.is_empty() => return,
        None => None,
    };
    let Some(row) = ui.pointer.center_of(row::id(who)) else { return };
    let left_of_the_roster = ui.size().x - roster_width(ui) - theme.size.margin - theme.size.gap;
    let node = Node::column()
        .at(vec2(left_of_the_roster, row.y))
        .pivot(1.0, 0.5)
        .width(SIZES.callout)
        .padding(14.0, 10.0)
        .gap(4.0)
        .confined(Rect::new(Vec2::ZERO, ui.size()))
        .layer(Layer::Notices);
    ui.group(node.fill(theme.color.panel).edge(theme.color.ink_dim), |ui| match order {
        Some((call, preview)) => sentences(night, call, who, &preview, ui),
        None => {
            for own in &night.setup.kit(who).habits {
                habit(night, who, own, ui);
            }
        }
    });
}

fn habit(night: &Night, owner: RosterIndex, habit: &Habit, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let owner = night.operative(owner).surname();
    ui.group(Node::column(), |ui| {
        ui.text(text.strong, color.cyan, format_args!("{owner} · {}", habit.name));
        ui.paragraph(text.body, color.ink_dim, &habit.text);
    });
}

fn sentences(night: &Night, call: &Call, who: RosterIndex, preview: &Preview, ui: &mut Ui) {
    let (color, style) = (ui.theme.color, ui.theme.text.body);
    let mut say = |tint, words: &dyn Display| ui.paragraph(style, tint, words);
    let (job, name) = (preview.assessment.job, night.operative(who).surname());
    let (eta, left) =
        (verdict::range(preview.arrives), whole_seconds(call.deadline.saturating_sub(night.now)));
    say(color.ink, &format_args!("{name} gets there in {eta} s. The call has {left} s left."));
    let back = preview.back.likeliest();
    let free = format_args!("Free again in {} s.", whole_seconds(back));
    match call.people() {
        Some(count) => say(color.ink, &format_args!("Gets {} out. {free}", people(count))),
        None => say(color.ink, &format_args!("Pays {}. {free}", money(job.pay))),
    }
    if let Some(partner) = preview.assessment.partner {
        let is_free = night.is_on_call(partner) || night.crew(call.id).any(|it| it == partner);
        let (partner, busy) =
            (night.operative(partner).surname(), if is_free { "" } else { ", who is busy" });
        say(color.cyan, &format_args!("Reckoned with {partner} as the other hand{busy}."));
    }
    if job.wound_pct > 0 {
        let (risk, heat) = (job.wound_pct, super::verdict::heat_range(preview.heat_change));
        say(color.red, &format_args!("Adds {heat} heat, with a {risk}% risk of a wound."));
    }
    match (night.booking(who), night.uncovered(who, back)) {
        (Some(booked), _) if booked.id == call.id => {
            say(color.cyan, &"A click cancels the booking.")
        }
        (Some(booked), _) => {
            let code = &night.template(booked).code;
            say(color.amber, &format_args!("Replaces their booking for the {code}."));
        }
        (None, Some((skill, gap))) if preview.assessment.held.is_none() => {
            let gap = whole_seconds(gap);
            say(color.amber, &format_args!("Nobody else with {skill} is free for {gap} s."));
        }
        _ => {}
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
