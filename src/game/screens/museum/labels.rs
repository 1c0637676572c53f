//! What lies on the plan: a plate at each way in, values, ripples, and the news of a catch or a theft.

use std::fmt::{self, Display};

use frame::{Color, Layer, Outline, Rect};
use glam::{Vec2, vec2};
use rules::content::{Entry, Footfall, Tile};
use rules::sim::museum::{Event, Fate, Latch, Point, TILE};
use ui::{Node, Theme, Ui};

use super::view::{RoundView, plan_area};
use crate::hud::format::{in_seconds, whole_seconds};
use crate::scene::museum::world_from_point;
use crate::soundtrack::RIPPLE;

/// Seconds that news hangs over its place.
const NEWS_S: f32 = 1.8;

pub fn draw(view: RoundView, ui: &mut Ui) {
    for &(when, footfall, at) in &view.sounds.ripples {
        ripple(view, footfall, at, (view.time_shown - when) as f32 / RIPPLE as f32, ui);
    }
    for &(when, event) in view.sounds.recent.iter().rev() {
        news(view, event, in_seconds(view.time_shown - when) / NEWS_S, ui);
    }
    for entry in Entry::ALL {
        way_in(view, entry, ui);
    }
    if view.round.building().is_some() {
        values(view, ui);
    }
    battery(view, ui);
}

fn place(view: RoundView, point: Point) -> Vec2 {
    view.camera.project(world_from_point(view.round.plan(), point))
}

fn pinned(at: Vec2, ui: &Ui) -> Node {
    let area = plan_area(ui);
    let window = Rect { min: area.min - 8.0, max: area.max + Vec2::X * 8.0 };
    Node::row().at(at.round()).pivot(0.5, 0.5).confined(window).yielding().layer(Layer::Map)
}

/// `age` is from 0 to 1.
fn ripple(view: RoundView, footfall: Footfall, at: Point, age: f32, ui: &mut Ui) {
    let color = ui.theme.color;
    let (tint, tiles) = match footfall {
        Footfall::Sneak => (color.cyan, 1.3),
        Footfall::Clatter => (color.amber, 2.2),
        Footfall::Pad => (color.magenta, 0.9),
        Footfall::Rustle => (color.ink, 1.1),
    };
    let tile = place(view, Point(TILE, 0)).x - place(view, Point(0, 0)).x;
    let grown = if ui.is_still { 0.7 } else { 0.3 + 0.7 * age };
    let size = (vec2(1.0, 0.7) * tile * tiles * grown).round();
    let ring =
        Node::row().at(place(view, at + Point(0, TILE / 5)).round()).pivot(0.5, 0.5).size(size);
    let strength = (1.0 - age).max(0.0);
    ui.add(
        ring.outline(Outline::Round)
            .edge(tint.faded(strength))
            .fill(tint.faded(0.14 * strength))
            .layer(Layer::Map),
    );
}

/// `age` is from 0 to 1.
fn news(view: RoundView, event: Event, age: f32, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let round = view.round;
    if age >= 1.0 {
        return;
    }
    let mut chip = |at: Point, tint: Color, label: &dyn Display| {
        let lift = if ui.is_still { 50.0 } else { 30.0 + 30.0 * age.sqrt() };
        let plate =
            pinned(place(view, at) - Vec2::Y * lift, ui).padding(8.0, 1.0).outline(Outline::Round);
        ui.group(plate.opacity((3.0 - 3.0 * age).min(1.0)).fill(tint), |ui| {
            ui.text(text.figure, color.night, label)
        });
    };
    match event {
        Event::Caught { at, points, recovered, .. } => {
            chip(at, color.green, &format_args!("+{points}"));
            if let Some(exhibit) = recovered {
                chip(
                    Point::center(round.exhibits[exhibit].0) + Point(0, TILE),
                    color.cyan,
                    &"BACK",
                );
            }
        }
        Event::Stolen { exhibit, entry, .. } => {
            let at = Point::center(round.way(entry)) + Point(0, TILE);
            chip(at, color.red, &format_args!("−{}", round.value_of(exhibit)))
        }
        _ => {}
    }
}

