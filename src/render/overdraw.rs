//! Shows how many times each pixel is shaded, by making a frame's draws again and only counting.

use wgpu::TextureView;

use super::bindings::{Bindings, Pictures};
use super::builder::PipelineBuilder;
use super::draw::{Custom, Replacements};
use super::effects::Effects;
use super::moving::MovingPass;
use super::screen::ScreenPass;
use super::targets::Targets;
use super::timing::{Pass, Segment};
use super::{Work, slots, texture};
use crate::frame::Frame;

const SEGMENT: Segment = Segment { pass: Pass::Screen, name: "overdraw" };

pub struct Overdraw {
    /// Each slot's own vertex stage, the pack's if it has one, with a fragment stage that counts.
    counting: Replacements,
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
        effects: &Effects,
        pixels: [u32; 2],
    ) -> Self {
        let gpu = &builder.gpu;
        let counts = texture::layer(gpu, "overdraw", pixels);
        let mut counting = Replacements::default();
        for slot in slots::ALL.iter().filter(|slot| !slot.is_scenery()) {
            let custom = effects.replacements[slot.index].as_ref();
            let shader = custom.and_then(|_| effects.shader_of(slot));
            counting[slot.index] = Some(Custom {
                name: slot.name,
                pipeline: builder.build_counting(slot, shader),
                inputs: custom.and_then(|custom| custom.inputs.clone()),
            });
        }

        let pictures = Pictures { previous: &counts, ..targets.pictures(Pass::Screen) };
        Self {
            counting,
            coloring: builder.build(slots::PRESENT, &slots::joined(slots::OVERDRAW)).0,
            group: bindings.group_of(gpu, "overdraw", Pass::Screen, pictures),
            counts,
        }
    }

    /// Draws over the frame that has just been encoded.
    pub fn encode<'a>(
        &'a self,
        work: &mut Work<'a>,
        frame: &Frame,
        (moving, screen): (&MovingPass, &ScreenPass),
        (targets, effects): (&Targets, &Effects),
        window: &TextureView,
    ) {
        let (counters, replacements) = (work.counters, work.replacements);
        work.replacements = &self.counting;
        let color =
            texture::attachment(&self.counts, wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT));
        work.pass(SEGMENT, targets.group(Pass::Moving), color, None, |draw| {
            moving.draw_the_city(draw, &frame.scene);
            moving.draw_the_markers(draw);
            draw.bind(targets.group(Pass::Screen));
            screen.draw_for_counting(draw, effects.whole_window_passes());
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
