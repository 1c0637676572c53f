//! Passing cars. They are a function of time alone, so there is nothing to save or rewind.

use frame::{Car, Color};
use glam::{Vec2, vec2};

use super::Variety;
use super::city::{GRID_HALF, PITCH};

/// Each car sets off within a second of its slot, so they come 3 to 7 s apart.
const SLOT_S: f64 = 5.0;
/// World units, and world units a second.
const RUN: f32 = 110.0;
const SPEED: (f32, f32) = (2.0, 2.8);
const LANE: f32 = 0.7;
pub const MOST_CARS: usize = (RUN / SPEED.0 / SLOT_S as f32) as usize + 3;

const PAINTS: [Color; 4] =
    [Color::hex(0x39435c), Color::hex(0x4d3a3a), Color::hex(0x2f4448), Color::hex(0x6b5a2a)];

pub fn cars(seconds: f64) -> impl Iterator<Item = Car> {
    let latest = (seconds / SLOT_S) as i64 + 1;
    let on_the_road = MOST_CARS as i64 - 1;
    (latest - on_the_road..=latest).filter_map(move |slot| car(slot, seconds))
}

fn car(slot: i64, seconds: f64) -> Option<Car> {
    let mut variety = Variety::new(&[u32::MAX, slot as u32]);
    let age = (seconds - slot as f64 * SLOT_S) as f32 + variety.between(-1.0, 1.0);
    let driven = age * variety.between(SPEED.0, SPEED.1);
    let heading = variety.pick(&[Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y]);
    let street = (variety.below(7) as f32 - 3.0) * PITCH;
    // Streets that run down to the river end at the quay.
    let middle =
        if heading.y == 0.0 { vec2(0.0, street) } else { vec2(street, GRID_HALF - RUN / 2.0) };
    let presence = (driven.min(RUN - driven) / 3.0).min(1.0);
    (presence > 0.0).then(|| Car {
        at: middle + heading * (driven - RUN / 2.0) + heading.perp() * LANE,
        heading,
        color: variety.pick(&PAINTS).faded(presence),
    })
}
