//! Layout, text and hit testing, with no window.
//!
//! Each frame a screen describes a tree of nodes. [`Ui::finish`] lays it out and walks it once to
//! make both the draw list and the hit list. `C` names the things that can be clicked, and is
//! their stable identity from frame to frame.

mod focus;
#[cfg(test)]
mod inspect;
mod layout;
mod node;
mod paint;
mod pointer;
mod text;
mod theme;
mod widgets;

use std::fmt::Display;

use cosmic_text::FontSystem;
use glam::Vec2;

pub use node::{Align, Node};
pub use pointer::Slide;
pub use theme::{TextStyle, Theme};
pub use widgets::Emphasis;

use crate::frame::{Color, DrawList, Rect, Viewport};
use crate::trace;
use layout::Layout;
use paint::Placed;
use pointer::Pointer;
use text::Typesetter;
use theme::TextStyles;

pub trait Id: Copy + PartialEq {}

impl<C: Copy + PartialEq> Id for C {}

pub struct Ui<C> {
    pub theme: &'static Theme,
    pub viewport: Viewport,
    /// The player wants nothing to slide, pulse or type itself out.
    pub is_still: bool,
    pub pointer: Pointer<C>,
    /// Parents come before their children. The first is the window.
    nodes: Vec<Node<C>>,
    parent: usize,
    placed: Vec<Placed>,
    /// Where yielding nodes have been drawn.
    taken: Vec<Rect>,
    frames: usize,
    layout: Layout,
    typesetter: Typesetter,
}

impl<C: Id> Ui<C> {
    pub fn new() -> Self {
        Self {
            theme: Theme::built_in(),
            viewport: Viewport::new([1, 1], 1.0),
            is_still: false,
            pointer: Pointer::default(),
            nodes: Vec::new(),
            parent: 0,
            placed: Vec::new(),
            taken: Vec::new(),
            frames: 0,
            layout: Layout::new(),
            typesetter: Typesetter::new(),
        }
    }

    pub fn begin(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.typesetter.begin_frame();
        self.nodes.clear();
        self.nodes.push(Node::column().size(viewport.size()));
    }

    pub fn finish(&mut self, list: &mut DrawList) {
        let laying_out = trace::scope("layout");
        self.layout.update(self.nodes.iter().map(|node| node.flex));
        drop(laying_out);
        let _scope = trace::scope("paint");
        self.paint(list);
        let TextStyles { body, strong, header, figure, name, aside, .. } = self.theme.text;
        // A style a frame, leaving the first frame to be quick.
        let style = self
            .frames
            .checked_sub(1)
            .and_then(|it| [body, strong, header, figure, name, aside].get(it).copied());
        list.specimen =
            style.map(|style| self.typesetter.shape(style, None, String::from_iter('!'..='~')));
        self.frames += 1;
    }

    /// The renderer rasterises from the same fonts that shaped the text.
    pub fn fonts(&mut self) -> &mut FontSystem {
        &mut self.typesetter.fonts
    }

    pub fn size(&self) -> Vec2 {
        self.viewport.size()
    }

    /// Whether things that stand side by side should stack or give way.
    pub fn is_narrow(&self) -> bool {
        self.size().x < self.theme.size.narrow
    }

    /// The nearest physical pixel.
    pub fn snap(&self, point: Vec2) -> Vec2 {
        (point * self.viewport.scale).round() / self.viewport.scale
    }

    pub fn add(&mut self, mut node: Node<C>) {
        node.flex.parent = self.parent;
        self.nodes.push(node);
    }

    pub fn group(&mut self, node: Node<C>, children: impl FnOnce(&mut Self)) {
        self.add(node);
        let outer = std::mem::replace(&mut self.parent, self.nodes.len() - 1);
        children(self);
        self.parent = outer;
    }

    pub fn text(&mut self, style: TextStyle, color: Color, text: impl Display) {
        let node = self.label(style, color, None, text);
        self.add(node);
    }

    pub fn paragraph(&mut self, style: TextStyle, color: Color, width: f32, text: impl Display) {
        let node = self.label(style, color, Some(width), text);
        self.add(node);
    }

    /// A text node to restyle before adding it.
    pub fn label(
        &mut self,
        style: TextStyle,
        color: Color,
        wrap_at: Option<f32>,
        text: impl Display,
    ) -> Node<C> {
        let shaped = self.typesetter.shape(style, wrap_at, text);
        let node = Node::row().size(shaped.size);
        Node { text: Some((shaped, color)), ..node }
    }
}
