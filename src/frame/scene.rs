//! The 3D picture: what stands still, and what moves over it.

use std::sync::Arc;

use glam::Vec2;

use super::instances::*;
use super::{Camera, Color, Mood, Palette, ShownBuffer, Sight};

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
    pub shown_buffer: Option<ShownBuffer>,
}

impl Scene {
    /// Starts a frame with nothing in it but the scenery.
    pub fn begin(&mut self, scenery: &Arc<Scenery>, camera: Camera, palette: Palette) {
        self.scenery = Arc::clone(scenery);
        self.camera = camera;
        self.palette = palette;
        self.dawn = 0.0;
        self.rain_streaks = 0;
        self.sight = None;
        self.cars.clear();
        self.floods.clear();
        self.surge = None;
        self.upcoming = None;
        self.spotlights.clear();
        self.routes.clear();
        self.beacons.clear();
        self.dots.clear();
        self.figures.clear();
        self.shown_buffer = None;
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
    /// One texel a pane or, indoors, the figures' pictures.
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
