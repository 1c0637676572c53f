//! Heat as the streets show it: prowl cars when Watched, and a searchlight and blue lamps when Hot.

use frame::{Car, Color, Scene, Spotlight};
use glam::{Vec2, Vec3, vec2, vec3};
use rules::sim::dispatch::Band;

use super::city::PITCH;

/// Each car's beat: the half width and half depth of a loop round HQ, in blocks, and where on it
/// the car starts, from 0 to 1.
const BEATS: [(Vec2, f32); 6] = [
    (vec2(1.0, 1.0), 0.1),
    (vec2(2.0, 1.0), 0.55),
    (vec2(1.0, 2.0), 0.3),
    (vec2(2.0, 2.0), 0.8),
    (vec2(3.0, 2.0), 0.05),
    (vec2(2.0, 3.0), 0.45),
];
pub const MOST_CARS: usize = BEATS.len();
const CARS_WHEN_WATCHED: usize = 3;
/// World units a second, and world units from the middle of the street.
const SPEED: f64 = 3.4;
const LANE: f32 = 0.7;
const PAINT: Color = Color::hex(0xf2f5ff);
const BLUE: Color = Color::hex(0x2f62ff);
const SEARCHLIGHT: Color = Color::hex(0xcfe0ff);
/// Above the towers of Uptown.
const HELICOPTER: Vec3 = vec3(-16.0, 34.0, -2.0);

/// With `is_still`, the lamps do not flash and the searchlight does not sweep.
pub fn draw(scene: &mut Scene, band: Band, seconds: f64, is_still: bool) {
    // Room for the worst, so that rising heat allocates nothing.
    scene.spotlights.reserve(MOST_CARS + 1);
    let (cars, is_hot) = match band {
        Band::Quiet => return,
        Band::Watched => (CARS_WHEN_WATCHED, false),
        Band::Hot | Band::Burnt => (MOST_CARS, true),
    };
    let lively = if is_still { 0.0 } else { seconds };
    for &(blocks, start) in &BEATS[..cars] {
        let car = on_its_beat(blocks * PITCH - LANE, start, seconds);
        let flash = 0.75 + 0.25 * (lively * 5.0 + f64::from(start) * 40.0).sin() as f32;
        let (radius, strength) = if is_hot { (6.5, flash) } else { (2.2, 0.8) };
        let color = BLUE.faded(strength);
        scene.spotlights.push(Spotlight { source: Vec3::ZERO, at: car.at, radius, color });
        scene.cars.push(car);
    }
    if is_hot {
        let sweep = vec2((lively * 0.23 + 0.9).sin() as f32, (lively * 0.31 - 0.6).sin() as f32);
        let at = sweep * 1.6 * PITCH;
        scene.spotlights.push(Spotlight {
            source: HELICOPTER,
            at,
            radius: 5.0,
            color: SEARCHLIGHT,
        });
    }
}

fn on_its_beat(half: Vec2, start: f32, seconds: f64) -> Car {
    let lap = 4.0 * half.element_sum();
    let mut left = ((seconds * SPEED + f64::from(start * lap)) % f64::from(lap)) as f32;
    let (mut at, mut heading) = (-half, Vec2::X);
    loop {
        let side = 2.0 * half.dot(heading.abs());
        if left <= side {
            return Car { at: at + heading * left, heading, color: PAINT };
        }
        at += heading * side;
        heading = heading.perp();
        left -= side;
    }
}
