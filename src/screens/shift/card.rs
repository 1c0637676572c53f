//! One call in the queue: in full while it waits, and in brief once covered or ended.

use glam::vec2;

use super::queue::Slot;
use super::{Shift, pulse};
use crate::frame::{Color, Key, Outline};
use crate::scene::markers::gauge;
use crate::screens::format::{countdown, initials, money, upper};
use crate::screens::{Control, Node, Ui, World};
use crate::sim::dispatch::{Call, Night, Origin, Outcome, RosterIndex, Timing};
use crate::sim::{Tick, seconds};
use crate::ui::{Align, Theme};

/// The timer turns red with this much left.
const RUNNING_OUT: Tick = seconds(20);

pub fn is_waiting(night: &Night, slot: &Slot) -> bool {
    slot.outcome.is_none() && !night.is_covered(&slot.call)
}

pub fn height(night: &Night, slot: &Slot) -> f32 {
    let Theme { size, text, .. } = Theme::built_in();
    if is_waiting(night, slot) {
        size.card + notes(night, &slot.call).count() as f32 * (text.body.line + 1.0)
    } else {
        size.card_covered
    }
}

/// Whatever else the player must know before choosing, a line each.
#[derive(Clone, Copy)]
enum Note {
    Barred(RosterIndex),
    Booked(RosterIndex),
    TwoHander,
    Lead,
    FollowUp,
    Dark,
}

fn notes(night: &Night, call: &Call) -> impl Iterator<Item = Note> {
    let template = night.template(call);
    [
        template.two_hander.then_some(Note::TwoHander),
        template.leads_to.as_ref().map(|_| Note::Lead),
        matches!(call.origin, Origin::FollowUp { .. }).then_some(Note::FollowUp),
        night.is_dark(night.place(call).at).then_some(Note::Dark),
        call.barred.map(Note::Barred),
    ]
    .into_iter()
    .flatten()
    .chain(night.booked(call.id).map(Note::Booked))
}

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

/// `room` is the height that the queue has for it just now. `arriving` falls from 1 as it slides in.
pub fn draw(shift: &Shift, slot: &Slot, room: f32, arriving: f32, ui: &mut Ui, world: &World) {
    let Theme { color, size, .. } = ui.theme;
    let (night, call) = (&shift.night, &slot.call);
    let (control, waiting) = (Control::Card(call.id), is_waiting(night, slot));
    let tint = match slot.outcome {
        Some(outcome) if outcome.is_clean() => color.green,
        Some(Outcome::Closed { .. }) => color.ink,
        Some(Outcome::Lost(_)) => color.red,
        None if !waiting => color.cyan,
        None if call.priority => color.red,
        None if night.story(call).is_some() => color.magenta,
        None => color.amber,
    };
    let lit = ui.pointer.highlight(control).max(ui.pointer.highlight(Control::Beacon(call.id)));
    let alarm = if waiting && call.priority { 0.25 + 0.5 * pulse(ui, shift.clock) } else { 0.0 };
    let (fill, edge) = if shift.selected == Some(call.id) {
        (color.card.mix(color.amber, 0.1), color.amber)
    } else {
        (
            color.card.mix(tint, 0.06 * lit + 0.06 * alarm),
            color.line.mix(tint, alarm.max(0.6 * lit)),
        )
    };
    let card = Node::row().across(Align::Stretch).height(room.max(height(night, slot)));
    let card = card.offset(vec2(-size.queue * arriving.powi(3), 0.0));
    ui.group(
        if waiting { card.focusable(control) } else { card.control(control) }.fill(fill).edge(edge),
        |ui| {
            ui.add(Node::row().width(3.0).fill(tint));
            ui.group(Node::column().grow(), |ui| {
                let body = Node::column().grow().padding(size.padding, 0.0).along(Align::Center);
                ui.group(body.gap(1.0), |ui| {
                    if waiting {
                        in_full(night, slot, tint, ui, world)
                    } else {
                        in_brief(night, slot, tint, ui)
                    }
                });
                if slot.outcome.is_none() {
                    ui.bar(Node::row().height(2.0), gauge(night, call), tint);
                }
            });
        },
    );
}

fn in_full(night: &Night, Slot { call, key, .. }: &Slot, tint: Color, ui: &mut Ui, world: &World) {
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
        key.iter().for_each(|&key| ui.keycap(color.ink_dim, world.key_for(Key::Pick(key))));
    });
    ui.group(Node::spread(), |ui| {
        ui.text(text.body, color.ink_dim, &night.place(call).name);
        ui.text(text.body, color.ink_dim, money(template.pay));
    });
    ui.space(2.0);
    tags(night, call, ui, world);
    notes(night, call).for_each(|it| note(night, call, it, ui));
}

pub fn tags(night: &Night, call: &Call, ui: &mut Ui, world: &World) {
    let (color, template) = (ui.theme.color, night.template(call));
    ui.group(Node::row().gap(4.0), |ui| {
        for skill in &template.required {
            ui.tag(color.amber, format_args!("{skill} REQ"));
        }
        for skill in template.bonus.iter().filter(|_| !world.settings.expert) {
            ui.tag(color.ink_dim, format_args!("{skill} +"));
        }
    });
}

/// One line: the roster and the map say the rest.
fn in_brief(night: &Night, slot: &Slot, tint: Color, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let call = &slot.call;
    let is_late =
        |who: RosterIndex| night.duties[who].span().is_some_and(|(_, ends)| ends > call.deadline);
    ui.group(Node::row().gap(5.0), |ui| {
        ui.text(text.strong, tint, &night.template(call).code);
        ui.text(text.aside, color.ink, night.title(call));
        ui.spacer();
        match slot.outcome {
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
