//! Shows how many times each pixel is shaded, by making a frame's draws again and only counting.

use frame::Frame;
use shading::slots;
use wgpu::TextureView;

use crate::effects::Effects;
use crate::gpu::bindings::{Bindings, Pictures};
use crate::gpu::builder::{OVERDRAW, PipelineBuilder};
use crate::gpu::draw::{Custom, Replacements, Work};
use crate::gpu::texture;
use crate::gpu::timing::{Pass, Segment};
use crate::passes::moving::MovingPass;
use crate::passes::screen::ScreenPass;
use crate::passes::targets::Targets;

const SEGMENT: Segment = Segment { pass: Pass::Screen, name: "overdraw" };

pub struct Overdraw {
    /// Each slot's own vertex stage, the pack's if it has one, with a fragment stage that counts.
    counting: Replacements,
    /// The packs' own, which are drawn off screen.
    whole_window_passes: usize,
    pub counts: TextureView,
    coloring: wgpu::RenderPipeline,
    /// With the counts as `previous`.
    group: wgpu::BindGroup,
}

impl Overdraw {
    pub fn new(
        builder: &PipelineBuilder,
        bindings: &Bindings,
        targets: &Targets,
        effects: Option<&Effects>,
        pixels: [u32; 2],
    ) -> Self {
        let gpu = &builder.gpu;
        let counts = texture::layer(gpu, "overdraw", pixels);
        let mut counting = Replacements::default();
        for slot in slots::ALL.iter().filter(|slot| !slot.is_scenery()) {
            let custom = effects.and_then(|it| it.replacements[slot.index].as_ref());
            let shader = custom.and_then(|_| effects?.shader_named(slot.name));
            counting[slot.index] = Some(Custom {
                name: slot.name,
                pipeline: builder.build_counting(slot, shader),
                inputs: custom.and_then(|custom| custom.inputs.clone()),
            });
        }

        let pictures = Pictures { previous: &counts, ..targets.pictures(Pass::Screen) };
        Self {
            counting,
            whole_window_passes: effects.map_or(0, Effects::whole_window_passes),
            coloring: builder.build(slots::PRESENT, &slots::joined(OVERDRAW)).0,
            group: bindings.group_of(gpu, "overdraw", Pass::Screen, pictures),
            counts,
        }
    }

    /// Draws over the frame that has just been encoded.
    pub fn encode<'a>(
        &'a self,
        work: &mut Work<'a>,
        frame: &Frame,
        moving: &MovingPass,
        screen: &ScreenPass,
        targets: &Targets,
        window: &TextureView,
    ) {
        let counters = work.counters;
        let replacements = work.replacements;
        work.replacements = &self.counting;
        let color =
            texture::attachment(&self.counts, wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT));
        work.pass(SEGMENT, targets.group(Pass::Moving), color, None, |draw| {
            moving.draw_the_city(draw, &frame.scene);
            moving.draw_the_markers(draw, &frame.scene);
            draw.bind(targets.group(Pass::Screen));
            screen.draw_for_counting(draw, self.whole_window_passes);
        });
        work.replacements = replacements;
        let color = texture::attachment(window, wgpu::LoadOp::Clear(wgpu::Color::BLACK));
        work.pass(SEGMENT, &self.group, color, None, |draw| {
            draw.built_in("overdraw", &self.coloring, &screen.whole_window);
            screen.hud.draw_over_the_counts(draw, &self.group);
        });
        work.counters = counters;
    }
}
