//! Drawings and photos for the HUD, rasterised at the size that they are shown into the text's atlas.
//!
//! A drawing becomes two masks, its whole shape and its light parts, so any two colours can print it.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use frame::host::Task;
use frame::{Artwork, Color, Cutout, Foreseen, trace};
use glyphon::{ContentType, CustomGlyph, RasterizeCustomGlyphRequest, RasterizedCustomGlyph};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

/// A glyph's id is a drawing's position above these two bits.
const LIGHT_PARTS: u16 = 1;
const MIRRORED: u16 = 2;
const ID_SHIFT: u16 = 2;
/// The id of a glyph with nothing in it.
pub const BLANK: u16 = u16::MAX;
/// Past this many, all the masks are forgotten. A window that is being resized asks for ever more.
const MOST_MASKS: usize = 128;

#[derive(Default)]
pub struct Cutouts {
    /// Every one seen so far, since the atlas may ask for any of them again as it grows.
    artworks: Vec<Artwork>,
    /// By the dark mask's id and its size.
    masks: BTreeMap<(u16, [u16; 2]), SharedMasks>,
    /// What was last foreseen, and at what scale.
    foreseen: (Arc<[Foreseen]>, f32),
}

/// Filled by whichever thread comes to it first.
type SharedMasks = Arc<OnceLock<Option<Masks>>>;

struct Masks {
    whole: Vec<u8>,
    light_parts: Vec<u8>,
}

impl Cutouts {
    /// The dark mask and then the light one, placed from the cutout's own corner.
    pub fn glyphs(&mut self, cutout: &Cutout) -> [CustomGlyph; 2] {
        let id = self.id(&cutout.artwork);
        let id = if cutout.is_mirrored { id | MIRRORED } else { id };
        let size = cutout.rect.size();
        let glyph = |id, Color([r, g, b, a])| CustomGlyph {
            id,
            width: size.x,
            height: size.y,
            color: Some(glyphon::Color::rgba(r, g, b, a)),
            snap_to_physical_pixel: true,
            ..CustomGlyph::default()
        };
        [glyph(id, cutout.dark), glyph(id | LIGHT_PARTS, cutout.light)]
    }

    /// Starts on them on another thread, unless it has already. Each takes milliseconds.
    pub fn draw_ahead(&mut self, drawings: &Arc<[Foreseen]>, scale: f32) {
        if drawings.is_empty()
            || (Arc::ptr_eq(drawings, &self.foreseen.0) && scale == self.foreseen.1)
        {
            return;
        }
        self.foreseen = (Arc::clone(drawings), scale);
        let mut wanted = Vec::new();
        for Foreseen { svg, side } in drawings.iter() {
            let id = self.id(&Artwork::Drawing(Arc::clone(svg)));
            let pixels = [(side * scale).round() as u16; 2];
            wanted.push((self.masks_of(id, pixels), Arc::clone(svg), pixels));
        }
        Task::start(move || {
            let _job = trace::job("rasterise drawings ahead");
            for (masks, svg, pixels) in wanted {
                masks.get_or_init(|| Masks::draw(&svg, pixels, false));
            }
        });
    }

    pub fn rasterise(
        &mut self,
        request: RasterizeCustomGlyphRequest,
    ) -> Option<RasterizedCustomGlyph> {
        if request.id == BLANK {
            let data = vec![0; usize::from(request.width) * usize::from(request.height)];
            return Some(RasterizedCustomGlyph { data, content_type: ContentType::Mask });
        }
        let _scope = trace::scope("rasterise a drawing");
        let (pixels, is_light) = ([request.width, request.height], request.id & LIGHT_PARTS != 0);
        match self.artworks[usize::from(request.id >> ID_SHIFT)].clone() {
            Artwork::Photo(_) if is_light => None,
            Artwork::Photo(bitmap) => {
                let data = bitmap.cropped_to(pixels.map(Into::into)).rgba;
                Some(RasterizedCustomGlyph { data, content_type: ContentType::Color })
            }
            Artwork::Drawing(svg) => {
                let masks = self.masks_of(request.id & !LIGHT_PARTS, pixels);
                let masks =
                    masks.get_or_init(|| Masks::draw(&svg, pixels, request.id & MIRRORED != 0));
                let masks = masks.as_ref()?;
                let data = if is_light { masks.light_parts.clone() } else { masks.whole.clone() };
                Some(RasterizedCustomGlyph { data, content_type: ContentType::Mask })
            }
        }
    }

    fn masks_of(&mut self, id: u16, pixels: [u16; 2]) -> SharedMasks {
        if self.masks.len() > MOST_MASKS {
            self.masks.clear();
            self.foreseen = Default::default();
        }
        Arc::clone(self.masks.entry((id, pixels)).or_default())
    }

    fn id(&mut self, artwork: &Artwork) -> u16 {
        let position =
            self.artworks.iter().position(|known| known == artwork).unwrap_or_else(|| {
                self.artworks.push(artwork.clone());
                self.artworks.len() - 1
            });
        (position as u16) << ID_SHIFT
    }
}

impl Masks {
    /// The drawing keeps its proportions, and stands on the middle of the bottom edge.
    fn draw(svg: &str, pixels: [u16; 2], is_mirrored: bool) -> Option<Self> {
        let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default()).ok()?;
        let [width, height] = pixels.map(f32::from);
        let scale = (width / tree.size().width()).min(height / tree.size().height());
        let across = if is_mirrored { -scale } else { scale };
        let left = (width - across * tree.size().width()) / 2.0;
        let top = height - scale * tree.size().height();
        let mut pixmap = Pixmap::new(pixels[0].into(), pixels[1].into())?;
        let transform = Transform::from_row(across, 0.0, 0.0, scale, left, top);
        resvg::render(&tree, transform, &mut pixmap.as_mut());

        // The pixels are premultiplied, so a grey's green is its lightness times its coverage.
        Some(Self {
            whole: pixmap.pixels().iter().map(|it| it.alpha()).collect(),
            light_parts: pixmap.pixels().iter().map(|it| it.green()).collect(),
        })
    }
}
