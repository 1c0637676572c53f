//! The shot of the city behind the desk: now, and as it is about to be.

use frame::Rect;
use glam::Vec2;
use rules::content::District;
use rules::sim::dispatch::Night;
use rules::sim::{Tick, seconds};

use crate::hud::format::in_seconds;
use crate::scene::{Look, SceneBuilder, Shot, weather};

/// How far dawn has come up when the last cases close.
const FIRST_LIGHT: f32 = 0.4;
/// How long after the last call that is.
const FIRST_LIGHT_S: f32 = 50.0;
/// Enough for the renderer's forty frames of preparing, at three times the speed and a cap of 30.
const NOTICE: Tick = seconds(5);
const LOOK_AHEAD_STEP: usize = 15;

/// Where the map goes, and where the sea wall does when it has its moment.
#[derive(Clone, Copy)]
pub struct Frames {
    pub map: Rect,
    pub breach: Rect,
}

/// From 0 at night to 1 at sunrise.
pub fn dawn(night: &Night) -> f32 {
    let since_last_call = in_seconds(night.now.saturating_sub(night.setup.last_call()));
    FIRST_LIGHT * (since_last_call / FIRST_LIGHT_S).min(1.0)
}

/// True if it is the map that is shown.
pub fn show(night: &Night, frames: Frames, slide: Vec2, scene: &mut SceneBuilder) -> bool {
    let shot_at = |tick: Tick, dark| match night.setup.wall_goes() {
        Some(wall_goes) if tick >= wall_goes => weather::breach(frames.breach),
        _ => Shot {
            frame: frames.map,
            slide,
            dawn: dawn(night),
            focus: None,
            look: Look::of_the_map(dark),
            is_stormy: night.setup.chapter.floods.is_some(),
        },
    };
    let shot = shot_at(night.now, night.dark_district());
    scene.show_city(shot);

    let blackouts = District::ALL.into_iter().filter(|_| night.setup.chapter.blackouts.is_some());
    let breach = night.setup.wall_goes().map(|_| weather::breach(frames.breach).look);
    scene.city.build_ahead(blackouts.map(|it| Look::of_the_map(Some(it))).chain(breach));
    for tick in (night.now..=night.now + NOTICE).step_by(LOOK_AHEAD_STEP).skip(1) {
        let later = shot_at(tick, night.blackouts.place_at(tick));
        if later.look != shot.look {
            scene.announce(later);
            break;
        }
    }

    let since_the_wall = night.setup.wall_goes().and_then(|at| night.now.checked_sub(at));
    scene.scene.surge = since_the_wall.map(|ticks| weather::surge(in_seconds(ticks)));
    since_the_wall.is_none()
}
