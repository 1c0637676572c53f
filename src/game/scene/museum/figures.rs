//! Who and what stands on the floor, as cells of the atlas.

use std::f32::consts::TAU;

use frame::{Color, Figure, Palette, Sprite};
use rules::content::Tile;
use rules::sim::museum::{self, Fate, Point, Robber, Round, Setup, Stage};
use rules::sim::seconds;

use super::atlas::{Sheets, variant_of};
use super::{TILE, ground};

/// Strides a tile.
const GAIT: f32 = 0.8;
/// How far over a robber's middle their mark stands, in tiles up the screen.
const MARK_LIFT: f32 = 1.5;
/// Tiles.
const WALKER_SIZE: f32 = 1.7;
/// A walker's sheet has a row of this many frames for each side, and then a row of standing poses.
const FRAMES: u32 = 4;
const STANDING: u32 = 3 * FRAMES;
const HANDS_UP: u32 = STANDING + 3;

pub struct Cast {
    sheets: Sheets,
    /// What a pack's own shader is told of each exhibit.
    exhibits: Vec<(Sprite, u32)>,
    waxworks: Vec<Tile>,
}

/// One frame's.
pub struct Figures<'a> {
    pub cast: &'a Cast,
    pub round: &'a Round,
    pub palette: Palette,
    /// The house lights are up.
    pub shows_all: bool,
}

impl Cast {
    pub fn new(setup: &Setup, sheets: Sheets) -> Self {
        let exhibit = |index| match variant_of(setup, index) {
            (b'P', variant) => (Sprite::Picture, variant as u32),
            (_, variant) => (Sprite::Statue, variant as u32),
        };
        let exhibits = (0..sheets.exhibits.len()).map(exhibit).collect();
        Self { sheets, exhibits, waxworks: setup.plan().marked(b"M").collect() }
    }
}

impl Figures<'_> {
    pub fn add_to(&self, figures: &mut Vec<Figure>) {
        let round = self.round;
        for (index, &tile) in (0..).zip(&self.cast.waxworks) {
            let statue = self.figure(Point::center(tile), Sprite::Statue, WALKER_SIZE);
            figures.push(Figure {
                phase: 1.0,
                cell: self.cast.sheets.waxworks + index % 4,
                ..statue
            });
        }
        for (index, &(tile, fate)) in round.exhibits.iter().enumerate() {
            let state = u32::from(match fate {
                Fate::Free | Fate::Reserved(_) => true,
                // What has not left the building when the lights come up counts as kept.
                Fate::Carried(_) => self.shows_all,
                Fate::Stolen => false,
            });
            figures.push(self.exhibit(index, state, Point::center(tile), 1.7));
        }
        for robber in &round.robbers {
            let figure = self.robber(robber);
            figures.push(figure);
            if let Stage::Escaping(index) = robber.stage
                && !self.shows_all
            {
                let in_arms = Point(figure.facing as i32 * museum::TILE * 2 / 5, museum::TILE / 10);
                figures.push(self.exhibit(index, 2, robber.at + in_arms, 1.1));
            }
        }
        figures.push(self.guard());
        for robber in round
            .robbers
            .iter()
            .filter(|it| round.is_lit(it.at) && !it.is_posing() && !self.shows_all)
        {
            let phase = robber.exposure as f32 / seconds(round.rules().catch_s) as f32;
            let overhead = robber.at - Point(0, (MARK_LIFT * museum::TILE as f32) as i32);
            let mark = self.figure(overhead, Sprite::Mark, 1.05);
            let color = alarm(self.palette, phase);
            figures.push(Figure { phase, color, only_when_lit: 0.0, ..mark });
        }
    }

    /// It shows even out of the beam, since there is nothing left to hide.
    pub fn hands_up(&self, kind: Option<usize>, at: Point) -> Figure {
        let cell = self.cast.sheets.robbers[kind.unwrap_or(0)] + HANDS_UP;
        Figure {
            cell,
            variant: 1,
            only_when_lit: 0.0,
            ..self.figure(at, Sprite::Prowler, WALKER_SIZE)
        }
    }

    fn figure(&self, at: Point, sprite: Sprite, size: f32) -> Figure {
        Figure {
            at: ground(self.round.plan(), at),
            half: size * TILE / 2.0,
            sprite: sprite as u32,
            only_when_lit: f32::from(!self.shows_all),
            ..Figure::default()
        }
    }

    /// `state` is 0 gone, 1 in place or 2 carried.
    fn exhibit(&self, index: usize, state: u32, at: Point, size: f32) -> Figure {
        let (sprite, variant) = self.cast.exhibits[index];
        let cell = self.cast.sheets.exhibits[index] + state;
        Figure { variant, phase: state as f32, cell, ..self.figure(at, sprite, size) }
    }

    fn robber(&self, robber: &Robber) -> Figure {
        let sheet = self.cast.sheets.robbers[robber.kind.unwrap_or(0)];
        let ahead =
            robber.path.front().map_or(Point(0, 1), |&next| Point::center(next) - robber.at);
        let figure = self.figure(robber.at, Sprite::Prowler, WALKER_SIZE);
        if robber.is_dazzled() {
            return Figure { cell: sheet + HANDS_UP, variant: 1, facing: 1.0, ..figure };
        }
        walker(figure, sheet, ahead, robber.is_walking().then_some(robber.at))
    }

    fn guard(&self) -> Figure {
        let (round, steer) = (self.round, self.round.steer);
        let figure = self.figure(round.guard, Sprite::Warden, WALKER_SIZE);
        let figure = Figure { only_when_lit: 0.0, color: self.palette.cyan, ..figure };
        let walking_at = (steer.walk != Point(0, 0)).then_some(round.guard);
        walker(figure, self.cast.sheets.guard, Point::heading(steer.facing), walking_at)
    }
}

fn walker(figure: Figure, sheet: u32, looks: Point, walking_at: Option<Point>) -> Figure {
    let variant = side_seen(looks);
    let strides =
        walking_at.map(|at| (at.0 as f32 + at.1 as f32 * 1.4) / museum::TILE as f32 * GAIT);
    let cell = match strides {
        Some(strides) => variant * FRAMES + (strides * FRAMES as f32) as u32 % FRAMES,
        None => STANDING + variant,
    };
    let facing = if looks.0 < 0 { -1.0 } else { 1.0 };
    Figure { variant, facing, phase: strides.unwrap_or(0.0) * TAU, cell: sheet + cell, ..figure }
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

/// Green to red by way of amber, which keeps it bright.
fn alarm(palette: Palette, share: f32) -> Color {
    let Palette { green, amber, red, .. } = palette;
    if share < 0.5 { green.mix(amber, 2.0 * share) } else { amber.mix(red, 2.0 * share - 1.0) }
}
