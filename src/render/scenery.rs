//! Draws what never moves into the backdrop.
//!
//! The camera only slides, so one picture a little larger than the window serves every frame, and
//! its rich shaders are paid for once. Its alpha holds the height of each surface, which is all that
//! later passes need to hide things behind buildings.

use super::batch::Batch;
use super::part::Part;
use super::slots;
use super::targets::Targets;
use super::timing::{Pass, Segment};
use super::{Gpu, Work, texture};
use crate::frame::{Building, Lamp, Palette, Patch, Scenery, Windows};
use crate::trace;

/// As in `common.wgsl`.
const HAZE: f32 = 1.5;

pub struct SceneryPass {
    buildings: Batch<Building>,
    ground: Batch<Patch>,
    floors: Batch<Patch>,
    windows: Batch<Windows>,
    lamps: Batch<Lamp>,
    /// Kept only between strips, and while a pack animates the scenery.
    depth: Option<wgpu::TextureView>,
}

impl SceneryPass {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            buildings: Batch::new(gpu, slots::BUILDINGS),
            ground: Batch::new(gpu, slots::GROUND),
            floors: Batch::new(gpu, slots::FLOORS),
            windows: Batch::new(gpu, slots::WINDOWS),
            lamps: Batch::new(gpu, slots::LAMPS),
            depth: None,
        }
    }

    pub fn upload(&mut self, work: &mut Work, scenery: &Scenery, part: Part) {
        self.buildings.upload(work, part.so_far(&scenery.buildings));
        self.ground.upload(work, part.so_far(&scenery.ground));
        self.floors.upload(work, part.so_far(&scenery.floors));
        self.windows.upload(work, part.so_far(&scenery.windows));
        self.lamps.upload(work, part.so_far(&scenery.lamps));
    }

    /// Draws one strip of the backdrop. They must come in order.
    pub fn encode(
        &mut self,
        work: &mut Work,
        targets: &Targets,
        palette: &Palette,
        strip: Part,
        is_animated: bool,
    ) {
        let _scope = trace::scope("scenery pass");
        self.upload(work, &targets.scenery, Part::WHOLE);

        let (pixels, usage) =
            (texture::pixels(&targets.backdrop), wgpu::TextureUsages::RENDER_ATTACHMENT);
        let depth = self.depth.take().filter(|depth| texture::pixels(depth) == pixels);
        let depth = depth.unwrap_or_else(|| {
            texture::create(work.gpu, "scenery depth", pixels, texture::DEPTH, usage)
        });
        self.depth = (is_animated || !strip.is_last()).then(|| depth.clone());
        let fog = palette.night.scaled(HAZE).faded(0.0);
        let load = if strip.is_first() { texture::clear_to(fog) } else { wgpu::LoadOp::Load };
        let color = texture::attachment(&targets.backdrop, load);
        let store = wgpu::StoreOp::Discard;
        let depth = wgpu::RenderPassDepthStencilAttachment {
            view: &depth,
            depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store }),
            stencil_ops: None,
        };

        work.pass(
            Segment { pass: Pass::Scenery, name: "scenery" },
            targets.group(Pass::Scenery),
            color,
            Some(depth),
            |draw| {
                draw.confine_to(strip.rows(pixels[1]));
                // Buildings first: the costly ground shader is then skipped wherever they stand.
                draw.batch(slots::BUILDINGS, &self.buildings);
                draw.batch(slots::GROUND, &self.ground);
                draw.batch(slots::FLOORS, &self.floors);
                draw.batch(slots::WINDOWS, &self.windows);
                draw.batch(slots::FRINGES, &self.buildings);
                draw.batch(slots::LAMPS, &self.lamps);
            },
        );
    }
}
