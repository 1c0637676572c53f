//! The city between the panels, and all that lies on it.

use frame::{Rect, Scene};
use glam::{Vec2, vec2};
use rules::content::{District, MAX_HEAT, Occasion};
use rules::sim::dispatch::{Band, RosterIndex};
use rules::sim::seconds;
use ui::Ui;

use super::action::Action;
use super::moments::Wave;
use super::view::DeskView;
use super::view_of_the_city::{self, Frames};
use super::{house_bar, particulars, room, stamps};
use crate::hud::format::in_seconds;
use crate::hud::{SIZES, map, small_map};
use crate::scene::markers::Map;
use crate::scene::{SceneBuilder, police, wave, weather};

/// The camera leaves this much round the grid for beacons, which small pins do not need.
const BEACONS_ROOM: Rect = Rect { min: vec2(16.0, 40.0), max: vec2(16.0, 10.0) };

pub fn draw(view: DeskView, ui: &mut Ui, scene: &mut SceneBuilder) {
    let DeskView { night, desk, .. } = view;
    let area = room::for_the_map(ui);
    let has_beacons = area.size().x >= SIZES.room_for_beacons;
    let roomier = Rect { min: area.min - BEACONS_ROOM.min, max: area.max + BEACONS_ROOM.max };
    let frames = Frames { map: if has_beacons { area } else { roomier }, breach: area };
    if !view_of_the_city::show(night, frames, desk.rig.slide, scene) {
        return;
    }
    police::draw(scene.scene, night.band(), scene.seconds, scene.is_still);
    let hour = 19.0 + night.now as f32 / seconds(night.setup.chapter.hour_s) as f32;
    let scene = &mut *scene.scene;
    scene.mood = desk.pulses.mood(night.heat as f32 / MAX_HEAT as f32, hour);

    let palette = ui.scene_theme.color;
    let map = Map { night, camera: scene.camera, palette, selected: desk.call() };
    let clear_of_captions = Rect {
        min: area.min + Vec2::Y * house_bar::height(night),
        max: area.max - Vec2::Y * SIZES.caption,
    };
    borders(view, ui, scene);
    answer(view, ui, scene);
    stamps::draw(view, &map, clear_of_captions, ui, scene);
    if has_beacons {
        let selected = map::Selected { call: desk.call(), operative: desk.operative() };
        map::draw(night, selected, |call| view.key_of(call), ui, scene);
    } else {
        small_map::draw(&map, |call| view.key_of(call), ui, scene);
    }
    if !room::is_cramped(ui) {
        particulars::draw(view, &map, clear_of_captions, ui);
    }
}

pub fn bind_the_markers(DeskView { night, actions, .. }: DeskView) {
    for call in &night.open {
        actions.on_click(map::beacon_id(call.id), Action::ChooseCall(call.id));
    }
    for who in night.everyone() {
        actions.on_click(map::dot_id(who), Action::ChooseOperative(who));
    }
}

/// While a habit or a card that depends on them could bear on the next order.
fn borders(view: DeskView, ui: &Ui, scene: &mut Scene) {
    let night = view.night;
    let minds_them = |who: RosterIndex| {
        let of_the_house = night.setup.clauses().map(|(_, clause)| &clause.when);
        let own = night.setup.kit(who).habits.iter().map(|habit| &habit.when);
        own.chain(of_the_house).any(Occasion::depends_on_the_district)
    };
    let call = view.selected_call().filter(|_| night.everyone().any(minds_them));
    let person = view.operative_pointed_at(ui).or(view.desk.operative());
    if call.is_none() && !person.is_some_and(minds_them) {
        return;
    }
    let color = scene.palette.ink;
    for district in District::ALL {
        if call.is_some_and(|call| night.district(call) == district) {
            weather::border(scene, district, color.faded(0.7), 1.6);
        } else {
            weather::border(scene, district, color.faded(0.28), 1.0);
        }
    }
}

fn answer(view: DeskView, ui: &Ui, scene: &mut Scene) {
    let Some((kind, age)) = view.desk.moments.wave else { return };
    let progress = in_seconds(age) / ui.theme.seconds.wave;
    let palette = scene.palette;
    let (color, is_closing_in) = match kind {
        Wave::TargetMade => (palette.amber, false),
        Wave::Cooler => (palette.green, false),
        Wave::Hotter(Band::Watched) => (palette.sodium, true),
        Wave::Hotter(_) => (palette.red, true),
    };
    if progress < 1.0 {
        wave::draw(scene, color, (!ui.is_still).then_some(progress), is_closing_in);
    }
}
