//! The museum as instances: its building, the flashlight, and what that shows.

mod atlas;
mod building;
mod figures;
mod furnishings;
mod lighting;

use std::sync::Arc;

use frame::{Angle, Camera, Color, Palette, Rect, Scene, Scenery, Sight};
use glam::{Vec2, Vec3, vec2, vec3};
use rules::content::{Look, Plan, Portraits, Rgb, Tile};
use rules::sim::museum::{self, Point, Round, Setup};

use figures::{Cast, Figures};

/// World units along a tile's side.
const TILE: f32 = 3.0;
/// A wall stands on the near edge of its tile, and is this thick where it runs across the screen.
const WALL_DEPTH: f32 = 0.3 * TILE;
/// Its face then fills its tile on screen, and hides less than half of the tile behind.
const WALL_HEIGHT: f32 = 1.55 * TILE;

pub struct Gallery {
    scenery: Arc<Scenery>,
    cast: Cast,
}

impl Gallery {
    pub fn new(setup: &Setup, portraits: &Portraits, palette: Palette) -> Self {
        let look = setup.building.as_ref().map_or(Look::OF_THE_MUSEUM, |building| building.look);
        let (window_atlas, sheets) = atlas::bake(setup, portraits);
        let scenery = Scenery { window_atlas, ..building::build(setup.plan(), &look, &palette) };
        Self { scenery: Arc::new(scenery), cast: Cast::new(setup, sheets) }
    }

    /// The whole plan, fitted into `frame`.
    pub fn camera(plan: &Plan, frame: Rect) -> Camera {
        let (Tile(width, height), angle) = (plan.size(), Angle::Front);
        let extent = angle.flatten(vec3(width as f32 + 1.0, 0.0, height as f32 + 1.2) * TILE);
        let zoom = (frame.size() / extent).min_element().max(1.0);
        Camera {
            origin: (frame.center() + vec2(0.0, 0.2 * TILE * zoom)).round(),
            zoom,
            slide: Vec2::ZERO,
            angle,
        }
    }

    /// With `shows_all` the house lights are up, and the flashlight is off.
    pub fn show(
        &self,
        scene: &mut Scene,
        round: &Round,
        frame: Rect,
        palette: Palette,
        shows_all: bool,
    ) {
        scene.begin(&self.scenery, Self::camera(round.plan(), frame), palette);
        scene.sight = (!shows_all && round.is_light_on()).then(|| sight(round));
        Figures { cast: &self.cast, round, palette, shows_all }.add_to(&mut scene.figures);
        if scene.sight.is_none() {
            // The shader's cone is stale while there is none.
            scene.figures.retain(|figure| figure.only_when_lit == 0.0);
        }
    }

    /// Someone of this kind who has just been caught there.
    pub fn show_a_catch(&self, scene: &mut Scene, round: &Round, kind: Option<usize>, at: Point) {
        let figures = Figures { cast: &self.cast, round, palette: scene.palette, shows_all: false };
        scene.figures.push(figures.hands_up(kind, at));
    }
}

fn color_of((red, green, blue): Rgb) -> Color {
    Color([red, green, blue, u8::MAX])
}

pub fn world_from_point(plan: &Plan, point: Point) -> Vec3 {
    let at = ground(plan, point);
    vec3(at.x, 0.0, at.y)
}

/// World x and z. The plan is centred on the origin.
fn ground(plan: &Plan, Point(across, down): Point) -> Vec2 {
    let Tile(width, height) = plan.size();
    (vec2(across as f32, down as f32) / museum::TILE as f32
        - vec2(width as f32, height as f32) / 2.0)
        * TILE
}

fn area(plan: &Plan, tile: Tile) -> Rect {
    Rect::new(ground(plan, Point::center(tile)) - TILE / 2.0, Vec2::splat(TILE))
}

fn sight(round: &Round) -> Sight {
    let ((half, reach), in_world) = (round.cone(), TILE / museum::TILE as f32);
    let (facing, half_angle) =
        ((round.steer.facing as f32).to_radians(), (half as f32).to_radians());
    let ray = |index| {
        let across = 2.0 * index as f32 / (Sight::RAYS - 1) as f32 - 1.0;
        let along =
            (Vec2::from_angle(facing + half_angle * across) * museum::TILE as f32).as_ivec2();
        museum::cast(round.plan(), round.guard, Point(along.x, along.y), reach) as f32 * in_world
    };
    Sight {
        origin: ground(round.plan(), round.guard),
        facing: Vec2::from_angle(facing),
        half_angle,
        range: reach as f32 * in_world,
        reach: std::array::from_fn(ray),
    }
}
