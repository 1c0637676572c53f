//! From keys and pointer to the guard's steering.

use frame::Camera;
use glam::{Vec2, Vec3};
use rules::sim::museum::{Point, Round, Steer, turned_towards};
use rules::sim::{Tick, seconds};

use crate::scene::museum::world_from_point;

/// Logical pixels that the pointer must move to take the flashlight, so that a jolt does not.
const DELIBERATE: f32 = 10.0;
/// After this much walking with the pointer at rest, the keys have it again.
const FORGOTTEN: Tick = seconds(6);
/// Degrees a tick by keyboard. A tap then nudges the beam, and does not throw it.
const TURN: i32 = 7;

#[derive(Default)]
pub struct Steering {
    rested_at: Option<Vec2>,
    /// Ticks of walking for which the pointer still aims.
    pointer_aims: Tick,
}

impl Steering {
    pub fn steer(
        &mut self,
        round: &Round,
        camera: &Camera,
        pointer: Option<Vec2>,
        keys: Vec2,
    ) -> Steer {
        let walk = Point(keys.x as i32, keys.y as i32);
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
        let facing = match pointer.filter(|_| self.pointer_aims > 0) {
            Some(at) => {
                let on_screen = at - camera.project(world_from_point(round.plan(), round.guard));
                let foreshortening = camera.angle.flatten(Vec3::X + Vec3::Z);
                ((on_screen / foreshortening).to_angle().to_degrees().round() as i32)
                    .rem_euclid(360)
            }
            None if is_walking => turned_towards(round.steer.facing, walk.bearing(), TURN),
            None => round.steer.facing,
        };
        Steer { walk, facing }
    }
}
