//! Time and score above the plan, captions below it, and a plate at each way in.

use std::fmt::{self, Display};

use glam::{Vec2, vec2};

use super::Watch;
use super::noises::{self, Side};
use crate::content::Entry;
use crate::frame::{Camera, Layer, Outline, Rect};
use crate::scene::museum::world_from_point;
use crate::screens::format::{countdown, in_seconds, number, upper};
use crate::screens::page::captioned;
use crate::screens::{Control, Node, Ui, World};
use crate::sim::museum::{Event, Point, Round, TILE};
use crate::sim::seconds;
use crate::ui::{Align, Theme};

/// The height of the captions' panel.
pub const STRIP: f32 = 44.0;
/// Seconds that points hang over a catch.
const CHEER_S: f32 = 1.5;

pub fn draw(watch: &Watch, ui: &mut Ui, camera: &Camera, world: &World) {
    let size = &ui.theme.size;
    Entry::ALL.into_iter().for_each(|entry| way_in(watch, entry, ui, camera));
    for &(when, event) in &watch.noises.recent {
        if let Event::Caught { at, .. } = event {
            cheer(
                &watch.round,
                at,
                in_seconds(watch.round.now + watch.ended_for - when) / CHEER_S,
                ui,
                camera,
            );
        }
    }
    let window = Node::column().size(ui.size()).padding(size.margin, size.margin);
    ui.group(window.along(Align::Spread), |ui| {
        top_bar(&watch.round, ui, world);
        if world.settings.captions {
            captions(watch, ui);
        }
    });
}

fn top_bar(round: &Round, ui: &mut Ui, world: &World) {
    let Theme { color, text, size, .. } = ui.theme;
    ui.panel(Node::row().height(size.top_bar).padding(26.0, 0.0).gap(28.0), |ui| {
        if !ui.is_narrow() {
            ui.text(text.title, color.ink, "The Museum");
        }
        ui.group(Node::column().grow().gap(2.0), |ui| {
            match world.settings.speed_pct {
                100 => ui.text(text.header, color.ink_dim, "UNTIL RELIEF"),
                speed => ui.text(
                    text.header,
                    color.cyan,
                    format_args!("SPEED ×{}", speed as f32 / 100.0),
                ),
            }
            ui.group(Node::row().gap(12.0), |ui| {
                let tint = if round.left() <= seconds(15) { color.amber } else { color.ink };
                ui.text(text.figure, tint, countdown(round.left()));
                let share = round.left() as f32 / seconds(round.rules().round_s) as f32;
                ui.bar(Node::row().grow().height(2.0), share, color.cyan);
            });
        });
        captioned(ui, "EXHIBITS", |ui| {
            let tint = if round.stolen() > 0 { color.red } else { color.ink };
            ui.text(text.figure, tint, format_args!("{}/{}", round.kept(), round.exhibits.len()));
        });
        captioned(ui, "CAUGHT", |ui| ui.text(text.figure, color.ink, round.caught));
        captioned(ui, "SCORE", |ui| {
            ui.text(text.figure, color.amber, number(round.score().into()))
        });
        if let Some(best) = world.records.museum.first().filter(|_| !ui.is_narrow()) {
            captioned(ui, "BEST", |ui| ui.text(text.figure, color.ink_dim, number(best.score)));
        }
        ui.small_button(Control::Pause, color.ink_dim, "PAUSE");
    });
}

fn captions(watch: &Watch, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let room = ((ui.size().x - 240.0) / 280.0).max(1.0) as usize;
    ui.panel(Node::row().height(STRIP).padding(26.0, 0.0).gap(26.0), |ui| {
        for (age, (_, event)) in watch.noises.recent.iter().rev().take(room).enumerate() {
            let tint = match event {
                Event::Caught { .. } => color.green,
                Event::Stolen { .. } => color.red,
                _ => color.amber,
            };
            let (style, tint) =
                if age == 0 { (text.strong, tint) } else { (text.body, color.ink_dim) };
            ui.text(style, tint, caption(&watch.round, *event));
        }
        if watch.noises.recent.is_empty() {
            ui.text(text.aside, color.ink_dim, "Rain on the skylights.");
        }
        ui.spacer();
        if let Some(side) = watch.noises.footsteps {
            let place = ["to your left", "close by", "to your right"][side as usize];
            ui.text(text.strong, color.cyan, format_args!("Footsteps {place}"));
        }
    });
}

