//! Where the camera stands: the framing, its drift and the player's nudge.

use frame::{Angle, Camera};
use glam::{Vec2, vec2, vec3};
use rules::content::HQ;

use super::Shot;
use super::city::{GRID_HALF, world_from_spot};

/// Logical pixels.
const DRIFT: Vec2 = vec2(5.0, 4.0);
/// Kept clear round the grid for the beacons on its edge: beside it, above it and below it.
const CLEARANCE: (f32, f32, f32) = (26.0, 72.0, 24.0);
/// The share of the way to its goal that a nudge moves each tick, held and let go.
const NUDGE_EASE: (f32, f32) = (0.07, 0.025);

/// The player's nudge. It eases home when let go, so that no beacon stays under a panel.
#[derive(Default)]
pub struct Rig {
    pub slide: Vec2,
}

impl Rig {
    pub fn tick(&mut self, direction: Vec2) {
        let ease = if direction == Vec2::ZERO { NUDGE_EASE.1 } else { NUDGE_EASE.0 };
        self.slide = self.slide.lerp(-direction * (Camera::MAX_SLIDE - DRIFT), ease);
    }
}

pub fn camera(shot: Shot, seconds: f64, is_still: bool) -> Camera {
    let (beside, above, below) = CLEARANCE;
    let half_width = Angle::Corner.flatten(vec3(GRID_HALF, 0.0, -GRID_HALF)).x;
    let half_height = Angle::Corner.flatten(vec3(GRID_HALF, 0.0, GRID_HALF)).y;
    let room = shot.frame.size() - vec2(2.0 * beside, above + below);
    let seconds = if is_still { 0.0 } else { seconds };
    let drift = vec2((seconds * 0.11).sin() as f32, (seconds * 0.17).sin() as f32) * DRIFT;
    let zoom = (room / vec2(half_width, half_height)).min_element().max(2.0) / 2.0;
    let focus = Angle::Corner.flatten(world_from_spot(shot.focus.unwrap_or(HQ).into())) * zoom;
    let origin = (shot.frame.center() + vec2(0.0, (above - below) / 2.0) - focus).round();
    Camera { origin, zoom, slide: drift + shot.slide, angle: Angle::Corner }
}
