//! One call in the queue: in full while it waits, and in brief once covered or ended.

use glam::vec2;

use super::action::Action;
use super::entry::{LINE_GAP, Note, QueueEntry};
use super::view::DeskView;
use crate::frame::{Color, Outline};
use crate::hud::format::{countdown, in_seconds, initials, money, upper};
use crate::hud::map::{beacon_id, card_id};
use crate::hud::{SIZES, skill_tags};
use crate::input::KeyAction;
use crate::scene::markers::gauge;
use crate::sim::dispatch::{Call, Night, Outcome, RosterIndex, Timing};
use crate::sim::{Tick, seconds};
use crate::ui::{Align, Node, Theme, Ui};

/// The timer turns red with this much left.
const RUNNING_OUT: Tick = seconds(20);

fn note(night: &Night, call: &Call, note: Note, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let name = |who| night.operative(who).surname();
    match (note, night.crew(call.id).next()) {
        (Note::Barred(who), _) => {
            ui.text(text.body, color.red, format_args!("10-99: not {}", name(who)))
        }
        (Note::Booked(who), _) => match night.preview(call, who).map(|preview| preview.timing) {
            Some(Timing::InTime) => {
                ui.text(text.body, color.cyan, format_args!("{} is booked", name(who)))
            }
            Some(Timing::DependsOnTraffic) => {
                ui.text(text.body, color.amber, format_args!("{}, booked, may be late", name(who)))
            }
            _ => ui.text(text.body, color.red, format_args!("{} can't make it", name(who))),
        },
        (Note::TwoHander, Some(who)) => {
            ui.text(text.body, color.cyan, format_args!("{} needs a second", name(who)));
        }
        (Note::TwoHander, None) => ui.text(text.body, color.cyan, "Two-hander: send two"),
        (Note::Lead, _)
            if call.deadline + seconds(night.template(call).work_s) > night.setup.last_call() =>
        {
            ui.text(
                text.body,
                color.green,
                format_args!("A lead, if closed by {}", night.setup.chapter.last_call),
            );
        }
        (Note::Lead, _) => ui.text(text.body, color.green, "A lead: opens another call"),
        (Note::FollowUp, _) => ui.text(text.body, color.green, "Follows from your lead"),
        (Note::Dark, _) => ui.text(text.body, color.ink, "Blackout: STH +1, TCH −1"),
    }
}

pub fn draw(entry: &QueueEntry, view: DeskView, ui: &mut Ui) {
    let Theme { color, size, .. } = ui.theme;
    let (night, call) = (view.night, &entry.call);
    let is_waiting = entry.is_waiting(night);
    let id = view.actions.on_click(card_id(call.id), Action::Select(call.id));
    let tint = match entry.outcome {
        Some(outcome) if outcome.is_clean() => color.green,
        Some(Outcome::Closed { .. }) => color.ink,
        Some(Outcome::Lost(_)) => color.red,
        None if !is_waiting => color.cyan,
        None if call.priority => color.red,
        None if night.story(call).is_some() => color.magenta,
        None => color.amber,
    };
    let lit = ui.pointer.highlight(id).max(ui.pointer.highlight(beacon_id(call.id)));
    let alarm = if is_waiting && call.priority { 0.25 + 0.5 * view.desk.pulse(ui) } else { 0.0 };
    let (fill, edge) = if view.desk.selected == Some(call.id) {
        (color.card.mix(color.amber, 0.1), color.amber)
    } else {
        (
            color.card.mix(tint, 0.06 * lit + 0.06 * alarm),
            color.line.mix(tint, alarm.max(0.6 * lit)),
        )
    };
    let card = Node::row()
        .across(Align::Stretch)
        .height((entry.height.round() - size.gap).max(entry.card_height(night)))
        .offset(vec2(-SIZES.queue * left_to_slide(entry, ui).powi(3), 0.0))
        .fill(fill)
        .edge(edge);
    ui.group(if is_waiting { card.focusable(id) } else { card.clickable(id) }, |ui| {
        ui.add(Node::row().width(3.0).fill(tint));
        ui.group(Node::column().grow(), |ui| {
            let body = Node::column().grow().padding(size.padding, 0.0).along(Align::Center);
            ui.group(body.gap(LINE_GAP), |ui| {
                if is_waiting {
                    in_full(entry, tint, view, ui);
                } else {
                    in_brief(night, entry, tint, ui);
                }
            });
            if entry.outcome.is_none() {
                ui.bar(Node::row().height(2.0), gauge(night, call), tint);
            }
        });
    });
}

/// Falls from 1 to 0 as a new card comes in.
fn left_to_slide(entry: &QueueEntry, ui: &Ui) -> f32 {
    if ui.is_still || entry.outcome.is_some() {
        return 0.0;
    }
    (1.0 - in_seconds(entry.age) / ui.theme.seconds.slide).max(0.0)
}

fn in_full(entry: &QueueEntry, tint: Color, view: DeskView, ui: &mut Ui) {
    let (night, call) = (view.night, &entry.call);
    let Theme { color, text, .. } = ui.theme;
    let template = night.template(call);
    let left = call.deadline.saturating_sub(night.now);
    ui.group(Node::row().gap(6.0), |ui| {
        ui.text(text.strong, tint, &template.code);
        if call.priority {
            ui.glyph(Outline::Diamond, 10.0, tint);
            ui.text(text.strong, tint, "PRIORITY");
        }
        if let Some(story) = night.story(call) {
            ui.text(text.strong, tint, upper(&story.caller));
        }
        ui.spacer();
        ui.text(
            text.strong,
            if left <= RUNNING_OUT { color.red } else { color.ink },
            countdown(left),
        );
    });
    ui.group(Node::spread(), |ui| {
        ui.text(text.name, color.ink, night.title(call));
        if let Some(key) = entry.key {
            ui.keycap(color.ink_dim, view.keys.for_action(KeyAction::PickCall(key)));
        }
    });
    ui.group(Node::spread(), |ui| {
        ui.text(text.body, color.ink_dim, &night.place(call).name);
        ui.text(text.body, color.ink_dim, money(template.pay));
    });
    ui.space(2.0);
    skill_tags(night, call, ui, view.settings);
    for line in entry.notes(night) {
        note(night, call, line, ui);
    }
}

/// One line: the roster and the map say the rest.
fn in_brief(night: &Night, entry: &QueueEntry, tint: Color, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let call = &entry.call;
    let is_late =
        |who: RosterIndex| night.duties[who].span().is_some_and(|(_, ends)| ends > call.deadline);
    ui.group(Node::row().gap(5.0), |ui| {
        ui.text(text.strong, tint, &night.template(call).code);
        ui.text(text.aside, color.ink, night.title(call));
        ui.spacer();
        match entry.outcome {
            Some(Outcome::Closed { pay, .. }) => ui.text(text.strong, tint, money(pay)),
            Some(Outcome::Lost(_)) => ui.text(text.strong, tint, "LOST"),
            None if night.work_span(call.id).is_none() && night.crew(call.id).any(is_late) => {
                ui.text(text.strong, color.red, "LATE");
            }
            None => {
                for who in night.crew(call.id) {
                    ui.text(text.body, tint, initials(night.operative(who)));
                }
            }
        }
    });
}
