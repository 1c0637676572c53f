//! HUD text and cutouts by glyphon: one atlas, and one renderer a layer so that overlays can cover text.

use cosmic_text::{FontSystem, SwashCache};
use frame::{Color, Cutout, Frame, Layer, Rect, ShapedText, TextRun, Viewport, trace};
use glam::Vec2;

use crate::gpu::device::Gpu;
use crate::gpu::draw::{Drawing, Work};
use crate::passes::cutouts::{BLANK, Cutouts};

/// The size of glyphon's instance, which it does not export.
const BYTES_PER_GLYPH: usize = 28;
/// The atlas may forget glyphs again once this many layers have been placed.
const LAYERS_A_TRIM: u32 = 8;
/// Logical pixels. A square of this side holds a night's glyphs and faces.
const ATLAS_SIDE: f32 = 768.0;
/// Physical pixels. WebGL2 promises no texture larger than 2,048.
const LARGEST_ATLAS_SIDE: f32 = 2_000.0;
/// The HUD's own, and one for the repairs to its kept panels.
pub const LAYERS: usize = Layer::COUNT + 1;

pub struct Text {
    atlas: glyphon::TextAtlas,
    resolution: glyphon::Viewport,
    rasteriser: SwashCache,
    viewport: Viewport,
    cutouts: Cutouts,
    /// glyphon places a cutout as part of a text, so each gets this one, which has no words.
    no_words: cosmic_text::Buffer,
    /// The masks of the cutouts of the layer being placed.
    masks: Vec<[glyphon::CustomGlyph; 2]>,
    layers: [PlacedLayer; LAYERS],
    /// Since the atlas was last allowed to forget glyphs.
    layers_placed: u32,
    /// The atlas is at least this many pixels wide.
    room: f32,
}

/// A layer's renderer, and what it holds.
struct PlacedLayer {
    renderer: glyphon::TextRenderer,
    runs: Vec<TextRun>,
    cutouts: Vec<Cutout>,
}

/// What is wanted on a layer.
#[derive(Clone, Copy, Default)]
pub struct Lettering<'a> {
    pub runs: &'a [TextRun],
    pub cutouts: &'a [Cutout],
}

impl PlacedLayer {
    fn holds(&self, lettering: Lettering) -> bool {
        self.runs == lettering.runs && self.cutouts == lettering.cutouts
    }

