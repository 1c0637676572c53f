//! What never moves: floors, walls and skylights.

use frame::{Angle, Building, Color, Flooring, Palette, Patch, Rect, Scenery, Skylight};
use glam::{Vec2, vec2, vec3};
use rules::content::{Entry, Look, Plan, Tile};

use super::furnishings::{barriers, furniture, hangings};
use super::lighting::{light_map, sconces};
use super::{TILE, WALL_DEPTH, WALL_HEIGHT, area, color_of};

/// On top of what the lamps give.
const WALL_LIGHT: f32 = 0.17;
/// Tiles of ground round the building.
const GROUNDS: f32 = 40.0;

pub fn build(plan: &Plan, look: &Look, palette: &Palette) -> Scenery {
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
            rectangles(plan, |tile| plan.mark(tile) != b'#' && flooring_at(plan, tile) == flooring);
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
    let is_glazed = |tile: Tile| {
        let is_ringed = tile.neighbours().iter().all(|&next| plan.mark(next) == b'*');
        plan.mark(tile) == b'*' || is_ringed
    };
    let skylights: Vec<_> =
        rectangles(plan, is_glazed).into_iter().map(|area| Skylight { area, pane: TILE }).collect();
    let span = size.max_element() + 12.0 * TILE;
    Scenery {
        floors,
        buildings: [
            walls(plan, look),
            furniture(plan, look),
            hangings(plan, look),
            barriers(plan, look),
        ]
        .concat(),
        light_map: light_map(plan, look, palette, span),
        skylights,
        span,
        fog: vec2(0.55, 0.85) * size.length(),
        ..Scenery::default()
    }
}

/// Boxes under one dark coping, which hides the seams between them, and the sconces.
fn walls(plan: &Plan, look: &Look) -> Vec<Building> {
    let (plaster, coping) = (color_of(look.walls), color_of(look.tops));
    let slab = |area: Rect, bottom: f32, top: f32, color| Building {
        min: vec3(area.min.x, bottom, area.min.y),
        size: vec3(area.size().x, top - bottom, area.size().y),
        color,
        trim: Color::CLEAR,
        chalk: 0.0,
    };
    let is_wall = |tile| plan.contains(tile) && plan.mark(tile) == b'#';
    let mut boxes = Vec::new();
    // One for each whole run of wall, across and down, so that they overlap at every corner.
    for (across, down) in [(1, 0), (0, 1)] {
        let step = |Tile(column, row), by: i32| Tile(column + across * by, row + down * by);
        for first in plan.tiles().filter(|&tile| is_wall(tile) && !is_wall(step(tile, -1))) {
            let last = (0..)
                .map(|by| step(first, by))
                .take_while(|&it| is_wall(it))
                .last()
                .unwrap_or(first);
            let is_pillar = !first.neighbours().into_iter().any(is_wall);
            if last == first && !(is_pillar && across == 1) {
                continue;
            }
            let min = area(plan, first).min + Vec2::Y * (TILE - WALL_DEPTH);
            let run = Rect { min, max: area(plan, last).max };
            boxes.push(Building {
                trim: plaster.faded(0.22),
                chalk: -WALL_LIGHT,
                ..slab(run, 0.0, WALL_HEIGHT, plaster)
            });
            let strip = slab(run.shrunk(0.06 * TILE), WALL_HEIGHT, WALL_HEIGHT + 0.01, coping);
            // Along the view, which does not move it on screen, to lie over the boxes' fringes.
            boxes.push(Building { min: strip.min + 0.3 * Angle::Front.backward(), ..strip });
        }
    }
    for tile in sconces(plan) {
        let corner = area(plan, tile).min + vec2(0.42 * TILE, 0.0);
        let lamp = slab(
            Rect::new(corner, vec2(0.16, 0.06) * TILE),
            0.4 * WALL_HEIGHT,
            0.52 * WALL_HEIGHT,
            coping,
        );
        boxes.push(Building { trim: color_of(look.lamps).mix(Color::hex(0xffffff), 0.3), ..lamp });
    }
    boxes
}

/// A tile that is marked for something else has the floor of the nearest plain one to its left or, by
/// a wall, to its right.
fn flooring_at(plan: &Plan, Tile(column, row): Tile) -> Flooring {
    let is_plain = |mark: &u8| b".,~:#".contains(mark);
    let mark = |column| plan.mark(Tile(column, row));
    let left = (-1..=column).rev().map(mark).find(is_plain).filter(|&mark| mark != b'#');
    match left.or_else(|| (column..).map(mark).find(is_plain)) {
        Some(b',') => Flooring::Parquet,
        Some(b'~') => Flooring::Carpet,
        Some(b':') => Flooring::Paving,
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
