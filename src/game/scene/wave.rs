//! A ring of light that runs through the streets round HQ.

use frame::{Color, RouteLeg, Scene};
use glam::vec3;

use super::city::GRID_HALF;

/// How far behind the first ring each of the others runs, as a share of the way.
const WAKE: [f32; 3] = [0.0, 0.07, 0.14];

/// `progress` is from 0 to 1. With none, the ring lies still at the edge of the map.
pub fn draw(scene: &mut Scene, color: Color, progress: Option<f32>, is_closing_in: bool) {
    let Some(progress) = progress else { return ring(scene, color.faded(0.8), 1.0, 3.0) };
    for lag in WAKE {
        let share = (progress - lag).max(0.0) / (1.0 - lag);
        let eased = 1.0 - (1.0 - share).powi(2);
        let reach = if is_closing_in { 1.0 - eased } else { eased };
        let opacity = (4.0 * share).min(3.0 * (1.0 - share)).min(1.0) * (1.0 - 4.0 * lag);
        ring(scene, color.faded(opacity), 1.08 * reach, 5.0 - 22.0 * lag);
    }
}

fn ring(scene: &mut Scene, color: Color, reach: f32, width: f32) {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        .map(|(x, z)| scene.camera.project(vec3(x, 0.0, z) * GRID_HALF * reach.max(0.01)));
    for side in 0..corners.len() {
        let (from, to) = (corners[side], corners[(side + 1) % corners.len()]);
        scene.routes.push(RouteLeg { from, to, color, width, gaps: 0.0 });
    }
}