fn caption(round: &Round, event: Event) -> impl Display {
    fmt::from_fn(move |f| match event {
        Event::Entered { entry: Entry::Door, .. } => f.write_str("The door creaks"),
        Event::Entered { entry: Entry::Vent, .. } => f.write_str("The vent rattles"),
        Event::Entered { entry, .. } => write!(f, "Glass breaks at the {}", entry.name()),
        Event::Lifted { exhibit, .. } => {
            f.write_str(match noises::side(round, round.exhibits[exhibit].0) {
                Side::Left => "Something is lifted, left wing",
                Side::Middle => "Something is lifted, in the middle",
                Side::Right => "Something is lifted, right wing",
            })
        }
        Event::Stolen { entry, .. } => write!(f, "Stolen, by the {}", entry.name()),
        Event::Caught { recovered: Some(_), .. } => f.write_str("Caught, and the exhibit is back"),
        _ => f.write_str("Caught"),
    })
}

/// It lights up for as long as a noise from there is captioned.
fn way_in(watch: &Watch, entry: Entry, ui: &mut Ui, camera: &Camera) {
    let Theme { color, text, .. } = ui.theme;
    let tint = watch.noises.recent.iter().rev().find_map(|(_, event)| match *event {
        Event::Entered { entry: by, .. } if by == entry => Some(color.amber),
        Event::Stolen { entry: by, .. } if by == entry => Some(color.red),
        _ => None,
    });
    let plan = watch.round.plan();
    // A side window's grows outwards, so that large text covers no floor.
    let (shift, pivot) = match entry {
        Entry::Top => (Point(0, -TILE * 13 / 10), 0.5),
        Entry::Door => (Point(0, TILE * 8 / 10), 0.5),
        Entry::Vent => (Point(0, -TILE * 14 / 10), 0.5),
        Entry::Left => (Point(TILE / 2, -TILE * 14 / 10), 1.0),
        Entry::Right => (Point(-TILE / 2, -TILE * 14 / 10), 0.0),
    };
    let at = camera.project(world_from_point(plan, Point::center(plan.entry(entry)) + shift));
    let name = entry.name().rsplit(' ').next().unwrap_or_default();
    let (fill, ink) =
        tint.map_or((color.night.faded(0.7), color.ink_dim), |tint| (tint, color.night));
    // The vent's stands in the way of the light, so it shows only until the first robber comes.
    if tint.is_some()
        || entry != Entry::Vent
        || watch.round.now < seconds(watch.round.rules().first_s)
    {
        let stage = super::stage(ui);
        let window = Rect { min: stage.min - 8.0, max: stage.max + Vec2::X * 8.0 };
        let plate = pinned(at).pivot(pivot, 0.5).confined(window).padding(8.0, 1.0);
        ui.group(plate.outline(Outline::Round).fill(fill), |ui| {
            ui.text(if tint.is_some() { text.strong } else { text.body }, ink, upper(name));
        });
    }
}

fn cheer(round: &Round, at: Point, age: f32, ui: &mut Ui, camera: &Camera) {
    let Theme { color, text, .. } = ui.theme;
    let at =
        camera.project(world_from_point(round.plan(), at)) - vec2(0.0, 30.0 * age.min(1.0).sqrt());
    let plate = pinned(at.round())
        .padding(8.0, 1.0)
        .outline(Outline::Round)
        .opacity((3.0 - 3.0 * age).clamp(0.0, 1.0));
    let points = round.rules().catch_points;
    if age < 1.0 {
        ui.group(plate.fill(color.green), |ui| {
            ui.text(text.figure, color.night, format_args!("+{points}"))
        });
    }
}

fn pinned(at: Vec2) -> Node {
    Node::row().at(at).pivot(0.5, 0.5).yielding().layer(Layer::Map)
}
