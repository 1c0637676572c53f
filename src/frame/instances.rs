//! One struct for each kind of thing drawn. Fields reach its shader as vertex attributes, in order.

use glam::{Vec2, Vec3};

use super::vertex::instances;
use super::{Color, Rect};

instances! {
    /// A rectangle of ground. Later patches lie over earlier ones.
    pub struct Patch {
        /// World x and z.
        pub area: Rect,
        /// Distance between streets, and their width; or the size of a tile.
        pub grid: Vec2,
        /// A [`Surface`] outdoors, or a [`Flooring`].
        pub surface: u32,
    }

    pub struct Building {
        pub min: Vec3,
        pub size: Vec3,
        pub color: Color,
        /// A line of light along the top edge.
        pub trim: Color,
        /// The height of a line drawn round its walls, or 0 for none.
        pub chalk: f32,
    }

    /// The window planes of the two facades that face the camera.
    pub struct Windows {
        /// The foot of the edge where the two meet.
        pub corner: Vec3,
        pub size: Vec3,
        /// Panes along x, y and z; the last byte is unused.
        pub panes: [u8; 4],
        /// The atlas column and row of the first pane; the other bytes are unused.
        pub tile: [u8; 4],
        /// The share of a pane's width and height that is glass.
        pub glass: Vec2,
        pub brightness: f32,
    }

    /// One pane that goes on and off. Its place in the atlas is dark.
    pub struct Blinker {
        pub center: Vec3,
        /// From the centre to the top right corner of the glass.
        pub half: Vec3,
        pub color: Color,
    }

    pub struct Lamp {
        pub head: Vec3,
        pub color: Color,
        /// World units of ground that its reflection covers.
        pub smear: f32,
    }

    pub struct Sign {
        pub center: Vec3,
        /// From the centre to the top right corner.
        pub half: Vec3,
        pub color: Color,
        /// Up to eight letters of 3 × 5 dots, 16 bits each, the first dot lowest.
        pub letters: [u32; 4],
        /// Letters across and down.
        pub cells: Vec2,
    }

    pub struct Car {
        /// World x and z.
        pub at: Vec2,
        /// A unit vector along one of those axes.
        pub heading: Vec2,
        pub color: Color,
    }

    pub struct Flood {
        /// World x and z.
        pub area: Rect,
        /// How far the water has risen, from 0 to 1.
        pub level: f32,
    }

    /// A sheet of water that spreads from one point.
    pub struct Surge {
        /// World x and z.
        pub area: Rect,
        pub breach: Vec2,
        /// World units from the breach to the front of the water.
        pub reach: f32,
        pub height: f32,
        /// From 0 when it lies still to 1 while it pours in.
        pub torrent: f32,
    }

    pub struct Spotlight {
        /// Where its beam starts. On the ground, it is a lamp with no beam.
        pub source: Vec3,
        /// World x and z.
        pub at: Vec2,
        pub radius: f32,
        pub color: Color,
    }

    /// A straight run of a route, between two screen points.
    pub struct RouteLeg {
        pub from: Vec2,
        pub to: Vec2,
        pub color: Color,
        pub width: f32,
        /// The share of the line that is gaps, which flow towards `to`.
        pub gaps: f32,
    }

    pub struct Beacon {
        /// Screen points.
        pub foot: Vec2,
        pub head: Vec2,
        pub color: Color,
        /// 1 for a diamond head, 0 for a round one.
        pub diamond: f32,
        /// The share of the ring round the head that is lit.
        pub gauge: f32,
        /// How strongly it pulses, from 0 to 1.
        pub pulse: f32,
        /// 1 fills the head with its colour.
        pub filled: f32,
        /// 0 leaves the foot undrawn, for a dot to stand there.
        pub grounded: f32,
    }

    pub struct Dot {
        /// A screen point.
        pub at: Vec2,
        pub fill: Color,
        pub edge: Color,
        pub radius: f32,
    }

    /// The patch of floor that a glass roof lights.
    pub struct Skylight {
        /// World x and z.
        pub area: Rect,
        /// World units along a pane's side.
        pub pane: f32,
    }

    /// A flat picture that faces the camera. Later ones lie over earlier ones.
    #[derive(Default)]
    pub struct Figure {
        /// The world x and z of its middle.
        pub at: Vec2,
        /// World units from there to its edge.
        pub half: f32,
        /// A [`Sprite`].
        pub sprite: u32,
        /// Which picture or statue; for a walker, 0 seen from the side, 1 from the front, 2 from behind.
        pub variant: u32,
        pub color: Color,
        /// A walker's stride in radians; a mark's fill; for a thing on show, 0 gone, 1 in place, 2 carried.
        pub phase: f32,
        /// -1 mirrors it.
        pub facing: f32,
        /// 1 cuts it to the scene's sight.
        pub only_when_lit: f32,
        /// Its picture in the scenery's atlas, counting along the rows.
        pub cell: u32,
    }
}

#[derive(Clone, Copy)]
pub enum Surface {
    Streets,
    Water,
    Lawn,
    Deck,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flooring {
    Paving,
    Marble,
    Parquet,
    Carpet,
    Inlay,
    Grating,
    Mat,
    Glazing,
}

#[derive(Clone, Copy)]
pub enum Sprite {
    Warden,
    Prowler,
    Picture,
    Statue,
    Mark,
}
