//! The strip under the plan: what has been heard, and the guard's two buttons.

use std::fmt::{self, Display};

use rules::content::{Entry, Footfall};
use rules::sim::museum::{Event, Latch, Round};
use ui::input::KeyAction;
use ui::{Node, Theme, Ui};

use super::view::RoundView;
use crate::hud::SIZES;
use crate::soundtrack::Side;

pub fn draw(view: RoundView, ui: &mut Ui) {
    let round = view.round;
    let has_buttons = round.locks_in_hand().is_some() || round.battery().is_some();
    if !view.settings.captions && !has_buttons {
        return;
    }
    ui.panel(Node::row().height(SIZES.museum_strip).padding(SIZES.inset_x, 0.0).gap(22.0), |ui| {
        if view.settings.captions {
            captions(view, if has_buttons { SIZES.museum_footsteps } else { 0.0 }, ui);
        } else {
            ui.spacer();
        }
        buttons(view, ui);
    });
}

/// `taken` is the width that the buttons need.
fn captions(RoundView { round, sounds, .. }: RoundView, taken: f32, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let room = (ui.size().x - SIZES.museum_footsteps - taken) / SIZES.museum_caption;
    for (age, (_, event)) in sounds.recent.iter().rev().take(room.max(1.0) as usize).enumerate() {
        let tint = match event {
            Event::Caught { .. } | Event::Locked(_) | Event::Dazzled { .. } => color.green,
            Event::Stolen { .. } | Event::BatteryFlat => color.red,
            _ => color.amber,
        };
        let (style, tint) = if age == 0 { (text.strong, tint) } else { (text.body, color.ink_dim) };
        ui.text(style, tint, caption(round, *event));
    }
    if sounds.recent.is_empty() {
        ui.text(text.aside, color.ink_dim, "Rain on the skylights.");
    }
    ui.spacer();
    if let Some((footfall, side)) = sounds.footsteps.filter(|_| room >= 1.0 || taken == 0.0) {
        let noise = match footfall {
            Footfall::Sneak => "Footsteps",
            Footfall::Clatter => "Clattering",
            Footfall::Pad => "Soft steps",
            Footfall::Rustle => "Rustling",
        };
        let place = match side {
            Side::Left => "to the west",
            Side::Middle => "close by",
            Side::Right => "to the east",
        };
        ui.text(text.strong, color.cyan, format_args!("{noise} {place}"));
    }
}

fn buttons(RoundView { round, keys, lock_id, switch_id, .. }: RoundView, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    // As tall as the strip allows, for a thumb.
    let button = |ui: &mut Ui, id, tint, label: &dyn Display| {
        let node = Node::row().height(SIZES.museum_strip - 8.0).padding(14.0, 0.0).focusable(id);
        let fill = color.card.mix(tint, 0.2 * ui.pointer.highlight(id));
        ui.group(node.fill(fill).edge(tint), |ui| ui.text(text.strong, tint, label));
    };
    if let Some(in_hand) = round.locks_in_hand() {
        let key = keys.for_action(KeyAction::Next);
        match round.way_in_reach().map(|entry| round.latch(entry)) {
            Some(Latch::Bare) if in_hand > 0 => {
                button(ui, lock_id, color.amber, &format_args!("LOCK IT [{key}]"))
            }
            Some(Latch::Locked | Latch::Forced) => {
                button(ui, lock_id, color.amber, &format_args!("TAKE THE LOCK [{key}]"))
            }
            _ => ui.text(text.body, color.ink_dim, format_args!("Locks in hand: {in_hand}")),
        }
    }
    if round.battery().is_some() {
        let verb = if round.steer.is_dark { "SWITCH ON " } else { "SWITCH OFF" };
        button(
            ui,
            switch_id,
            color.amber,
            &format_args!("{verb} [{}]", keys.for_action(KeyAction::Lights)),
        );
    }
}

fn caption(round: &Round, event: Event) -> impl Display {
    let name =
        |exhibit: usize| round.building().map(|building| building.exhibits[exhibit].name.as_str());
    fmt::from_fn(move |f| match event {
        Event::Entered { entry: Entry::Door, .. } => f.write_str("The door creaks"),
        Event::Entered { entry: Entry::Vent, .. } => f.write_str("The vent rattles"),
        Event::Entered { entry, .. } => write!(f, "Glass breaks at the {}", entry.name()),
        Event::Lifted { exhibit, .. } => {
            match (name(exhibit), Side::of_tile(round, round.exhibits[exhibit].0)) {
                (Some(name), _) => write!(f, "Lifted: {name}"),
                (None, Side::Left) => f.write_str("Something is lifted, left wing"),
                (None, Side::Middle) => f.write_str("Something is lifted, in the middle"),
                (None, Side::Right) => f.write_str("Something is lifted, right wing"),
            }
        }
        Event::Stolen { entry, .. } => write!(f, "Stolen, by the {}", entry.name()),
        Event::Caught { recovered: Some(exhibit), .. } => match name(exhibit) {
            Some(name) => write!(f, "Caught, with {name}"),
            None => f.write_str("Caught, and the exhibit is back"),
        },
        Event::Caught { recovered: None, .. } => f.write_str("Caught"),
        Event::Forcing { entry, .. } => write!(f, "A crowbar at the {}", entry.name()),
        Event::Forced { entry, .. } => write!(f, "The lock gives at the {}", entry.name()),
        Event::Locked(entry) => write!(f, "The {} is locked", entry.name()),
        Event::Unlocked(entry) => write!(f, "The {} is unlocked", entry.name()),
        Event::Unmasked { .. } => f.write_str("A statue gasps"),
        Event::Dazzled { .. } => f.write_str("Dazzled"),
        Event::BatteryFlat => f.write_str("The battery dies"),
        Event::Reserved { .. }
        | Event::SlippedIn { .. }
        | Event::Left { .. }
        | Event::Startled { .. }
        | Event::Switched { .. }
        | Event::Finished => Ok(()),
    })
}
