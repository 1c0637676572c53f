//! From keys, pointer and finger to the guard's steering.

use frame::Camera;
use glam::{Vec2, vec2};
use rules::sim::museum::{Point, Round, Steer, TILE, step_towards, turned_towards};
use rules::sim::{Tick, seconds};

use crate::scene::museum::world_from_point;

/// Logical pixels that the pointer must move to take the flashlight, so that a jolt does not.
const DELIBERATE: f32 = 10.0;
/// After this much walking with the pointer at rest, the keys have it again.
const FORGOTTEN: Tick = seconds(6);
/// Degrees a tick by keyboard. A tap then nudges the beam, and does not throw it.
const TURN: i32 = 7;

/// Led by a finger, the guard stops this far short of it, so that the beam stays on what it covers.
const SHORT_OF_THE_FINGER: i32 = 2 * TILE;

/// What the player's hands are doing.
#[derive(Clone, Copy)]
pub struct Hands {
    pub pointer: Option<Vec2>,
    /// A finger or the button is held down on the plan.
    pub is_leading: bool,
    pub keys: Vec2,
}

#[derive(Default)]
pub struct Steering {
    rested_at: Option<Vec2>,
    /// Ticks of walking for which the pointer still aims.
    pointer_aims: Tick,
    /// For the next order only.
    pub is_reaching: bool,
    pub is_dark: bool,
}

impl Steering {
    /// The switch stays as it was left.
    pub fn taking_over(steer: Steer) -> Self {
        Self { is_dark: steer.is_dark, ..Self::default() }
    }

    pub fn steer(&mut self, round: &Round, camera: &Camera, hands: Hands) -> Steer {
        let Hands { pointer, is_leading, keys } = hands;
        let mut walk = Point(keys.x as i32, keys.y as i32);
        let is_walking = walk != Point(0, 0);
        if is_walking {
            self.pointer_aims = self.pointer_aims.saturating_sub(1);
        }
        if let Some(at) = pointer {
            let rested_at = *self.rested_at.get_or_insert(at);
            if rested_at.distance(at) > DELIBERATE {
                self.rested_at = Some(at);
                self.pointer_aims = FORGOTTEN;
            }
        }
        let aim = pointer
            .filter(|_| self.pointer_aims > 0 || is_leading)
            .map(|at| point_under(at, round, camera));
        if let Some(goal) = aim.filter(|_| is_leading && !is_walking) {
            walk = lead(round, goal);
        }
        let facing = match aim {
            Some(at) => {
                let Point(across, down) = at - round.guard;
                (vec2(across as f32, down as f32).to_angle().to_degrees().round() as i32)
                    .rem_euclid(360)
            }
            None if is_walking => turned_towards(round.steer.facing, walk.bearing(), TURN),
            None => round.steer.facing,
        };
        Steer {
            walk,
            facing,
            is_reaching: std::mem::take(&mut self.is_reaching),
            is_dark: self.is_dark,
        }
    }
}

fn point_under(pointer: Vec2, round: &Round, camera: &Camera) -> Point {
    let [origin, one_tile] = [Point(0, 0), Point(TILE, TILE)]
        .map(|it| camera.project(world_from_point(round.plan(), it)));
    let tiles =
        ((pointer - origin) / (one_tile - origin)).clamp(Vec2::splat(-200.0), Vec2::splat(200.0));
    Point((tiles.x * TILE as f32) as i32, (tiles.y * TILE as f32) as i32)
}

/// Round the walls to the floor that is nearest to `goal`.
fn lead(round: &Round, goal: Point) -> Point {
    let plan = round.plan();
    let floor = plan.tiles().filter(|&tile| !plan.is_wall(tile));
    let Some(tile) = floor.min_by_key(|&tile| (Point::center(tile) - goal).length()) else {
        return Point(0, 0);
    };
    let middle = Point::center(tile);
    if (middle - round.guard).length() < SHORT_OF_THE_FINGER && round.is_in_line_of_sight(middle) {
        return Point(0, 0);
    }
    step_towards(plan, round.guard, tile)
}
