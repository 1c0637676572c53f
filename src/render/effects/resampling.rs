//! One picture stretched over another: to fill the levels of a mipmap, and to show a buffer.

use std::cell::Cell;

use wgpu::{LoadOp, TextureFormat, TextureView};

use crate::gpu::batch::Batch;
use crate::gpu::bindings::{Bindings, Pictures};
use crate::gpu::device::Gpu;
use crate::gpu::draw::Work;
use crate::gpu::texture;
use crate::gpu::timing::{Pass, Segment};

/// A copy of a picture, with every smaller level.
pub struct Mipmap {
    pub view: TextureView,
    pipeline: wgpu::RenderPipeline,
    /// Each with the group that reads what it is made from.
    levels: Vec<(TextureView, wgpu::BindGroup)>,
    /// A pack's own picture needs filling only once.
    never_changes: bool,
    is_filled: Cell<bool>,
}

impl Mipmap {
    /// `pipeline` draws on `format`.
    pub fn new(
        gpu: &Gpu,
        bindings: &Bindings,
        source: &TextureView,
        (format, pipeline): &(TextureFormat, wgpu::RenderPipeline),
        never_changes: bool,
    ) -> Self {
        let whole = texture::with_mip_levels(gpu, texture::pixels(source), *format);
        let mut levels = Vec::new();
        let mut larger = source.clone();
        for level in 0..whole.mip_level_count() {
            let view = whole.create_view(&wgpu::TextureViewDescriptor {
                base_mip_level: level,
                mip_level_count: Some(1),
                ..Default::default()
            });
            levels.push((view.clone(), group_reading(gpu, bindings, &larger)));
            larger = view;
        }
        let view = whole.create_view(&Default::default());
        Self {
            view,
            pipeline: pipeline.clone(),
            levels,
            never_changes,
            is_filled: Cell::new(false),
        }
    }

    pub fn fill(&self, work: &mut Work, pass: Pass, whole_window: &Batch) {
        if self.is_filled.replace(true) && self.never_changes {
            return;
        }
        // Every level would be counted at the size of the first. Together they are a third more.
        let mut counters = work.counters;
        for (view, group) in &self.levels {
            let color = texture::attachment(view, LoadOp::Clear(wgpu::Color::TRANSPARENT));
            work.pass(Segment { pass, name: "mipmaps" }, group, color, None, |draw| {
                draw.built_in("mipmaps", &self.pipeline, whole_window);
            });
        }
        counters.draw_calls = work.counters.draw_calls;
        counters.bytes_written += texture::bytes(&self.view) * 4 / 3;
        counters.bytes_read += texture::bytes(&self.view) * 7 / 3;
        work.counters = counters;
    }
}

/// For `shaders/resample.wgsl`.
pub fn group_reading(gpu: &Gpu, bindings: &Bindings, source: &TextureView) -> wgpu::BindGroup {
    let pictures = Pictures { previous: source, ..Pictures::all(&bindings.blank) };
    bindings.group_of(gpu, "resample", Pass::Screen, pictures)
}
