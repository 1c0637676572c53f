//! Draws what never moves into the backdrop.
//!
//! The camera only slides, so one picture a little larger than the window serves every frame, and
//! multisampling is paid for once. Its alpha holds the height of each surface, which is all that
//! later passes need to hide things behind buildings.

use super::batch::Batch;
use super::bindings::Targets;
use super::slots::{self, Pipelines};
use super::{Work, texture};
use crate::frame::{Building, Lamp, Patch, Scenery, Windows};

pub const SAMPLES: u32 = 4;

pub struct SceneryPass {
    buildings: Batch<Building>,
    ground: Batch<Patch>,
    windows: Batch<Windows>,
    lamps: Batch<Lamp>,
}

impl SceneryPass {
    pub fn new(pipelines: &Pipelines) -> Self {
        Self {
            buildings: Batch::new(pipelines, &slots::BUILDINGS),
            ground: Batch::new(pipelines, &slots::GROUND),
            windows: Batch::new(pipelines, &slots::WINDOWS),
            lamps: Batch::new(pipelines, &slots::LAMPS),
        }
    }

    pub fn instances(&self) -> u32 {
        self.buildings.len() + self.ground.len() + self.windows.len() + self.lamps.len()
    }

    pub fn encode(
        &mut self,
        work: &mut Work,
        encoder: &mut wgpu::CommandEncoder,
        scenery: &Scenery,
        targets: &Targets,
    ) {
        // The samples are large, so they live only as long as this pass.
        let backdrop = targets.backdrop.texture();
        let samples = |label, format| {
            let (pixels, usage) =
                ([backdrop.width(), backdrop.height()], wgpu::TextureUsages::RENDER_ATTACHMENT);
            texture::create(work.gpu, label, pixels, format, SAMPLES, usage)
        };
        let color = samples("scenery samples", texture::COLOR);
        let depth = samples("scenery depth", texture::DEPTH);

        let store = wgpu::StoreOp::Discard;
        let mut attachment = texture::cleared(&color, wgpu::Color::TRANSPARENT);
        (attachment.resolve_target, attachment.ops.store) = (Some(&targets.backdrop), store);
        let pass = &mut encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("scenery"),
            color_attachments: &[Some(attachment)],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &depth,
                depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store }),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        pass.set_bind_group(0, &targets.for_scenery, &[]);
        // Buildings first: the costly ground shader is then skipped wherever they stand.
        self.buildings.draw(work, pass, &scenery.buildings);
        self.ground.draw(work, pass, &scenery.ground);
        self.windows.draw(work, pass, &scenery.windows);
        self.lamps.draw(work, pass, &scenery.lamps);
    }
}
