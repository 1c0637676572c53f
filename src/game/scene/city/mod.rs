//! Builds the city's scenery: the grid that is played on, and enough beyond it to fade into fog.

mod blocks;
mod bottoms;
mod grid;
mod landmarks;
mod lights;
mod signs;
mod windows;

use frame::{Building, Color, Palette, Patch, Rect, Scenery, Surface, trace};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use rules::content::{BLOCKS, District};
use rules::sim::streets::{self, Spot};

pub use bottoms::{BOTTOMS, BREACH, CHALK};

use lights::LightMap;
use windows::Atlas;

// World units.
const BLOCK: f32 = 8.0;
pub const STREET: f32 = 3.0;
pub const PITCH: f32 = BLOCK + STREET;
/// From HQ to the middle of the outermost street.
pub const GRID_HALF: f32 = PITCH * BLOCKS as f32 / 2.0;
const FOG: Vec2 = vec2(40.0, 110.0);
/// The z of the near and far banks. The river takes the place of two rows of blocks.
const RIVER: (f32, f32) = (GRID_HALF + 2.2, GRID_HALF + 2.0 * PITCH - 2.2);

/// The brightness of windows in a blackout.
const CANDLELIGHT: f32 = 0.07;
/// The brightness of windows and of neon under the desk's markers.
const HUSHED_WINDOWS: f32 = 0.6;
const HUSHED_NEON: f32 = 0.5;

/// The ways in which the city can differ.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    pub dark: Option<District>,
    /// Its lights are turned down, so that markers stand out.
    pub is_hushed: bool,
    /// The sea wall has gone.
    pub is_flooded: bool,
}

impl Look {
    pub fn of_the_map(dark: Option<District>) -> Self {
        Self { dark, is_hushed: true, is_flooded: false }
    }
}

pub fn world_from_spot(spot: Spot) -> Vec3 {
    let along = |distance: u32| distance as f32 / streets::BLOCK as f32 * PITCH - GRID_HALF;
    vec3(along(spot.x), 0.0, along(spot.y))
}

/// The ground nearer to a district's crossings than to any other.
pub fn district_area(district: District) -> Rect {
    let [min, max] = district.corners().map(|corner| world_from_spot(corner.into()).xz());
    Rect { min, max }.shrunk(-PITCH / 2.0)
}

struct Builder<'a> {
    palette: &'a Palette,
    scenery: Scenery,
    atlas: Atlas,
    light_map: LightMap,
}

pub fn build(palette: &Palette, look: Look) -> Scenery {
    let _scope = trace::scope("build the city");
    let dark = look.dark.map(district_area).unwrap_or_default();
    let mut city = Builder {
        palette,
        scenery: Scenery::default(),
        atlas: Atlas::new(),
        light_map: LightMap::new(dark),
    };
    city.waterfront();
    city.sea_wall(look.is_flooded);
    city.headquarters();
    city.lido();
    city.blocks();
    city.street_lamps();
    city.patch(Surface::Streets, Vec2::splat(-FOG.y), Vec2::splat(FOG.y));

    let Builder { mut scenery, atlas, light_map, .. } = city;
    // Bridges were laid before the river, and the river before the land.
    scenery.ground.reverse();
    if look.is_hushed {
        hush(&mut scenery);
    }
    cut_power(&mut scenery, dark);
    // Nearest first, so that the depth test spares the shading of hidden walls.
    let nearness = |building: &Building| (building.min + building.size).xz().element_sum();
    scenery.buildings.sort_by(|a, b| nearness(b).total_cmp(&nearness(a)));
    Scenery {
        window_atlas: atlas.into_image(),
        light_map: light_map.into_image(),
        span: lights::SPAN,
        fog: FOG,
        ..scenery
    }
}

fn hush(scenery: &mut Scenery) {
    for windows in &mut scenery.windows {
        windows.brightness *= HUSHED_WINDOWS;
    }
    for pane in &mut scenery.blinkers {
        pane.color = pane.color.scaled(HUSHED_WINDOWS);
    }
    for building in &mut scenery.buildings {
        building.trim = building.trim.faded(HUSHED_NEON);
    }
    for sign in &mut scenery.signs {
        sign.color = sign.color.scaled(HUSHED_NEON);
    }
}

fn cut_power(scenery: &mut Scenery, area: Rect) {
    let has_power = |at: Vec3| !area.contains(at.xz());
    scenery.lamps.retain(|lamp| has_power(lamp.head));
    scenery.signs.retain(|sign| has_power(sign.center));
    scenery.blinkers.retain(|pane| has_power(pane.center));
    for windows in scenery.windows.iter_mut().filter(|it| !has_power(it.corner - it.size / 2.0)) {
        windows.brightness = CANDLELIGHT;
    }
}

impl Builder<'_> {
    fn patch(&mut self, surface: Surface, min: Vec2, max: Vec2) {
        let (area, grid) = (Rect { min, max }, vec2(PITCH, STREET));
        self.scenery.ground.push(Patch { area, grid, surface: surface as u32 });
    }

    fn solid(&mut self, min: Vec3, size: Vec3, color: Color) -> Building {
        self.trimmed(min, size, color, Color::CLEAR)
    }

    fn trimmed(&mut self, min: Vec3, size: Vec3, color: Color, trim: Color) -> Building {
        let building = Building { min, size, color, trim, chalk: 0.0 };
        self.scenery.buildings.push(building);
        building
    }
}

fn is_on_grid(at: Vec3) -> bool {
    at.xz().abs().max_element() <= GRID_HALF + STREET
}
