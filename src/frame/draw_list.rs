use std::rc::Rc;
use std::sync::Arc;

use glam::Vec2;

use super::vertex::instances;
use super::{Bitmap, Color, Rect};

/// Within a layer shapes lie under cutouts and those under text, so whatever covers text needs a later layer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    /// Labels pinned to the scene. They move every frame; the other layers seldom change.
    Map,
    Panels,
    Overlay,
    Notices,
}

impl Layer {
    pub const COUNT: usize = 4;
}

#[derive(Default)]
pub struct DrawList {
    pub shapes: [Vec<Shape>; Layer::COUNT],
    pub cutouts: [Vec<Cutout>; Layer::COUNT],
    pub texts: [Vec<TextRun>; Layer::COUNT],
    /// Not drawn, but its glyphs are rasterised now, so that no later frame has to.
    pub specimen: Option<Rc<ShapedText>>,
    /// Not drawn either. The renderer knows the list again by its address.
    pub foreseen: Arc<[Foreseen]>,
    /// Where the HUD hides the scene completely.
    pub opaque: Vec<Rect>,
    /// What those places start out as.
    pub background: Color,
}

impl DrawList {
    pub fn clear(&mut self) {
        self.shapes.iter_mut().for_each(Vec::clear);
        self.cutouts.iter_mut().for_each(Vec::clear);
        self.texts.iter_mut().for_each(Vec::clear);
        self.opaque.clear();
    }
}

instances! {
    pub struct Shape {
        pub rect: Rect,
        pub clip: Rect,
        pub fill: Color,
        /// A one-pixel border.
        pub edge: Color,
        /// An [`Outline`].
        pub outline: u32,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Outline {
    #[default]
    Square,
    /// A circle, or a pill if the rectangle is not square.
    Round,
    Diamond,
    /// Every other pixel.
    Dotted,
    /// Fades to nothing from left to right.
    Fade,
}

/// The renderer knows each again by its address.
#[derive(Clone)]
pub enum Artwork {
    /// The text of an SVG file in shades of grey, to be printed in two colours.
    Drawing(Arc<str>),
    /// Shown in its own colours, and cropped to fill its place.
    Photo(Arc<Bitmap>),
}

impl PartialEq for Artwork {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Drawing(one), Self::Drawing(other)) => Arc::ptr_eq(one, other),
            (Self::Photo(one), Self::Photo(other)) => Arc::ptr_eq(one, other),
            _ => false,
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Cutout {
    pub artwork: Artwork,
    pub rect: Rect,
    pub clip: Rect,
    /// What a drawing's black and its white become.
    pub dark: Color,
    pub light: Color,
    pub is_mirrored: bool,
}

/// A square drawing that may be shown before long.
pub struct Foreseen {
    pub svg: Arc<str>,
    pub side: f32,
}

pub struct ShapedText {
    pub buffer: cosmic_text::Buffer,
    pub size: Vec2,
}

#[derive(Clone)]
pub struct TextRun {
    pub shaped: Rc<ShapedText>,
    pub at: Vec2,
    pub clip: Rect,
    pub color: Color,
}

impl PartialEq for TextRun {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.shaped, &other.shaped)
            && (self.at, self.clip, self.color) == (other.at, other.clip, other.color)
    }
}
