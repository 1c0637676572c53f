//! One box of the interface: how it is laid out, how it is painted, and which widget it is.

use std::rc::Rc;
use std::sync::Arc;

use frame::{Artwork, Bitmap, Color, Cutout, Layer, Outline, Rect, ShapedText};
use glam::{Vec2, vec2};

use super::WidgetId;
use super::text::TextKey;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Align {
    #[default]
    Stretch,
    Start,
    Center,
    End,
    /// Along the main axis only.
    Spread,
}

/// All that layout depends on. While these stay the same, nothing is laid out again.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flex {
    pub parent: usize,
    pub is_column: bool,
    /// Out of the flow, at the parent's top left corner.
    pub floats: bool,
    /// Its share of the room left over, against its siblings'.
    pub growth: f32,
    pub shrinks: bool,
    pub wraps: bool,
    pub width: Option<f32>,
    /// Of the parent's, from 0 to 1. It takes the place of `width`.
    pub width_share: Option<f32>,
    pub max_width: Option<f32>,
    pub height: Option<f32>,
    /// Text that is measured at the width it is offered.
    pub paragraph: Option<TextKey>,
    pub padding: Vec2,
    pub gap: f32,
    pub along: Align,
    pub across: Align,
}

pub struct Node {
    pub(super) flex: Flex,
    pub(super) fill: Color,
    pub(super) edge: Color,
    pub(super) outline: Outline,
    pub(super) text: Option<(Rc<ShapedText>, Color)>,
    /// Its rectangle and its clip are filled in as it is painted.
    pub(super) cutout: Option<Cutout>,
    pub(super) id: Option<WidgetId>,
    pub(super) measured_as: Option<WidgetId>,
    pub(super) role: Role,
    pub(super) layer: Option<Layer>,
    pub(super) offset: Vec2,
    pub(super) pivot: Vec2,
    pub(super) confined: Option<Rect>,
    pub(super) opacity: f32,
    pub(super) revealed: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Plain,
    /// Cuts off whatever its children draw outside it.
    Window,
    /// A window whose one child moves with the wheel.
    Scroller(WidgetId),
    /// Opaque, with corner ticks; stops clicks from reaching what lies beneath.
    Panel,
    /// Left undrawn if it would overlap an earlier node of this role on its layer.
    Yielding,
    /// Nothing added before it can be clicked.
    Modal,
    /// A widget that the arrow keys can reach.
    Focusable,
    /// A focusable widget that is dragged or stepped from side to side.
    Slider,
}

impl Node {
    /// Children side by side, centred vertically.
    pub fn row() -> Self {
        Self {
            flex: Flex { across: Align::Center, ..Flex::default() },
            fill: Color::CLEAR,
            edge: Color::CLEAR,
            outline: Outline::Square,
            text: None,
            cutout: None,
            id: None,
            measured_as: None,
            role: Role::Plain,
            layer: None,
            offset: Vec2::ZERO,
            pivot: Vec2::ZERO,
            confined: None,
            opacity: 1.0,
            revealed: 1.0,
        }
    }

    /// Children one under another, as wide as the column.
    pub fn column() -> Self {
        Self { flex: Flex { is_column: true, ..Flex::default() }, ..Self::row() }
    }

    /// A row with its first child at the left and its last at the right.
    pub fn spread() -> Self {
        Self::row().along(Align::Spread)
    }

    fn with_flex(mut self, change: impl FnOnce(&mut Flex)) -> Self {
        change(&mut self.flex);
        self
    }

    pub fn width(self, width: f32) -> Self {
        self.with_flex(|flex| flex.width = Some(width))
    }

    pub fn width_share(self, share: f32) -> Self {
        self.with_flex(|flex| flex.width_share = Some(share))
    }

    pub fn max_width(self, width: f32) -> Self {
        self.with_flex(|flex| flex.max_width = Some(width))
    }

    /// As wide as what its siblings leave of their row, whatever is in it.
    pub fn remainder(self) -> Self {
        self.grow().width(0.0)
    }

    /// Its size can be asked for with [`super::Ui::size_of`].
    pub fn measured(self, id: WidgetId) -> Self {
        Self { measured_as: Some(id), ..self }
    }

