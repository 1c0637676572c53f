//! The HUD's shapes and text on the GPU.
//!
//! Unless a pack has replaced the HUD's shader, what lies on the opaque panels is kept as a picture from frame to frame.

use cosmic_text::FontSystem;
use frame::{Frame, Layer, Shape, Viewport};
use shading::slots;
use wgpu::TextureView;

use crate::gpu::batch::Batch;
use crate::gpu::bindings::{Bindings, Pictures};
use crate::gpu::device::Gpu;
use crate::gpu::draw::{Drawing, Work};
use crate::gpu::texture;
use crate::gpu::timing::{self, Pass};
use crate::passes::patches::Patches;
use crate::passes::text::{LAYERS, Lettering, Text};

/// The repairs to the kept picture are held as one more layer.
const REPAIRS: usize = Layer::COUNT;

pub struct Hud {
    shapes: [Batch; LAYERS],
    text: Text,
    format: wgpu::TextureFormat,
    panels: Batch,
    patches: Patches,
    kept: Option<KeptPanels>,
}

struct KeptPanels {
    viewport: Viewport,
    picture: TextureView,
    /// With the picture as `previous`.
    group: wgpu::BindGroup,
}

impl Hud {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self {
            shapes: std::array::from_fn(|_| Batch::new(gpu, slots::HUD)),
            text: Text::new(gpu, format),
            format,
            panels: Batch::new(gpu, slots::PRESENT),
            patches: Patches::default(),
            kept: None,
        }
    }

    /// `group` must not hold the kept picture.
    pub fn update(
        &mut self,
        work: &mut Work,
        frame: &Frame,
        fonts: &mut FontSystem,
        bindings: &Bindings,
        group: &wgpu::BindGroup,
        keeps_panels: bool,
    ) {
        let hud = &frame.hud;
        let mut shapes: [&[Shape]; LAYERS] = [&[]; LAYERS];
        let mut lettering = [Lettering::default(); LAYERS];
        for layer in 0..Layer::COUNT {
            shapes[layer] = &hud.shapes[layer];
            lettering[layer] = Lettering { runs: &hud.texts[layer], cutouts: &hud.cutouts[layer] };
        }

        self.kept.take_if(|kept| !keeps_panels || kept.viewport != frame.viewport);
        if keeps_panels {
            if self.kept.is_none() {
                self.kept = Some(KeptPanels::new(work.gpu, bindings, frame.viewport, self.format));
                self.patches.forget();
            }
            self.patches.follow(frame);
            self.panels.upload(work, &hud.opaque);
            let Patches { overhanging, repairs, .. } = &self.patches;
            for (layer, items) in [(Layer::Panels as usize, overhanging), (REPAIRS, repairs)] {
                shapes[layer] = &items.shapes;
                lettering[layer] = Lettering { runs: &items.texts, cutouts: &items.cutouts };
            }
        }
        for (batch, shapes) in self.shapes.iter_mut().zip(shapes) {
            batch.upload(work, shapes);
        }
        let is_all_placed = self.text.prepare(work, frame, lettering, fonts);

        if let Some(kept) = self.kept.as_ref().filter(|_| !self.patches.areas.is_empty()) {
            let color = texture::attachment(&kept.picture, wgpu::LoadOp::Load);
            work.pass(timing::REPAIRS, group, color, None, |draw| {
                self.draw_layer(draw, group, REPAIRS);
                draw.count_pixels(&self.patches.areas, 0.0);
            });
        }
        let is_any_left_out =
            matches!(work.probe.left_out, Some("hud" | "text")) && !self.patches.areas.is_empty();
        if !is_all_placed || is_any_left_out {
            self.patches.forget();
        }
    }

    pub fn draw(&self, draw: &mut Drawing, group: &wgpu::BindGroup) {
        for layer in 0..Layer::COUNT {
            self.draw_layer(draw, group, layer);
            if let Some(kept) = self.kept.as_ref().filter(|_| layer == Layer::Panels as usize) {
                draw.bind(&kept.group);
                draw.built_in("panels", draw.stock(slots::PRESENT), &self.panels);
            }
        }
    }

    /// Every shape of a frame, for pipelines that only count. Text is left out.
    pub fn draw_for_counting(&self, draw: &mut Drawing) {
        for shapes in &self.shapes[..Layer::Notices as usize] {
            draw.batch(shapes);
        }
        if self.kept.is_some() {
            draw.batch_as(slots::POST, &self.panels);
            if !self.patches.areas.is_empty() {
                draw.batch(&self.shapes[REPAIRS]);
            }
        }
    }

    /// The text to find one's way by, and the layer that holds the key.
    pub fn draw_over_the_counts(&self, draw: &mut Drawing, group: &wgpu::BindGroup) {
        for layer in 0..Layer::Notices as usize {
            self.text.draw(draw, layer);
        }
        self.draw_layer(draw, group, Layer::Notices as usize);
    }

    fn draw_layer(&self, draw: &mut Drawing, group: &wgpu::BindGroup, layer: usize) {
        draw.bind(group);
        draw.batch(&self.shapes[layer]);
        self.text.draw(draw, layer);
    }
}

impl KeptPanels {
    fn new(
        gpu: &Gpu,
        bindings: &Bindings,
        viewport: Viewport,
        format: wgpu::TextureFormat,
    ) -> Self {
        let picture = texture::create(gpu, "panels", viewport.pixels, format, texture::LAYER);
        let pictures = Pictures { previous: &picture, ..Pictures::all(&bindings.blank) };
        Self { viewport, group: bindings.group_of(gpu, "panels", Pass::Screen, pictures), picture }
    }
}