/// It lights up for as long as a noise from there is captioned.
fn way_in(view: RoundView, entry: Entry, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let RoundView { round, sounds, .. } = view;
    let forcing = round
        .robbers
        .iter()
        .find(|it| it.entry == entry && it.forcing() > 0)
        .map(|it| it.forcing());
    let noise = sounds.recent.iter().rev().find_map(|(_, event)| match *event {
        Event::Entered { entry: by, .. } | Event::Forced { entry: by, .. } if by == entry => {
            Some(color.amber)
        }
        Event::Stolen { entry: by, .. } if by == entry => Some(color.red),
        _ => None,
    });
    let tint = forcing.map(|_| color.sodium).or(noise);
    // A side window's grows outwards, so that large text covers no floor.
    let (name, shift, pivot) = match entry {
        Entry::Top => ("WINDOW", Point(0, -TILE * 13 / 10), 0.5),
        Entry::Door => ("DOOR", Point(0, TILE * 8 / 10), 0.5),
        Entry::Vent => ("VENT", Point(0, -TILE * 14 / 10), 0.5),
        Entry::Left => ("WINDOW", Point(TILE / 2, -TILE * 14 / 10), 1.0),
        Entry::Right => ("WINDOW", Point(-TILE / 2, -TILE * 14 / 10), 0.0),
    };
    let latch = round.latch(entry);
    let label = fmt::from_fn(|f| match (forcing, latch) {
        (Some(left), _) => write!(f, "FORCING {}", whole_seconds(left)),
        (None, Latch::Locked) => f.write_str("LOCKED"),
        (None, Latch::Forced) => f.write_str("FORCED"),
        (None, Latch::Bare) => f.write_str(name),
    });
    let (fill, ink) = match (tint, latch) {
        (Some(tint), _) => (tint, color.night),
        (None, Latch::Locked) => (color.green, color.night),
        (None, Latch::Forced) => (color.night, color.red),
        (None, Latch::Bare) => (color.night.faded(0.7), color.ink_dim),
    };
    // The museum's vent is in the way of the light, so its plate shows only until the first robber comes.
    let is_early = in_seconds(round.now) < round.rules().first_s as f32;
    if tint.is_some() || entry != Entry::Vent || is_early || round.building().is_some() {
        let plate =
            pinned(place(view, Point::center(round.way(entry)) + shift), ui).pivot(pivot, 0.5);
        ui.group(plate.padding(8.0, 1.0).outline(Outline::Round).fill(fill), |ui| {
            ui.text(if tint.is_some() { text.strong } else { text.body }, ink, label);
        });
    }
}

/// The guard has heard whatever has been lifted, so these tell nothing that the captions have not.
fn values(view: RoundView, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let round = view.round;
    let dearest = (0..round.exhibits.len()).map(|it| round.value_of(it)).max();
    for (exhibit, &(tile, fate)) in round.exhibits.iter().enumerate() {
        let value = round.value_of(exhibit);
        let is_the_prize = Some(value) == dearest;
        let (fill, ink) = match fate {
            Fate::Stolen => continue,
            Fate::Carried(_) => (color.red, color.night),
            _ if is_the_prize => (color.amber, color.night),
            _ => (color.night.faded(0.75), color.amber),
        };
        let below = Point::center(tile) + Point(0, TILE * 11 / 10);
        let is_blocked =
            round.plan().is_wall(Tile(tile.0, tile.1 + 1)) || (below - round.guard).length() < TILE;
        let at = if is_blocked { Point::center(tile) - Point(0, TILE * 11 / 10) } else { below };
        let tag = pinned(place(view, at), ui);
        ui.group(tag.padding(5.0, 0.0).gap(4.0).outline(Outline::Round).fill(fill), |ui| {
            if is_the_prize {
                ui.glyph(Outline::Diamond, 9.0, ink);
            }
            ui.text(text.strong, ink, value);
        });
    }
}

/// Under the guard, where the eye is.
fn battery(view: RoundView, ui: &mut Ui) {
    let (round, color) = (view.round, ui.theme.color);
    if round.battery().is_some() {
        let at = place(view, round.guard + Point(0, TILE * 12 / 10)).round();
        let bar = Node::row().at(at).pivot(0.5, 0.5).size(vec2(44.0, 5.0)).layer(Layer::Map);
        ui.bar(
            bar,
            round.charge() as f32 / 1_000.0,
            if round.is_battery_flat() { color.red } else { color.amber },
        );
    }
}
