//! Divides each block into lots and builds on them.

use frame::{Angle, Building, Color, Rect};
use glam::{IVec2, Vec2, Vec3, ivec2, vec2, vec3};

use super::grid::{HQ_BLOCK, LIDO_BLOCK, PARK_BLOCK, PAVEMENT, block_area};
use super::windows::Mood;
use super::{BOTTOMS, Builder, FOG, GRID_HALF, PITCH, RIVER, STREET};
use crate::scene::Variety;

// World units.
const ALLEY: f32 = 0.35;
/// Beyond this, fog hides the difference between one building and four.
const DETAIL_RADIUS: f32 = 74.0;

const WALLS: [Color; 7] = [
    Color::hex(0x6c7690),
    Color::hex(0x586480),
    Color::hex(0x7c6a6c),
    Color::hex(0x8a6f60),
    Color::hex(0x5c7078),
    Color::hex(0x777a8c),
    Color::hex(0x4c5470),
];

impl Builder<'_> {
    pub(super) fn blocks(&mut self) {
        let reach = (FOG.y / PITCH) as i32;
        for index in (-reach..reach).flat_map(|x| (-reach..reach).map(move |z| ivec2(x, z))) {
            let area = block_area(index);
            let in_river = (RIVER.0..RIVER.1).contains(&area.center().y);
            if area.center().length() < FOG.y - STREET
                && !in_river
                && ![PARK_BLOCK, LIDO_BLOCK].contains(&index)
            {
                self.block(index, area);
            }
        }
    }

    fn block(&mut self, index: IVec2, area: Rect) {
        let variety = &mut Variety::new(&[index.x as u32, index.y as u32]);
        let is_played_on = area.center().abs().max_element() < GRID_HALF;
        let distance = area.center().length();
        let lots = match distance {
            _ if is_played_on => variety.pick(&[3, 4, 4]),
            _ if distance < DETAIL_RADIUS => variety.pick(&[2, 3, 3]),
            _ => variety.pick(&[1, 1, 2]),
        };
        for lot in divide(area, lots, variety) {
            if index == HQ_BLOCK && lot.max == area.max {
                continue;
            }
            if BOTTOMS.contains(area.center()) {
                self.tenement(lot, variety);
                continue;
            }
            let height = height(lot, area, variety);
            let footprint = lot.shrunk(variety.between(0.0, if lots == 1 { 1.4 } else { 0.2 }));
            let building = self.solid(
                vec3(footprint.min.x, 0.0, footprint.min.y),
                vec3(footprint.size().x, height, footprint.size().y),
                variety.pick(&WALLS),
            );
            let mood = variety.pick(moods(area.center(), height));
            self.glaze(&building, mood, if is_played_on { 1.0 } else { 0.68 }, variety);
            if is_played_on {
                self.furnish_roof(&building, variety);
            }
            self.maybe_hang_sign(&building, area, variety);
        }
    }

    /// A stair head, a water tank or a stepped top.
    fn furnish_roof(&mut self, building: &Building, variety: &mut Variety) {
        let Building { min, size, color, .. } = *building;
        let roof = min.with_y(size.y);
        if size.y > 4.4 && variety.chance(55) {
            let step = vec3(size.x - 1.2, variety.between(0.5, 0.9), size.z - 1.2);
            let crown = self.palette.sodium.faded(if variety.chance(40) { 0.5 } else { 0.0 });
            self.trimmed(roof + vec3(0.6, 0.0, 0.6), step, color, crown);
        } else if variety.chance(50) {
            let hut = Vec3::from(
                [(0.6, 1.2), (0.3, 0.6), (0.6, 1.2)].map(|(a, b)| variety.between(a, b)),
            );
            let spot = vec3(variety.between(0.2, 0.8), 0.0, variety.between(0.2, 0.8));
            self.solid(roof + (size - hut) * spot, hut, color);
        }
    }
}

fn divide(area: Rect, lots: usize, variety: &mut Variety) -> Vec<Rect> {
    let mut split = |area: Rect, axis: usize| {
        let cut = area.min[axis] + area.size()[axis] * variety.between(0.42, 0.56);
        let (mut behind, mut before) = (area, area);
        (behind.max[axis], before.min[axis]) = (cut - ALLEY / 2.0, cut + ALLEY / 2.0);
        [behind, before]
    };
    let axis = usize::from(area.min.element_sum().rem_euclid(2.0 * PITCH) < PITCH);
    let [behind, before] = split(area, axis);
    match lots {
        1 => vec![area],
        2 => vec![behind, before],
        3 => [&[behind][..], &split(before, 1 - axis)].concat(),
        _ => [split(behind, 1 - axis), split(before, 1 - axis)].concat(),
    }
}

/// As tall as the district likes, short of hiding a street that is played on.
fn height(lot: Rect, block: Rect, variety: &mut Variety) -> f32 {
    let center = block.center();
    let hides_per_unit_height = Angle::Corner.backward().x / Angle::Corner.backward().y;
    let to_street_behind = if center.abs().max_element() < GRID_HALF {
        (lot.min - block.min).min_element() + PAVEMENT + STREET * 0.62
    } else if center.min_element() < -GRID_HALF {
        f32::INFINITY
    } else {
        (lot.min - GRID_HALF).max_element()
    };
    // Uptown, at the back of the picture, has the towers.
    let uptown = (-center.element_sum() / 90.0).clamp(-0.25, 1.0);
    let wanted = variety.between(0.0, 1.0).powf(1.6) * (5.5 + 9.0 * uptown) + 2.1 + 2.5 * uptown;
    // A few break the rule, or every block would have the same outline.
    if center.element_sum() < 0.0 && lot.size().max_element() < 4.0 && variety.chance(9) {
        return wanted.max(6.0);
    }
    let allowed = to_street_behind / hides_per_unit_height * variety.between(0.8, 1.3);
    wanted.min(allowed).max(1.2)
}

fn moods(center: Vec2, height: f32) -> &'static [Mood] {
    if height > 4.0 && center.dot(vec2(1.0, 0.5)) < 0.0 {
        &[Mood::Offices, Mood::Offices, Mood::Hotel, Mood::Flats]
    } else {
        &[Mood::Flats, Mood::Flats, Mood::Flats, Mood::Hotel, Mood::Works, Mood::Offices]
    }
}
