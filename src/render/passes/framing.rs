//! How the scene's pixels lie against the window's, and the uniforms that follow from that.

use frame::{Camera, Frame};
use glam::{IVec2, UVec2, Vec2};

use crate::gpu::device::Gpu;
use crate::gpu::uniforms::Globals;

const MAX_PIXEL_RATIO: f32 = 2.0;
/// The share of each pixel's drift that is spent gliding to the next.
const GLIDE: f32 = 0.16;

/// All that the backdrop depends on besides the scenery itself.
#[derive(Clone, Copy, PartialEq)]
pub struct Framing {
    camera: Camera,
    /// Scene pixels to a logical pixel.
    pixel_ratio: f32,
    pub pixels: [u32; 2],
    /// Scene pixels of backdrop beyond each edge of the window, for the camera to slide over.
    margin: u32,
}

impl Framing {
    pub fn new(gpu: &Gpu, frame: &Frame) -> Self {
        Self::with_camera(gpu, frame, &frame.scene.camera)
    }

    pub fn with_camera(gpu: &Gpu, frame: &Frame, camera: &Camera) -> Self {
        let size = frame.viewport.size();
        let fits = (gpu.max_side() - 4) as f32 / (size.max_element() + 2.0 * Camera::MAX_SLIDE);
        let of_the_window = (frame.viewport.scale * frame.viewport.stretch).min(MAX_PIXEL_RATIO);
        let pixel_ratio =
            (of_the_window * frame.scene.render_scale).min(frame.viewport.scale).min(fits);
        Self {
            camera: Camera { slide: Vec2::ZERO, ..*camera },
            pixel_ratio,
            pixels: (size * pixel_ratio).round().max(Vec2::ONE).as_uvec2().into(),
            margin: (Camera::MAX_SLIDE * pixel_ratio).ceil() as u32,
        }
    }

    pub fn backdrop_pixels(&self) -> [u32; 2] {
        self.pixels.map(|side| side + 2 * self.margin)
    }

    /// How far the picture has slid: whole scene pixels, and the part of one left over.
    pub fn slide(&self, camera: &Camera) -> (IVec2, Vec2) {
        let slide = (camera.slide * self.pixel_ratio).map(dwell);
        (slide.round().as_ivec2(), slide - slide.round())
    }

    /// The window's part of the backdrop begins at this texel.
    pub fn backdrop_origin(&self, camera: &Camera) -> UVec2 {
        let margin = self.margin as i32;
        (margin - self.slide(camera).0).clamp(IVec2::ZERO, IVec2::splat(2 * margin)).as_uvec2()
    }

    /// Whether each pixel of the window is exactly one of the scene.
    pub fn is_aligned(&self, frame: &Frame) -> bool {
        self.pixels == frame.viewport.pixels && self.slide(&frame.scene.camera).1 == Vec2::ZERO
    }

    /// The uniforms of the scenery, moving and screen passes.
    pub fn globals(&self, frame: &Frame) -> [Globals; 3] {
        let (scene, viewport) = (&frame.scene, frame.viewport.size());
        let (whole, glide) = self.slide(&scene.camera);
        let slide = whole.as_vec2() / self.pixel_ratio;
        let moving = Globals {
            clip_from_world: Camera { slide, ..self.camera }.clip_from_world(viewport),
            to_camera: self.camera.angle.backward(),
            zoom: self.camera.zoom,
            viewport,
            slide,
            backdrop_offset: self.backdrop_origin(&scene.camera).as_vec2(),
            glide: glide / self.pixel_ratio,
            fog: scene.scenery.fog,
            pixel_ratio: self.pixel_ratio,
            time: scene.time,
            night: scene.palette.night.rgb(),
            dawn: scene.dawn,
            ink: scene.palette.ink.rgb(),
            span: scene.scenery.span,
            reduced_motion: scene.has_reduced_motion.into(),
            scanlines: scene.has_scanlines.into(),
            padding: [0.0; 2],
        };
        let margin = Vec2::splat(self.margin as f32 / self.pixel_ratio);
        let backdrop_size = UVec2::from(self.backdrop_pixels()).as_vec2() / self.pixel_ratio;
        let scenery = Globals {
            clip_from_world: Camera { slide: margin, ..self.camera }.clip_from_world(backdrop_size),
            viewport: backdrop_size,
            ..moving
        };
        [scenery, moving, Globals { pixel_ratio: frame.viewport.scale, ..moving }]
    }

    /// With no post pass to glide the picture, the moving pass takes that part of the slide too.
    pub fn direct_globals(&self, frame: &Frame) -> [Globals; 3] {
        let [scenery, moving, screen] = self.globals(frame);
        let slide = moving.slide + moving.glide;
        let moving = Globals {
            clip_from_world: Camera { slide, ..self.camera }.clip_from_world(moving.viewport),
            slide,
            backdrop_offset: moving.backdrop_offset - moving.glide * self.pixel_ratio,
            glide: Vec2::ZERO,
            ..moving
        };
        [scenery, moving, screen]
    }

    /// Texels of the backdrop for each pixel of the window.
    pub fn density(&self, frame: &Frame) -> f32 {
        (self.pixel_ratio / frame.viewport.scale).powi(2)
    }
}

/// Rests on whole pixels, where the picture is sharp, and glides briefly between them.
fn dwell(position: f32) -> f32 {
    let between = ((position - position.floor() - 0.5) / GLIDE + 0.5).clamp(0.0, 1.0);
    position.floor() + between * between * (3.0 - 2.0 * between)
}