    pub fn height(self, height: f32) -> Self {
        self.with_flex(|flex| flex.height = Some(height))
    }

    pub fn size(self, size: Vec2) -> Self {
        self.width(size.x).height(size.y)
    }

    pub fn padding(self, x: f32, y: f32) -> Self {
        self.with_flex(|flex| flex.padding = vec2(x, y))
    }

    pub fn gap(self, gap: f32) -> Self {
        self.with_flex(|flex| flex.gap = gap)
    }

    pub fn grow(self) -> Self {
        self.weighted(1.0)
    }

    pub fn weighted(self, growth: f32) -> Self {
        self.with_flex(|flex| flex.growth = growth)
    }

    pub fn shrink(self) -> Self {
        self.with_flex(|flex| flex.shrinks = true)
    }

    pub fn wrapping(self) -> Self {
        self.with_flex(|flex| flex.wraps = true)
    }

    pub fn along(self, align: Align) -> Self {
        self.with_flex(|flex| flex.along = align)
    }

    pub fn across(self, align: Align) -> Self {
        self.with_flex(|flex| flex.across = align)
    }

    pub fn centered(self) -> Self {
        self.along(Align::Center).across(Align::Center)
    }

    /// Out of the flow, at this point of the parent. Moving it costs no layout.
    pub fn at(self, point: Vec2) -> Self {
        self.with_flex(|flex| flex.floats = true).offset(point)
    }

    pub fn covering(self, rect: Rect) -> Self {
        self.at(rect.min).size(rect.size())
    }

    pub fn offset(self, offset: Vec2) -> Self {
        Self { offset, ..self }
    }

    /// Which point of the node, from (0, 0) to (1, 1), its position refers to.
    pub fn pivot(self, x: f32, y: f32) -> Self {
        Self { pivot: vec2(x, y), ..self }
    }

    /// Moved as far as needed to lie within `area`.
    pub fn confined(self, area: Rect) -> Self {
        Self { confined: Some(area), ..self }
    }

    pub fn fill(self, fill: Color) -> Self {
        Self { fill, ..self }
    }

    pub fn edge(self, edge: Color) -> Self {
        Self { edge, ..self }
    }

    pub fn outline(self, outline: Outline) -> Self {
        Self { outline, ..self }
    }

    /// Fills it with an SVG drawing, whose black becomes `dark` and whose white `light`.
    pub fn cutout(self, svg: &Arc<str>, dark: Color, light: Color) -> Self {
        self.artwork(Artwork::Drawing(Arc::clone(svg)), dark, light)
    }

    pub fn photo(self, bitmap: &Arc<Bitmap>) -> Self {
        self.artwork(Artwork::Photo(Arc::clone(bitmap)), Color::hex(0xffffff), Color::CLEAR)
    }

    fn artwork(self, artwork: Artwork, dark: Color, light: Color) -> Self {
        let rect = Rect::default();
        Self {
            cutout: Some(Cutout { artwork, rect, clip: rect, dark, light, is_mirrored: false }),
            ..self
        }
    }

    /// Turns its cutout from left to right.
    pub fn mirrored(self) -> Self {
        Self { cutout: self.cutout.map(|it| Cutout { is_mirrored: true, ..it }), ..self }
    }

    pub fn layer(self, layer: Layer) -> Self {
        Self { layer: Some(layer), ..self }
    }

    pub fn opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// Draws only this share of the node, from the left.
    pub fn revealed(self, share: f32) -> Self {
        Self { revealed: share.clamp(0.0, 1.0), ..self }
    }

    pub fn clickable(self, id: WidgetId) -> Self {
        Self { id: Some(id), ..self }
    }

    pub fn focusable(self, id: WidgetId) -> Self {
        Self { role: Role::Focusable, ..self.clickable(id) }
    }

    pub fn clipping(self) -> Self {
        Self { role: Role::Window, ..self }
    }

    pub fn yielding(self) -> Self {
        Self { role: Role::Yielding, ..self }
    }

    pub fn modal(self) -> Self {
        Self { role: Role::Modal, ..self }
    }
}
