//! Draws what never moves into the backdrop.
//!
//! The camera only slides, so one picture a little larger than the window serves every frame, and
//! its rich shaders are paid for once. Its alpha holds the height of each surface, which is all that
//! later passes need to hide things behind buildings.

use frame::{Palette, Scenery, trace};
use shading::slots;

use crate::gpu::batch::Batch;
use crate::gpu::device::Gpu;
use crate::gpu::draw::Work;
use crate::gpu::part::Part;
use crate::gpu::texture;
use crate::gpu::timing::{Pass, Segment};
use crate::passes::targets::Targets;

/// As in `common.wgsl`.
const HAZE: f32 = 1.5;

pub struct SceneryPass {
    buildings: Batch,
    ground: Batch,
    floors: Batch,
    windows: Batch,
    lamps: Batch,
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

        let pixels = texture::pixels(&targets.backdrop);
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT;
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
                draw.batch(&self.buildings);
                draw.batch(&self.ground);
                draw.batch(&self.floors);
                draw.batch(&self.windows);
                draw.batch_as(slots::FRINGES, &self.buildings);
                draw.batch(&self.lamps);
            },
        );
    }
}
