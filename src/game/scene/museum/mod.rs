//! The museum as instances: its building, the flashlight, and what that shows.

mod building;
mod furnishings;
mod lighting;

use std::f32::consts::TAU;
use std::sync::Arc;

use frame::{Angle, Camera, Color, Figure, Palette, Rect, Scene, Scenery, Sight, Sprite};
use glam::{Vec2, Vec3, vec2, vec3};
use rules::content::{Plan, Tile};
use rules::sim::museum::{self, Fate, Point, Robber, Round, Stage};
use rules::sim::seconds;

/// World units along a tile's side.
const TILE: f32 = 3.0;
/// Low enough to hide less than half the tile behind it.
const WALL_HEIGHT: f32 = 0.62 * TILE;
/// Strides a tile.
const GAIT: f32 = 0.8;
/// How far over a robber's middle their mark stands when the light allows, in tiles up the screen.
const MARK_LIFT: f32 = 1.5;
/// Tiles.
const WALKER_SIZE: f32 = 1.6;

pub struct Gallery {
    scenery: Arc<Scenery>,
}

impl Gallery {
    pub fn new(plan: &Plan, palette: Palette) -> Self {
        Self { scenery: Arc::new(building::build(plan, &palette)) }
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
        let (plan, only_when_lit) = (round.plan(), f32::from(!shows_all));
        scene.sight = (!shows_all).then(|| sight(round));
        let figure = |at, sprite: Sprite, size: f32| Figure {
            at: ground(plan, at),
            half: size * TILE / 2.0,
            sprite: sprite as u32,
            only_when_lit,
            ..Figure::default()
        };
        let exhibit = |index: usize, at, size| {
            let (tile, mark) = (round.exhibits[index].0, plan.mark(round.exhibits[index].0));
            let variant = plan.marked(&[mark]).take_while(|&other| other != tile).count() as u32;
            Figure {
                variant,
                ..figure(at, if mark == b'P' { Sprite::Picture } else { Sprite::Statue }, size)
            }
        };
        for (index, &(tile, fate)) in round.exhibits.iter().enumerate() {
            let phase = f32::from(matches!(fate, Fate::Free | Fate::Reserved(_)));
            scene.figures.push(Figure { phase, ..exhibit(index, Point::center(tile), 1.7) });
        }
        for robber in &round.robbers {
            let ahead = robber.path.front().map(|&next| Point::center(next) - robber.at);
            let facing = if ahead.is_some_and(|it| it.0 < 0) { -1.0 } else { 1.0 };
            let phase = ahead.map_or(0.0, |_| stride(robber.at));
            let variant = ahead.map_or(0, side_seen);
            scene.figures.push(Figure {
                facing,
                phase,
                variant,
                ..figure(robber.at, Sprite::Prowler, WALKER_SIZE)
            });
            if let Stage::Escaping(index) = robber.stage {
                let in_arms =
                    robber.at + Point(facing as i32 * museum::TILE * 2 / 5, museum::TILE / 10);
                scene.figures.push(Figure { phase: 2.0, ..exhibit(index, in_arms, 1.2) });
            }
        }
        let (is_walking, beam) =
            (round.steer.walk != Point(0, 0), Point::heading(round.steer.facing));
        scene.figures.push(Figure {
            facing: if beam.0 < 0 { -1.0 } else { 1.0 },
            phase: if is_walking { stride(round.guard) } else { 0.0 },
            only_when_lit: 0.0,
            color: palette.cyan,
            variant: side_seen(beam),
            ..figure(round.guard, Sprite::Warden, WALKER_SIZE)
        });
        for robber in round.robbers.iter().filter(|robber| round.is_lit(robber.at) && !shows_all) {
            let phase = robber.exposure as f32 / seconds(round.rules().catch_s) as f32;
            let mark = figure(mark_place(round, robber), Sprite::Mark, 1.05);
            scene.figures.push(Figure { phase, color: Self::alarm(palette, phase), ..mark });
        }
    }

    /// Green to red by way of amber, which keeps it bright.
    fn alarm(palette: Palette, share: f32) -> Color {
        let Palette { green, amber, red, .. } = palette;
        if share < 0.5 { green.mix(amber, 2.0 * share) } else { amber.mix(red, 2.0 * share - 1.0) }
    }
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

/// The variant of a walker who looks this way.
fn side_seen(Point(across, down): Point) -> u32 {
    if across.abs() >= down.abs() {
        0
    } else if down > 0 {
        1
    } else {
        2
    }
}

fn stride(at: Point) -> f32 {
    (at.0 as f32 + at.1 as f32 * 1.4) / museum::TILE as f32 * GAIT * TAU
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

/// Over the robber's head. It shows only in the light, so it comes down as far as it must to stay there.
fn mark_place(round: &Round, robber: &Robber) -> Point {
    let raised = |tiles: f32| robber.at - Point(0, (tiles * museum::TILE as f32) as i32);
    let lifts = (0..=25).map(|step| MARK_LIFT * (1.0 - step as f32 / 18.0));
    raised(lifts.into_iter().find(|lift| round.is_lit(raised(lift + 0.55))).unwrap_or(0.0))
}
