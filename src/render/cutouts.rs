//! Drawings and photos for the HUD, rasterised at the size that they are shown into the text's atlas.
//!
//! A drawing becomes two masks, its whole shape and its light parts, so any two colours can print it.

use glyphon::{ContentType, CustomGlyph, RasterizeCustomGlyphRequest, RasterizedCustomGlyph};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::frame::{Artwork, Color, Cutout};
use crate::trace;

/// A glyph's id is a drawing's position above these two bits.
const LIGHT_PARTS: u16 = 1;
const MIRRORED: u16 = 2;
const ID_SHIFT: u16 = 2;

/// Every drawing seen so far, since the atlas may ask for any of them again as it grows.
#[derive(Default)]
pub struct Cutouts(Vec<(Artwork, Option<Tree>)>);

impl Cutouts {
    /// The dark mask and then the light one, placed from the cutout's own corner.
    pub fn glyphs(&mut self, cutout: &Cutout) -> [CustomGlyph; 2] {
        let id = self.position(&cutout.artwork) << ID_SHIFT;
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

    /// The drawing keeps its proportions, and stands on the middle of the bottom edge.
    pub fn rasterise(&self, request: RasterizeCustomGlyphRequest) -> Option<RasterizedCustomGlyph> {
        let _scope = trace::scope("rasterise a drawing");
        let (artwork, tree) = &self.0[usize::from(request.id >> ID_SHIFT)];
        if let Artwork::Photo(bitmap) = artwork
            && request.id & LIGHT_PARTS == 0
        {
            let data = bitmap.cropped_to([request.width.into(), request.height.into()]).rgba;
            return Some(RasterizedCustomGlyph { data, content_type: ContentType::Color });
        }
        let tree = tree.as_ref()?;
        let (width, height) = (f32::from(request.width), f32::from(request.height));
        let scale = (width / tree.size().width()).min(height / tree.size().height());
        let across = if request.id & MIRRORED == 0 { scale } else { -scale };
        let left = (width - across * tree.size().width()) / 2.0;
        let top = height - scale * tree.size().height();
        let mut pixmap = Pixmap::new(request.width.into(), request.height.into())?;
        let transform = Transform::from_row(across, 0.0, 0.0, scale, left, top);
        resvg::render(tree, transform, &mut pixmap.as_mut());

        // The pixels are premultiplied, so a grey's green is its lightness times its coverage.
        let is_light = request.id & LIGHT_PARTS != 0;
        let mask = pixmap.pixels().iter().map(|it| if is_light { it.green() } else { it.alpha() });
        Some(RasterizedCustomGlyph { data: mask.collect(), content_type: ContentType::Mask })
    }

    fn position(&mut self, artwork: &Artwork) -> u16 {
        let known = self.0.iter().position(|(known, _)| known == artwork);
        let position = known.unwrap_or_else(|| {
            let tree = match artwork {
                Artwork::Drawing(svg) => {
                    Tree::from_str(svg, &Options::default(), &Resolvers::default()).ok()
                }
                Artwork::Photo(_) => None,
            };
            self.0.push((artwork.clone(), tree));
            self.0.len() - 1
        });
        position as u16
    }
}