    /// Its renderer is then not asked to draw, whatever that holds.
    fn clear(&mut self) {
        self.runs.clear();
        self.cutouts.clear();
    }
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
            let renderer = glyphon::TextRenderer::new(&mut atlas, &gpu.device, samples, None);
            PlacedLayer { renderer, runs: Vec::new(), cutouts: Vec::new() }
        });
        Self {
            atlas,
            resolution: glyphon::Viewport::new(&gpu.device, &cache),
            rasteriser: SwashCache::new(),
            viewport: Viewport::default(),
            cutouts: Cutouts::default(),
            no_words: cosmic_text::Buffer::new_empty(cosmic_text::Metrics::new(1.0, 1.0)),
            masks: Vec::new(),
            layers,
            layers_placed: 0,
            room: 0.0,
        }
    }

    /// Lays out glyphs again only for the layers that changed. False if the atlas had no room.
    pub fn prepare(
        &mut self,
        work: &mut Work,
        frame: &Frame,
        wanted: [Lettering; LAYERS],
        fonts: &mut FontSystem,
    ) -> bool {
        // A trim lets the atlas evict any glyph not prepared since, so every layer must follow it.
        let has_changed = self.layers.iter().zip(wanted).any(|(layer, it)| !layer.holds(it));
        let redo_all =
            self.viewport != frame.viewport || (has_changed && self.layers_placed >= LAYERS_A_TRIM);
        if redo_all {
            self.atlas.trim();
            self.layers_placed = 0;
            self.viewport = frame.viewport;
            let [width, height] = frame.viewport.pixels;
            self.resolution.update(&work.gpu.queue, glyphon::Resolution { width, height });
            self.make_room(work.gpu, fonts);
        }
        self.cutouts.draw_ahead(&frame.hud.foreseen, frame.viewport.scale);
        if let Some(specimen) = &frame.hud.specimen {
            self.rasterise(work.gpu, specimen, fonts);
        }
        for (layer, lettering) in wanted.into_iter().enumerate() {
            if redo_all || !self.layers[layer].holds(lettering) {
                self.place(work, layer, lettering, fonts);
            }
        }
        self.viewport == frame.viewport
    }

    fn place(
        &mut self,
        work: &mut Work,
        layer: usize,
        lettering: Lettering,
        fonts: &mut FontSystem,
    ) {
        let Lettering { runs, cutouts } = lettering;
        if runs.is_empty() && cutouts.is_empty() {
            return self.layers[layer].clear();
        }
        let _scope = trace::scope("place glyphs");
        self.layers_placed += 1;
        let (placed, scale) = (&mut self.layers[layer], work.viewport.scale);
        self.masks.clear();
        self.masks.extend(cutouts.iter().map(|cutout| self.cutouts.glyphs(cutout)));
        let drawings = cutouts.iter().zip(&self.masks).map(|(cutout, masks)| glyphon::TextArea {
            custom_glyphs: masks,
            ..area(&self.no_words, cutout.rect.min, cutout.clip, Color::CLEAR, scale)
        });
        let texts = runs.iter().map(|it| area(&it.shaped.buffer, it.at, it.clip, it.color, scale));
        let outcome = placed.renderer.prepare_with_custom(
            &work.gpu.device,
            &work.gpu.queue,
            fonts,
            &mut self.atlas,
            &self.resolution,
            drawings.chain(texts),
            &mut self.rasteriser,
            |request| self.cutouts.rasterise(request),
        );
        match outcome {
            Ok(()) => {
                runs.clone_into(&mut placed.runs);
                cutouts.clone_into(&mut placed.cutouts);
            }
            // Forgetting the viewport forces a trim and another try on the next frame.
            Err(glyphon::PrepareError::AtlasFull) => self.viewport = Viewport::default(),
        }
        let glyphs = glyph_count(runs) + 2 * cutouts.len();
        work.counters.upload_bytes += (glyphs * BYTES_PER_GLYPH) as u32;
    }

    /// glyphon rasterises every glyph again each time that its atlas doubles, and cannot be given a
    /// size to start at. One long blank glyph makes it grow while it is empty.
    fn make_room(&mut self, gpu: &Gpu, fonts: &mut FontSystem) {
        let side = (ATLAS_SIDE * self.viewport.scale).min(LARGEST_ATLAS_SIDE);
        if side <= self.room {
            return;
        }
        self.room = side;
        let blank = [glyphon::CustomGlyph {
            id: BLANK,
            width: side,
            height: 1.0,
            snap_to_physical_pixel: true,
            ..Default::default()
        }];
        let no_words = self.no_words.clone();
        let area = area(&no_words, Vec2::ZERO, Rect::default(), Color::CLEAR, 1.0);
        self.fill_atlas(gpu, fonts, [glyphon::TextArea { custom_glyphs: &blank, ..area }]);
    }

    /// At each of the four positions within a pixel that a glyph is cached for.
    fn rasterise(&mut self, gpu: &Gpu, specimen: &ShapedText, fonts: &mut FontSystem) {
        let _scope = trace::scope("rasterise ahead");
        let clip = Rect::new(Vec2::ZERO, self.viewport.size());
        let whole = area(&specimen.buffer, Vec2::ZERO, clip, Color::CLEAR, self.viewport.scale);
        let areas = [0.0, 0.25, 0.5, 0.75].map(|left| glyphon::TextArea { left, ..whole.clone() });
        self.fill_atlas(gpu, fonts, areas);
    }

    /// Draws nothing.
    fn fill_atlas<'a>(
        &mut self,
        Gpu { device, queue, .. }: &Gpu,
        fonts: &mut FontSystem,
        areas: impl IntoIterator<Item = glyphon::TextArea<'a>>,
    ) {
        // The topmost layer lends its renderer, and then has to place its own text again.
        let lender = &mut self.layers[Layer::Notices as usize];
        let _ = lender.renderer.prepare_with_custom(
            device,
            queue,
            fonts,
            &mut self.atlas,
            &self.resolution,
            areas,
            &mut self.rasteriser,
            |request| self.cutouts.rasterise(request),
        );
        lender.clear();
    }

    /// It leaves a bind group of its own in place of the pass's.
    pub fn draw(&self, draw: &mut Drawing, layer: usize) {
        let PlacedLayer { renderer, runs, cutouts } = &self.layers[layer];
        if !runs.is_empty() || !cutouts.is_empty() {
            // It fails only if the atlas has changed since the layer was placed, which the next frame mends.
            draw.named("text", |pass| {
                let _ = renderer.render(&self.atlas, &self.resolution, pass);
            });
        }
    }
}

fn area(
    buffer: &cosmic_text::Buffer,
    at: Vec2,
    clip: Rect,
    color: Color,
    scale: f32,
) -> glyphon::TextArea<'_> {
    let [at, min, max] = [at, clip.min, clip.max].map(|point| (point * scale).round());
    let (min, max) = (min.as_ivec2(), max.as_ivec2());
    let [r, g, b, a] = color.0;
    glyphon::TextArea {
        buffer,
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
