//! Shapes each distinct piece of text once.

use std::collections::HashMap;
use std::fmt::{Display, Write};
use std::hash::BuildHasher;
use std::rc::Rc;
use std::sync::Arc;

use cosmic_text::{
    Attrs, Buffer, CacheKeyFlags, Family, FeatureTag, FontFeatures, FontSystem, Metrics, Shaping,
    Style, Weight, fontdb,
};
use foldhash::quality::RandomState;
use frame::{ShapedText, trace};
use glam::{Vec2, vec2};

use super::theme::{Face, TextStyle};

const FONTS: [&[u8]; 4] = [
    include_bytes!("../../assets/fonts/InstrumentSerif-Regular.ttf"),
    include_bytes!("../../assets/fonts/InstrumentSerif-Italic.ttf"),
    include_bytes!("../../assets/fonts/JetBrainsMono-Regular.ttf"),
    include_bytes!("../../assets/fonts/JetBrainsMono-Bold.ttf"),
];

/// Past this many entries, some that the last frame did not use are forgotten.
const CACHE_LIMIT: usize = 1_500;

/// From this many physical pixels to a logical one, hinting changes nothing that can be seen. It is
/// most of the work of rasterising.
const UNHINTED_SCALE: f32 = 2.0;

/// The hash of a text and its style.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextKey(u64);

pub struct Typesetter {
    pub fonts: FontSystem,
    /// Each with the frame that last used it.
    cache: HashMap<TextKey, (Rc<ShapedText>, u64), RandomState>,
    frame: u64,
    flags: CacheKeyFlags,
    scratch: String,
}

impl Typesetter {
    pub fn new() -> Self {
        // Any other constructor scans the system's fonts, which can take seconds.
        let mut database = fontdb::Database::new();
        for font in FONTS {
            database.load_font_source(fontdb::Source::Binary(Arc::new(font)));
        }
        let fonts = FontSystem::new_with_locale_and_db("en-US".into(), database);
        Self {
            fonts,
            cache: HashMap::default(),
            frame: 0,
            flags: CacheKeyFlags::empty(),
            scratch: String::new(),
        }
    }

    pub fn add_font(&mut self, bytes: Arc<Vec<u8>>) -> bool {
        self.cache.clear();
        !self.fonts.db_mut().load_font_source(fontdb::Source::Binary(bytes)).is_empty()
    }

    pub fn has_a_font_for(&mut self, letter: char) -> bool {
        let faces: Vec<_> = self.fonts.db().faces().map(|face| (face.id, face.weight)).collect();
        let mut fonts =
            faces.into_iter().filter_map(|(id, weight)| self.fonts.get_font(id, weight));
        letter.is_whitespace() || fonts.any(|font| font.as_swash().charmap().map(letter) != 0)
    }

    pub fn begin_frame(&mut self, scale: f32) {
        let mut flags = CacheKeyFlags::empty();
        flags.set(CacheKeyFlags::DISABLE_HINTING, scale >= UNHINTED_SCALE);
        if std::mem::replace(&mut self.flags, flags) != flags {
            self.cache.clear();
        }
        // A share at a time, since freeing them all would take longer than a frame should.
        let excess = self.cache.len().saturating_sub(CACHE_LIMIT);
        self.cache
            .extract_if(|_, (_, used)| *used != self.frame)
            .take(excess.div_ceil(4))
            .for_each(drop);
        self.frame += 1;
    }

    /// Shapes it with no limit to its width.
    pub fn shape(&mut self, style: TextStyle, text: impl Display) -> (TextKey, Rc<ShapedText>) {
        self.scratch.clear();
        write!(self.scratch, "{text}").expect("writing to a string cannot fail");
        let metrics = [style.size, style.line, style.tracking].map(f32::to_bits);
        let key = TextKey(self.cache.hasher().hash_one((&self.scratch, style.face, metrics)));
        let (shaped, used) = self.cache.entry(key).or_insert_with(|| {
            (Rc::new(shape(&mut self.fonts, style, self.flags, &self.scratch)), self.frame)
        });
        *used = self.frame;
        (key, shaped.clone())
    }

    /// A text that was shaped this frame, with its lines broken to fit `width`.
    pub fn wrap(&mut self, key: TextKey, width: f32) -> Rc<ShapedText> {
        let unwrapped = self.cache[&key].0.clone();
        if unwrapped.size.x <= width {
            return unwrapped;
        }
        let key = TextKey(self.cache.hasher().hash_one((key, width.to_bits())));
        let (wrapped, used) = self.cache.entry(key).or_insert_with(|| {
            let mut buffer = unwrapped.buffer.clone();
            buffer.set_size(Some(width), None);
            (Rc::new(lay_out_lines(&mut self.fonts, buffer)), self.frame)
        });
        *used = self.frame;
        wrapped.clone()
    }
}

fn shape(fonts: &mut FontSystem, style: TextStyle, flags: CacheKeyFlags, text: &str) -> ShapedText {
    // The shaper panics on some id characters, and file names in messages can hold any.
    let text = text.replace(|c: char| c != '\n' && (c.is_control() || c == '\u{2029}'), " ");
    let mut buffer = Buffer::new_empty(Metrics::new(style.size, style.line));
    buffer.set_size(None, None);
    buffer.set_text(&text, &attributes(style).cache_key_flags(flags), Shaping::Advanced, None);
    lay_out_lines(fonts, buffer)
}

fn lay_out_lines(fonts: &mut FontSystem, mut buffer: Buffer) -> ShapedText {
    let _scope = trace::scope("shape text");
    buffer.shape_until_scroll(fonts, false);
    let mut size = Vec2::ZERO;
    for run in buffer.layout_runs() {
        // A right-to-left line ends at the far edge of the width that it was given.
        let reach = buffer.size().0.filter(|_| run.rtl).unwrap_or(run.line_w);
        size = size.max(vec2(reach, run.line_top + run.line_height));
    }
    ShapedText { buffer, size: size.ceil() }
}

fn attributes(style: TextStyle) -> Attrs<'static> {
    let attributes = Attrs::new().letter_spacing(style.tracking);
    let mono = || {
        // Its contextual alternates are programmers' ligatures.
        let mut features = FontFeatures::new();
        features.disable(FeatureTag::CONTEXTUAL_ALTERNATES);
        attributes.clone().family(Family::Name("JetBrains Mono")).font_features(features)
    };
    match style.face {
        Face::Serif => attributes.family(Family::Name("Instrument Serif")).style(Style::Italic),
        Face::SerifUpright => attributes.family(Family::Name("Instrument Serif")),
        Face::Mono => mono(),
        Face::MonoBold => mono().weight(Weight::BOLD),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapped_text_lies_within_its_size_in_either_direction() {
        let mut typesetter = Typesetter::new();
        for word in ["evening ", "לילה "] {
            let (key, _) = typesetter.shape(crate::Theme::built_in().text.body, word.repeat(30));
            let wrapped = typesetter.wrap(key, 307.0);
            assert!(wrapped.buffer.layout_runs().count() > 1);
            for glyph in wrapped.buffer.layout_runs().flat_map(|run| run.glyphs) {
                assert!(glyph.x + glyph.w <= wrapped.size.x + 1.0, "{word}");
            }
        }
    }
}
