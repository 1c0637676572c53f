//! Time and score above the plan, captions below it, and a plate at each way in.

use std::fmt::{self, Display};

use frame::{Camera, Layer, Outline, Rect};
use glam::{Vec2, vec2};
use rules::content::Entry;
use rules::sim::museum::{Event, Point, Round, TILE};
use rules::sim::{Tick, seconds};
use ui::{Align, Node, Theme, Ui, WidgetId};

use crate::hud::SIZES;
use crate::hud::format::{countdown, in_seconds, number};
use crate::hud::page::captioned;
use crate::scene::museum::world_from_point;
use crate::settings::Settings;
use crate::soundtrack::{MuseumSounds, Side};

/// Seconds that points hang over a catch.
const CHEER_S: f32 = 1.5;

/// What a round's panels are drawn from.
#[derive(Clone, Copy)]
pub struct RoundView<'a> {
    pub round: &'a Round,
    pub sounds: &'a MuseumSounds,
    /// The round's clock, run on past its end.
    pub time_shown: Tick,
    pub camera: &'a Camera,
    pub settings: &'a Settings,
    /// The best score so far.
    pub best: Option<i64>,
    pub pause_id: WidgetId,
}

/// The part of the window that the plan is fitted into.
pub fn plan_area(ui: &Ui) -> Rect {
    let margin = ui.theme.size.margin;
    Rect { min: vec2(0.0, SIZES.top_bar + margin), max: ui.size() - Vec2::Y * SIZES.museum_strip }
        .shrunk(margin)
}

pub fn draw(view: RoundView, ui: &mut Ui) {
    let margin = ui.theme.size.margin;
    for entry in Entry::ALL {
        way_in(view, entry, ui);
    }
    for &(when, event) in &view.sounds.recent {
        if let Event::Caught { at, .. } = event {
            cheer(view.round, at, in_seconds(view.time_shown - when) / CHEER_S, ui, view.camera);
        }
    }
    let window = Node::column().size(ui.size()).padding(margin, margin);
    ui.group(window.along(Align::Spread), |ui| {
        top_bar(view, ui);
        if view.settings.captions {
            captions(view, ui);
        }
    });
}

fn top_bar(RoundView { round, settings, best, pause_id, .. }: RoundView, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    ui.panel(Node::row().height(SIZES.top_bar).padding(SIZES.inset_x, 0.0).gap(28.0), |ui| {
        if !ui.is_narrow() {
            ui.text(text.title, color.ink, "The Museum");
        }
        ui.group(Node::column().grow().gap(2.0), |ui| {
            match settings.museum_speed_pct {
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
        if let Some(best) = best.filter(|_| !ui.is_narrow()) {
            captioned(ui, "BEST", |ui| ui.text(text.figure, color.ink_dim, number(best)));
        }
        ui.small_button(pause_id, color.ink_dim, "PAUSE");
    });
}

fn captions(RoundView { round, sounds, .. }: RoundView, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let room = ((ui.size().x - SIZES.museum_footsteps) / SIZES.museum_caption).max(1.0) as usize;
    ui.panel(Node::row().height(SIZES.museum_strip).padding(SIZES.inset_x, 0.0).gap(26.0), |ui| {
        for (age, (_, event)) in sounds.recent.iter().rev().take(room).enumerate() {
            let tint = match event {
                Event::Caught { .. } => color.green,
                Event::Stolen { .. } => color.red,
                _ => color.amber,
            };
            let (style, tint) =
                if age == 0 { (text.strong, tint) } else { (text.body, color.ink_dim) };
            ui.text(style, tint, caption(round, *event));
        }
        if sounds.recent.is_empty() {
            ui.text(text.aside, color.ink_dim, "Rain on the skylights.");
        }
        ui.spacer();
        if let Some(side) = sounds.footsteps {
            let place = match side {
                Side::Left => "to your left",
                Side::Middle => "close by",
                Side::Right => "to your right",
            };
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
            f.write_str(match Side::of_tile(round, round.exhibits[exhibit].0) {
                Side::Left => "Something is lifted, left wing",
                Side::Middle => "Something is lifted, in the middle",
                Side::Right => "Something is lifted, right wing",
            })
        }
        Event::Stolen { entry, .. } => write!(f, "Stolen, by the {}", entry.name()),
        Event::Caught { recovered: Some(_), .. } => f.write_str("Caught, and the exhibit is back"),
        Event::Caught { recovered: None, .. } => f.write_str("Caught"),
        Event::Reserved { .. } | Event::Finished => Ok(()),
    })
}

/// It lights up for as long as a noise from there is captioned.
fn way_in(RoundView { round, sounds, camera, .. }: RoundView, entry: Entry, ui: &mut Ui) {
    let Theme { color, text, .. } = ui.theme;
    let tint = sounds.recent.iter().rev().find_map(|(_, event)| match *event {
        Event::Entered { entry: by, .. } if by == entry => Some(color.amber),
        Event::Stolen { entry: by, .. } if by == entry => Some(color.red),
        _ => None,
    });
    let plan = round.plan();
    // A side window's grows outwards, so that large text covers no floor.
    let (shift, pivot) = match entry {
        Entry::Top => (Point(0, -TILE * 13 / 10), 0.5),
        Entry::Door => (Point(0, TILE * 8 / 10), 0.5),
        Entry::Vent => (Point(0, -TILE * 14 / 10), 0.5),
        Entry::Left => (Point(TILE / 2, -TILE * 14 / 10), 1.0),
        Entry::Right => (Point(-TILE / 2, -TILE * 14 / 10), 0.0),
    };
    let at = camera.project(world_from_point(plan, Point::center(plan.entry(entry)) + shift));
    let name = match entry {
        Entry::Top | Entry::Left | Entry::Right => "WINDOW",
        Entry::Door => "DOOR",
        Entry::Vent => "VENT",
    };
    let (fill, ink) =
        tint.map_or((color.night.faded(0.7), color.ink_dim), |tint| (tint, color.night));
    // The vent's stands in the way of the light, so it shows only until the first robber comes.
    if tint.is_some() || entry != Entry::Vent || round.now < seconds(round.rules().first_s) {
        let area = plan_area(ui);
        let window = Rect { min: area.min - 8.0, max: area.max + Vec2::X * 8.0 };
        let plate = pinned(at).pivot(pivot, 0.5).confined(window).padding(8.0, 1.0);
        ui.group(plate.outline(Outline::Round).fill(fill), |ui| {
            ui.text(if tint.is_some() { text.strong } else { text.body }, ink, name);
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
