//! HUD text by glyphon: one atlas, and one renderer a layer so that overlays can cover text.

use std::rc::Rc;

use cosmic_text::{FontSystem, SwashCache};
use glam::Vec2;

use super::{Gpu, Work};
use crate::frame::{Color, Frame, Layer, Rect, ShapedText, TextRun, Viewport};
use crate::trace::{self, Counters};

/// The size of glyphon's instance, which it does not export.
const BYTES_PER_GLYPH: usize = 28;

pub struct Text {
    atlas: glyphon::TextAtlas,
    resolution: glyphon::Viewport,
    rasteriser: SwashCache,
    viewport: Viewport,
    /// Each layer's renderer, and the runs that it holds.
    layers: [(glyphon::TextRenderer, Vec<TextRun>); Layer::COUNT],
}

impl Text {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let cache = glyphon::Cache::new(&gpu.device);
        // The default mode is for sRGB targets, and would darken text on ours.
        let mode = glyphon::ColorMode::Web;
        let mut atlas =
            glyphon::TextAtlas::with_color_mode(&gpu.device, &gpu.queue, &cache, format, mode);
        let layers = std::array::from_fn(|_| {
            let samples = wgpu::MultisampleState::default();
            (glyphon::TextRenderer::new(&mut atlas, &gpu.device, samples, None), Vec::new())
        });
        Self {
            atlas,
            resolution: glyphon::Viewport::new(&gpu.device, &cache),
            rasteriser: SwashCache::new(),
            viewport: Viewport::default(),
            layers,
        }
    }

    /// Lays out glyphs again only for the layers that changed.
    pub fn prepare(&mut self, work: &mut Work, frame: &Frame, fonts: &mut FontSystem) {
        let panels = Layer::Panels as usize;
        // A trim lets the atlas evict any glyph not prepared since, so every layer must follow
        // it. The panels hold most of the text, which makes their changes the cheap time for one.
        let redo_all =
            self.viewport != frame.viewport || self.layers[panels].1 != frame.hud.texts[panels];
        if redo_all {
            // Specimens would only evict one another, where the atlas ought to grow.
            if frame.hud.specimen.is_none() {
                self.atlas.trim();
            }
            self.viewport = frame.viewport;
            let [width, height] = frame.viewport.pixels;
            self.resolution.update(&work.gpu.queue, glyphon::Resolution { width, height });
        }
        frame.hud.specimen.iter().for_each(|specimen| self.rasterise(work.gpu, specimen, fonts));
        for ((renderer, held), runs) in self.layers.iter_mut().zip(&frame.hud.texts) {
            if !redo_all && held == runs {
                continue;
            }
            let _scope = trace::scope("place glyphs");
            let Gpu { device, queue, .. } = work.gpu;
            let areas = runs.iter().map(|run| area(run, frame.viewport.scale));
            let (atlas, rasteriser) = (&mut self.atlas, &mut self.rasteriser);
            match renderer.prepare(device, queue, fonts, atlas, &self.resolution, areas, rasteriser)
            {
                Ok(()) => held.clone_from(runs),
                // Forgetting the viewport forces a trim and another try on the next frame.
                Err(glyphon::PrepareError::AtlasFull) => self.viewport = Viewport::default(),
            }
            work.counters.upload_bytes += (glyph_count(runs) * BYTES_PER_GLYPH) as u32;
        }
    }

    /// At each of the four positions within a pixel that a glyph is cached for.
    fn rasterise(
        &mut self,
        Gpu { device, queue, .. }: &Gpu,
        specimen: &Rc<ShapedText>,
        fonts: &mut FontSystem,
    ) {
        let _scope = trace::scope("rasterise ahead");
        let clip = Rect::new(Vec2::ZERO, self.viewport.size());
        let run =
            TextRun { shaped: Rc::clone(specimen), at: Vec2::ZERO, clip, color: Color::CLEAR };
        let areas = [0.0, 0.25, 0.5, 0.75]
            .map(|left| glyphon::TextArea { left, ..area(&run, self.viewport.scale) });
        // The topmost layer lends its renderer, and then has to place its own text again.
        let (renderer, held) = &mut self.layers[Layer::COUNT - 1];
        let _ = renderer.prepare(
            device,
            queue,
            fonts,
            &mut self.atlas,
            &self.resolution,
            areas,
            &mut self.rasteriser,
        );
        held.clear();
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, counters: &mut Counters, layer: usize) {
        let (renderer, held) = &self.layers[layer];
        if !held.is_empty() && renderer.render(&self.atlas, &self.resolution, pass).is_ok() {
            counters.draw_calls += 1;
        }
    }
}

fn area(run: &TextRun, scale: f32) -> glyphon::TextArea<'_> {
    let [at, min, max] = [run.at, run.clip.min, run.clip.max].map(|point| (point * scale).round());
    let (min, max) = (min.as_ivec2(), max.as_ivec2());
    let [r, g, b, a] = run.color.0;
    glyphon::TextArea {
        buffer: &run.shaped.buffer,
        left: at.x,
        top: at.y,
        scale,
        bounds: glyphon::TextBounds { left: min.x, top: min.y, right: max.x, bottom: max.y },
        default_color: glyphon::Color::rgba(r, g, b, a),
        custom_glyphs: &[],
    }
}

/// An upper bound on what glyphon uploads: it leaves out spaces and whatever is clipped.
fn glyph_count(runs: &[TextRun]) -> usize {
    runs.iter().flat_map(|run| run.shaped.buffer.layout_runs()).map(|line| line.glyphs.len()).sum()
}
