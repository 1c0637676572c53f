//! What never moves: floors, walls and skylights.

use frame::{Angle, Building, Color, Flooring, Palette, Patch, Rect, Scenery, Skylight};
use glam::{Vec2, vec2, vec3};
use rules::content::{Entry, Plan, Tile};

use super::furnishings::{barriers, hung_pictures};
use super::lighting::{light_map, sconces};
use super::{TILE, WALL_HEIGHT, area};

const PLASTER: Color = Color::hex(0xe0d2bc);
const COPING: Color = Color::hex(0x3a3d4c);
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
    let is_glazed = |tile: Tile| {
        let is_ringed = tile.neighbours().iter().all(|&next| plan.mark(next) == b'*');
        plan.mark(tile) == b'*' || is_ringed
    };
    let skylights: Vec<_> =
        rectangles(plan, is_glazed).into_iter().map(|area| Skylight { area, pane: TILE }).collect();
    let span = size.max_element() + 12.0 * TILE;
    Scenery {
        floors,
        buildings: walls(plan, palette),
        light_map: light_map(plan, palette, span),
        skylights,
        span,
        fog: vec2(0.55, 0.85) * size.length(),
        ..Scenery::default()
    }
}

/// Plaster boxes under one dark coping, which hides the seams between them, and the sconces.
fn walls(plan: &Plan, palette: &Palette) -> Vec<Building> {
    let slab = |area: Rect, bottom: f32, top: f32, color| Building {
        min: vec3(area.min.x, bottom, area.min.y),
        size: vec3(area.size().x, top - bottom, area.size().y),
        color,
        trim: Color::CLEAR,
        chalk: 0.0,
    };
    let is_wall = |tile| plan.contains(tile) && plan.is_wall(tile);
    let boxes = rectangles(plan, is_wall).into_iter().map(|it| slab(it, 0.0, WALL_HEIGHT, PLASTER));
    // One strip for each whole run of wall, across and down, so that they overlap at every corner.
    let runs = [(1, 0), (0, 1)].into_iter().flat_map(|(across, down)| {
        let step = move |Tile(column, row), by: i32| Tile(column + across * by, row + down * by);
        let starts = plan.tiles().filter(move |&tile| is_wall(tile) && !is_wall(step(tile, -1)));
        starts.filter_map(move |first| {
            let last = (0..).map(|by| step(first, by)).take_while(|&it| is_wall(it)).last()?;
            let is_pillar = !first.neighbours().into_iter().any(is_wall);
            (last != first || is_pillar && across == 1)
                .then(|| Rect { min: area(plan, first).min, max: area(plan, last).max })
        })
    });
    let coping = runs.map(|run| {
        let strip = slab(run.shrunk(0.1 * TILE), WALL_HEIGHT, WALL_HEIGHT + 0.01, COPING);
        // Along the view, which does not move it on screen, to lie over the boxes' fringes.
        Building { min: strip.min + 0.3 * Angle::Front.backward(), ..strip }
    });
    let lamps = sconces(plan).map(|tile| {
        let corner = area(plan, tile).min + vec2(0.42 * TILE, 0.0);
        let area = Rect::new(corner, vec2(0.16, 0.05) * TILE);
        Building {
            trim: palette.amber.mix(palette.ink, 0.5),
            ..slab(area, 0.55 * WALL_HEIGHT, 0.75 * WALL_HEIGHT, COPING)
        }
    });
    boxes.chain(coping).chain(lamps).chain(hung_pictures(plan)).chain(barriers(plan)).collect()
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
