//! What never moves: floors, walls, skylights and the little light there is.

use glam::{Vec2, Vec3, vec2, vec3};

use super::{TILE, ground};
use crate::content::{Entry, Plan, Tile};
use crate::frame::{Building, Color, Flooring, Image, Palette, Patch, Rect, Scenery, Skylight};
use crate::sim::museum::{self, Point};

/// Low enough to hide less than half the tile behind it.
const WALL_HEIGHT: f32 = 0.62 * TILE;
const PLASTER: Color = Color::hex(0x968c84);
const LIGHT_MAP_SIDE: usize = 160;
const MOON: Vec3 = vec3(0.30, 0.42, 0.72);
/// Tiles of ground round the building.
const GROUNDS: f32 = 40.0;

pub fn build(plan: &Plan, palette: &Palette) -> Scenery {
    let size = vec2(plan.size().0 as f32, plan.size().1 as f32) * TILE;
    let patch = |area, flooring: Flooring| Patch {
        area,
        grid: Vec2::splat(TILE),
        surface: flooring as u32,
    };
    let mut floors =
        vec![patch(Rect::new(-size / 2.0, size).shrunk(-GROUNDS * TILE), Flooring::Paving)];
    for flooring in [Flooring::Marble, Flooring::Parquet, Flooring::Carpet] {
        let areas =
            rectangles(plan, |tile| !plan.is_wall(tile) && flooring_at(plan, tile) == flooring);
        floors.extend(areas.into_iter().map(|area| patch(area, flooring)));
    }
    floors.extend(
        plan.exhibits().map(|tile| patch(area(plan, tile).shrunk(-0.1 * TILE), Flooring::Inlay)),
    );
    for entry in Entry::ALL {
        let flooring = match entry {
            Entry::Vent => Flooring::Grating,
            Entry::Door => Flooring::Mat,
            _ => Flooring::Glazing,
        };
        floors.push(patch(area(plan, plan.entry(entry)), flooring));
    }
    let wall = |area: Rect| Building {
        min: vec3(area.min.x, 0.0, area.min.y),
        // Where two boxes meet, a step in height reads as a pier and not as a seam.
        size: vec3(
            area.size().x,
            WALL_HEIGHT * if area.size().x > area.size().y { 0.8 } else { 1.0 },
            area.size().y,
        ),
        color: PLASTER,
        trim: Color::CLEAR,
    };
    let is_glazed = |tile: Tile| {
        let is_ringed = tile.neighbours().iter().all(|&next| plan.mark(next) == b'*');
        plan.mark(tile) == b'*' || is_ringed
    };
    let skylights: Vec<_> =
        rectangles(plan, is_glazed).into_iter().map(|area| Skylight { area, pane: TILE }).collect();
    let span = size.max_element() + 12.0 * TILE;
    Scenery {
        floors,
        buildings: rectangles(plan, |tile| plan.is_wall(tile)).into_iter().map(wall).collect(),
        light_map: light_map(plan, palette, span),
        skylights,
        span,
        fog: vec2(0.55, 0.85) * size.length(),
        ..Scenery::default()
    }
}

fn area(plan: &Plan, tile: Tile) -> Rect {
    Rect::new(ground(plan, Point::center(tile)) - TILE / 2.0, Vec2::splat(TILE))
}

/// A tile that is marked for something else has the floor of the nearest plain one to its left.
fn flooring_at(plan: &Plan, Tile(column, row): Tile) -> Flooring {
    let mut marks = (0..=column).rev().map(|column| plan.mark(Tile(column, row)));
    match marks.find(|mark| b".,~#".contains(mark)) {
        Some(b',') => Flooring::Parquet,
        Some(b'~') => Flooring::Carpet,
        _ => Flooring::Marble,
    }
}

/// Covers the wanted tiles with few rectangles, each grown rightwards and then downwards.
fn rectangles(plan: &Plan, is_wanted: impl Fn(Tile) -> bool) -> Vec<Rect> {
    let mut left: Vec<_> = plan.tiles().filter(|&tile| is_wanted(tile)).collect();
    let mut found = Vec::new();
    while let Some(&Tile(column, row)) = left.first() {
        let columns =
            column..(column..).find(|&it| !left.contains(&Tile(it, row))).unwrap_or(column);
        let is_broken = |&row: &i32| columns.clone().any(|it| !left.contains(&Tile(it, row)));
        let rows = row..(row..).find(is_broken).unwrap_or(row);
        left.retain(|tile| !(columns.contains(&tile.0) && rows.contains(&tile.1)));
        let last = Tile(columns.end - 1, rows.end - 1);
        found.push(Rect { min: area(plan, Tile(column, row)).min, max: area(plan, last).max });
    }
    found
}

/// Each light is a place, a colour and a reach in tiles. Walls block them, as they do the flashlight.
fn light_map(plan: &Plan, palette: &Palette, span: f32) -> Image {
    let entry = |entry| match entry {
        Entry::Door => (palette.sodium.rgb() * 0.9, 5.0),
        Entry::Vent => (Vec3::ZERO, 1.0),
        _ => (MOON * 1.3, 5.0),
    };
    let entries = Entry::ALL.map(|it| (plan.entry(it), entry(it)));
    let skylights = plan.marked(b"*").map(|tile| (tile, (MOON * 0.11, 3.5)));
    let night_lights = plan.exhibits().map(|tile| (tile, (palette.amber.rgb() * 0.26, 2.2)));
    // A wall hides half of a doorway that runs across the screen, so a lamp shows where it is.
    let is_doorway = |tile: &Tile| {
        let [right, left, below, above] = tile.neighbours().map(|it| plan.is_wall(it));
        !plan.is_wall(*tile) && above && below && !left && !right
    };
    let doorways =
        plan.tiles().filter(is_doorway).map(|tile| (tile, (palette.ink.rgb() * 0.4, 2.4)));
    let mut light = vec![Vec3::ZERO; LIGHT_MAP_SIDE * LIGHT_MAP_SIDE];
    let texel = span / LIGHT_MAP_SIDE as f32;
    for (tile, (color, tiles)) in
        entries.into_iter().chain(skylights).chain(night_lights).chain(doorways)
    {
        let (from, source, reach) =
            (Point::center(tile), ground(plan, Point::center(tile)), tiles * TILE);
        let [least, greatest] =
            [-reach, reach].map(|by| ((source + by + span / 2.0) / texel).as_uvec2());
        for (x, y) in
            (least.y..=greatest.y).flat_map(|y| (least.x..=greatest.x).map(move |x| (x, y)))
        {
            let away = (vec2(x as f32, y as f32) + 0.5) * texel - span / 2.0 - source;
            let ray = (away / TILE * museum::TILE as f32).as_ivec2();
            let (ray, strength) =
                (Point(ray.x, ray.y), (1.0 - away.length() / reach).max(0.0).powi(2));
            let Tile(column, row) = (from + ray).tile();
            let is_outdoors =
                !(0..plan.size().0).contains(&column) || !(0..plan.size().1).contains(&row);
            // A little way into a wall, for its face to catch the light.
            if is_outdoors
                || museum::cast(plan, from, ray, ray.length()) + museum::TILE / 4 >= ray.length()
            {
                light[y as usize * LIGHT_MAP_SIDE + x as usize] += color * strength;
            }
        }
    }
    Image {
        side: LIGHT_MAP_SIDE,
        texels: light.into_iter().map(|it| Color::from_rgb(it / 2.0, 0.0)).collect(),
    }
}
