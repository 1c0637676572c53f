//! Floods, the failure of the sea wall and the edge of a blackout, as they show on the map.

use frame::{Camera, Color, Flood, Rect, RouteLeg, Scene, Surge};
use glam::{Vec2, Vec3Swizzles, vec2, vec3};
use rules::content::{Crossing, District};
use rules::sim::dispatch::Night;
use rules::sim::{Tick, seconds};

use super::city::{BOTTOMS, BREACH, CHALK, PITCH, STREET, district_area, world_from_spot};
use super::{Look, Shot};

const MOST_FLOODS: usize = 32;

/// How long water takes to rise or fall.
const TIDE: Tick = seconds(1);
/// Seconds from the breach until the water has filled the Bottoms, and until it lies still.
const FILLS_IN_S: f32 = 6.0;
const SETTLES_IN_S: f32 = 30.0;
const BREACH_ZOOM: f32 = 2.6;
/// World units that the water stops short by, so that the chalk can be seen.
const UNDER_THE_CHALK: f32 = 0.16;

pub fn draw(scene: &mut Scene, night: &Night) {
    // Room for the worst of the long night, so that no flood allocates.
    scene.floods.reserve(MOST_FLOODS);
    scene.floods.extend(night.floods.active.iter().map(|flood| {
        let [from, to] = flood.place.ends().map(|end| world_from_spot(end.into()).xz());
        // The crossings at each end stay open.
        let along = (to - from) / PITCH;
        let half = along * (PITCH - STREET) / 2.0 + along.perp().abs() * (STREET / 2.0 + 0.3);
        let since_or_until = (night.now - flood.from).min(flood.until - night.now);
        Flood {
            area: Rect::new(from.midpoint(to) - half, half * 2.0),
            level: since_or_until.min(TIDE) as f32 / TIDE as f32,
        }
    }));

    if let Some(district) = night.dark_district() {
        border(scene, district, scene.palette.ink_dim.faded(0.7), 1.0);
    }
}

pub fn border(scene: &mut Scene, district: District, color: Color, width: f32) {
    let corners = outline(&scene.camera, district);
    for side in 0..corners.len() {
        let (from, to) = (corners[side], corners[(side + 1) % corners.len()]);
        scene.routes.push(RouteLeg { from, to, color, width, gaps: 0.0 });
    }
}

/// A close view of the flooded Bottoms in `frame`.
pub fn breach(frame: Rect) -> Shot {
    let extent = frame.size() * BREACH_ZOOM;
    Shot {
        frame: Rect::new(frame.center() - extent / 2.0, extent),
        focus: Some(Crossing(1, 5)),
        look: Look { is_flooded: true, ..Look::default() },
        is_stormy: true,
        ..Shot::default()
    }
}

/// The Bottoms, this long after the wall has gone.
pub fn surge(seconds: f32) -> Surge {
    let filled = (seconds / FILLS_IN_S).min(1.0);
    Surge {
        area: BOTTOMS,
        breach: BREACH,
        reach: filled * BOTTOMS.size().length(),
        height: (CHALK - UNDER_THE_CHALK) * (0.25 + 0.75 * filled),
        torrent: (1.0 - seconds / SETTLES_IN_S).max(0.0),
    }
}

/// A district's corners on the screen, clockwise from the top.
pub fn outline(camera: &Camera, district: District) -> [Vec2; 4] {
    let Rect { min, max } = district_area(district);
    [min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
        .map(|at| camera.project(vec3(at.x, 0.0, at.y)))
}
