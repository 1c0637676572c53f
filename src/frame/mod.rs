//! Plain data: everything the game tells the renderer and the mixer.
//!
//! Screen positions are logical pixels from the top left. World units have y up.

mod bitmap;
mod camera;
mod color;
mod draw_list;
mod instances;
mod pack_files;
mod rect;
mod restyle;
mod shading;
mod sight;
mod sound;

use std::sync::Arc;

use glam::Vec2;

pub use bitmap::Bitmap;
pub use camera::{Angle, Camera};
pub use color::{Color, Palette};
pub use draw_list::{
    Artwork, Cutout, DrawList, Foreseen, Layer, Outline, Shape, ShapedText, TextRun,
};
pub use instances::*;
pub use pack_files::{DirectiveLine, PackFiles, find_file, is_glsl};
pub use rect::Rect;
pub use restyle::Restyle;
pub use shading::{
    Control, Mood, PackReport, Parameter, Place, Receipt, ShaderFault, Shading, Surroundings,
    Values,
};
pub use sight::Sight;
pub use sound::{Bus, Cue, Mix};

#[derive(Default)]
pub struct Frame {
    pub viewport: Viewport,
    pub scene: Scene,
    pub hud: DrawList,
    pub shading: Shading,
    pub surroundings: Surroundings,
    /// Each pixel shows how often it was shaded, as one of [`OVERDRAW_COLORS`].
    pub shows_overdraw: bool,
}

/// From none to seven or more, as `shaders/overdraw.wgsl` has them.
pub const OVERDRAW_COLORS: [Color; 8] = [
    Color::hex(0x000000),
    Color::hex(0x14306e),
    Color::hex(0x1f7f8c),
    Color::hex(0x3fae4a),
    Color::hex(0xd8d23c),
    Color::hex(0xf08c28),
    Color::hex(0xe03a3a),
    Color::hex(0xffffff),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    pub pixels: [u32; 2],
    /// Physical pixels to a logical one.
    pub scale: f32,
}

impl Viewport {
    /// The smallest logical size that the interface is shown at, unless the player enlarges it.
    const SMALLEST: Vec2 = Vec2::new(1280.0, 720.0);

    /// A window too small for the interface gets a smaller scale, not a broken layout.
    pub fn new(pixels: [u32; 2], scale: f32) -> Self {
        let pixels = pixels.map(|side| side.max(1));
        let fits = Vec2::from(pixels.map(|side| side as f32)) / Self::SMALLEST;
        Self { pixels, scale: scale.min(fits.min_element()).max(0.25) }
    }

    /// The interface at `factor` times its size. It is laid out for as little as half of [`Self::SMALLEST`].
    pub fn magnified(self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    pub fn size(self) -> Vec2 {
        Vec2::from(self.pixels.map(|side| side as f32)) / self.scale
    }
}

#[derive(Default)]
pub struct Scene {
    /// Drawn once, and again only when this pointer or the framing changes.
    pub scenery: Arc<Scenery>,
    /// What is about to take its place, so that it can be drawn a little at a time.
    pub upcoming: Option<(Arc<Scenery>, Camera)>,
    pub camera: Camera,
    pub palette: Palette,
    /// Seconds, for animation.
    pub time: f32,
    /// From 0 at night to 1 at sunrise.
    pub dawn: f32,
    pub mood: Mood,
    pub has_reduced_motion: bool,
    pub has_scanlines: bool,
    pub rain_streaks: u32,
    /// The scene's resolution against the window's, up to 1.
    pub render_scale: f32,
    pub cars: Vec<Car>,
    pub floods: Vec<Flood>,
    pub surge: Option<Surge>,
    pub spotlights: Vec<Spotlight>,
    pub routes: Vec<RouteLeg>,
    pub beacons: Vec<Beacon>,
    pub dots: Vec<Dot>,
    /// Lights the scenery, and decides which figures show.
    pub sight: Option<Sight>,
    pub figures: Vec<Figure>,
}

impl Scene {
    /// Starts a frame with nothing in it but the scenery.
    pub fn begin(&mut self, scenery: &Arc<Scenery>, camera: Camera, palette: Palette) {
        (self.scenery, self.camera, self.palette) = (Arc::clone(scenery), camera, palette);
        (self.dawn, self.rain_streaks, self.sight) = (0.0, 0, None);
        self.cars.clear();
        self.floods.clear();
        self.surge = None;
        self.upcoming = None;
        self.spotlights.clear();
        self.routes.clear();
        self.beacons.clear();
        self.dots.clear();
        self.figures.clear();
    }
}

/// The part of a scene that never moves.
#[derive(Default)]
pub struct Scenery {
    pub ground: Vec<Patch>,
    pub floors: Vec<Patch>,
    pub skylights: Vec<Skylight>,
    pub buildings: Vec<Building>,
    pub windows: Vec<Windows>,
    pub lamps: Vec<Lamp>,
    pub blinkers: Vec<Blinker>,
    pub signs: Vec<Sign>,
    /// One texel a pane.
    pub window_atlas: Image,
    /// The ground from above, centred on the origin: half the light falling on it, and its gloss.
    pub light_map: Image,
    /// World units across the light map.
    pub span: f32,
    /// Ground distances from the origin at which fog begins and is complete.
    pub fog: Vec2,
}

impl Scenery {
    /// Those that are drawn into the backdrop.
    pub fn instances_at_rest(&self) -> usize {
        self.buildings.len()
            + self.ground.len()
            + self.floors.len()
            + self.windows.len()
            + self.lamps.len()
    }
}

/// A square picture, in rows from the top.
pub struct Image {
    pub side: usize,
    pub texels: Vec<Color>,
}

impl Default for Image {
    fn default() -> Self {
        Self { side: 1, texels: vec![Color::CLEAR] }
    }
}
