//! Turns the city and the state of a night into instances.

mod city;
mod looks;
pub mod markers;
pub mod museum;
pub mod police;
mod pulses;
mod rig;
mod traffic;
pub mod wave;
pub mod weather;

use frame::{Rect, Scene};
use glam::Vec2;
use rules::content::Crossing;
use rules::sim::{Dice, Stream};

pub use city::Look;
pub use looks::City;
pub use pulses::Pulses;
pub use rig::Rig;

/// Times as much rain.
const STORM: f32 = 2.2;

/// What a screen wants to see of the city.
#[derive(Clone, Copy, Default)]
pub struct Shot {
    /// The whole grid is fitted into this, which may be larger than the window.
    pub frame: Rect,
    /// The crossing at the middle of the frame, if it is not HQ.
    pub focus: Option<Crossing>,
    pub slide: Vec2,
    pub dawn: f32,
    pub look: Look,
    pub is_stormy: bool,
}

/// This frame's scene, and the game loop's city for a screen to put in it.
pub struct SceneBuilder<'a> {
    pub scene: &'a mut Scene,
    pub city: &'a City,
    /// Since the game opened, less pauses.
    pub seconds: f64,
    /// On an ordinary night.
    pub rain_streaks: u32,
    /// The camera does not drift.
    pub is_still: bool,
}

impl SceneBuilder<'_> {
    /// Sets up the scene with everything but the markers.
    pub fn show_city(&mut self, shot: Shot) {
        let camera = rig::camera(shot, self.seconds, self.is_still);
        self.scene.begin(&self.city.scenery(shot.look), camera, self.city.palette);
        self.scene.dawn = shot.dawn;
        self.scene.mood = Pulses::default().mood(0.0, 26.0 + 4.0 * shot.dawn);
        let downpour = if shot.is_stormy { STORM } else { 1.0 } * (1.0 - 0.6 * shot.dawn);
        self.scene.rain_streaks = (self.rain_streaks as f32 * downpour) as u32;
        // Room for the busiest moment, so that no passing car allocates.
        self.scene.cars.reserve(traffic::MOST_CARS + police::MOST_CARS);
        self.scene.cars.extend(traffic::cars(self.seconds));
        if shot.look.is_flooded {
            self.scene.cars.retain(|car| !city::BOTTOMS.contains(car.at));
            self.scene.surge = Some(weather::surge(f32::MAX));
        }
    }

    /// After [`Self::show_city`]: the shot that will take its place in a few seconds.
    pub fn announce(&mut self, shot: Shot) {
        let camera = rig::camera(shot, self.seconds, self.is_still);
        self.scene.upcoming = Some((self.city.scenery(shot.look), camera));
    }
}

/// Dice for looks alone. The city is the same every night, so that it can be learnt.
struct Variety(Dice);

impl Variety {
    fn new(question: &[u32]) -> Self {
        Self(Dice::new(7, Stream::Cosmetic, question))
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.below(10_000) as f32 / 10_000.0
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.0.chance(percent)
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound)
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.0.below(items.len())]
    }
}
