//! Layout, text and hit testing, with no window.
//!
//! Each frame a screen describes a tree of nodes. [`Ui::lay_out`] sizes them, and [`Ui::paint`]
//! walks them once to make both the draw list and the hit list.
//!
//! What is pinned to the scene has a tree of its own, so that it can move in a frame that leaves the
//! panels as they were.

mod actions;
mod focus;
pub mod input;
mod inspect;
mod kept;
mod layout;
mod measure;
mod node;
mod paint;
mod pointer;
mod press;
mod reading;
mod speech;
mod text;
mod theme;
mod tree;
mod widgets;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::rc::Rc;
use std::sync::Arc;

use cosmic_text::FontSystem;
use frame::{Color, DrawList, Foreseen, Rect, ShapedText, Viewport, trace};
use glam::Vec2;

pub use actions::{Actions, Gesture, WidgetId};
pub use node::{Align, Node};
pub use pointer::Slide;
pub use reading::Item;
pub use speech::{Purpose, Role};
pub use theme::{PALETTES_FILE, THEME_FILE, TextStyle, Theme};
pub use widgets::Emphasis;

use kept::KeptPanels;
use pointer::Pointer;
use speech::Speech;
use text::Typesetter;
use theme::TextStyles;
use tree::Tree;

/// In each frame, until all have had their turn. Each is rasterised at four positions.
const SPECIMEN_LETTERS: usize = 4;

pub struct Ui {
    pub theme: &'static Theme,
    /// The same without any pack's colours, for what is drawn on the scene.
    pub scene_theme: &'static Theme,
    pub viewport: Viewport,
    /// The player wants nothing to slide, pulse or type itself out.
    pub is_still: bool,
    /// A screen reader is running.
    pub is_read: bool,
    pub pointer: Pointer,
    /// It stands until a screen sets another.
    pub foreseen: Arc<[Foreseen]>,
    /// The panels', except within [`Self::on_the_scene`], where the two change places.
    tree: Tree,
    scene_tree: Tree,
    /// By the index of its node among the panels.
    speech: BTreeMap<usize, Speech>,
    parent: usize,
    /// Where yielding nodes have been drawn.
    taken: Vec<(frame::Layer, Rect)>,
    kept: KeptPanels,
    /// The last panels had a modal, which takes from what lies beneath it and so cannot be kept.
    has_a_modal: bool,
    /// The frame in hand has the last one's panels.
    keeps_the_panels: bool,
    frames: usize,
    typesetter: Typesetter,
}

impl Default for Ui {
    fn default() -> Self {
        Self::new()
    }
}

impl Ui {
    pub fn new() -> Self {
        Self {
            theme: Theme::built_in(),
            scene_theme: Theme::built_in(),
            viewport: Viewport::new([1, 1], 1.0),
            is_still: false,
            is_read: false,
            speech: BTreeMap::new(),
            pointer: Pointer::default(),
            foreseen: Arc::default(),
            tree: Tree::new(),
            scene_tree: Tree::new(),
            parent: 0,
            taken: Vec::new(),
            kept: KeptPanels::default(),
            has_a_modal: false,
            keeps_the_panels: false,
            frames: 0,
            typesetter: Typesetter::new(),
        }
    }

    pub fn begin(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.typesetter.begin_frame(viewport.scale);
        self.keeps_the_panels = false;
        self.tree.begin(viewport.size());
        self.scene_tree.begin(viewport.size());
        self.speech.clear();
    }

    pub fn can_keep_the_panels(&self, viewport: Viewport) -> bool {
        viewport == self.viewport && !self.has_a_modal && !self.is_read
    }

    /// In place of [`Self::begin`], for a frame that describes only what is on the scene.
    pub fn begin_with_the_last_panels(&mut self) {
        self.keeps_the_panels = true;
        self.scene_tree.begin(self.size());
    }

    /// What `children` adds lies beneath the panels, and is not spoken.
    pub fn on_the_scene<T>(&mut self, children: impl FnOnce(&mut Self) -> T) -> T {
        let was_read = std::mem::take(&mut self.is_read);
        let outer = std::mem::take(&mut self.parent);
        std::mem::swap(&mut self.tree, &mut self.scene_tree);
        let result = children(self);
        std::mem::swap(&mut self.tree, &mut self.scene_tree);
        self.parent = outer;
        self.is_read = was_read;
        result
    }

    /// False if a size that [`Self::size_of`] gave has changed, so that the frame should be
    /// described again.
    pub fn lay_out(&mut self) -> bool {
        let _scope = trace::scope("layout");
        let scene_has_held = self.scene_tree.lay_out(&mut self.typesetter);
        let panels_have_held = self.keeps_the_panels || self.tree.lay_out(&mut self.typesetter);
        scene_has_held && panels_have_held
    }

    pub fn paint(&mut self, list: &mut DrawList) {
        let _scope = trace::scope("paint");
        self.paint_both_trees(list);
        list.foreseen.clone_from(&self.foreseen);
        list.specimen = self.next_specimen();
        self.frames += 1;
    }

    /// A few letters in one style, for the renderer to rasterise before play needs them.
    fn next_specimen(&mut self) -> Option<Rc<ShapedText>> {
        let TextStyles { body, strong, header, figure, name, aside, .. } = self.theme.text;
        let styles = [body, strong, header, figure, name, aside];
        // The first frame is left to be quick.
        let turn = self.frames.checked_sub(1)?;
        let mut letters = ('!'..='~').skip(turn / styles.len() * SPECIMEN_LETTERS).peekable();
        letters.peek()?;
        let letters = String::from_iter(letters.take(SPECIMEN_LETTERS));
        Some(self.typesetter.shape(styles[turn % styles.len()], letters).1)
    }

    /// The renderer rasterises from the same fonts that shaped the text.
    pub fn fonts(&mut self) -> &mut FontSystem {
        &mut self.typesetter.fonts
    }

    /// For letters that the game's own fonts lack. False if it is no font.
    pub fn add_font(&mut self, bytes: Arc<Vec<u8>>) -> bool {
        self.typesetter.add_font(bytes)
    }

    pub fn has_a_font_for(&mut self, letter: char) -> bool {
        self.typesetter.has_a_font_for(letter)
    }

    pub fn size(&self) -> Vec2 {
        self.viewport.size()
    }

    /// The size of a scroller, or of a node that is [`Node::measured`]. It is `None` or stale only
    /// in a description that is thrown away.
    pub fn size_of(&mut self, id: WidgetId) -> Option<Vec2> {
        self.tree.measurements.rely_on(id)
    }

    /// Where a node that is [`Node::measured`] was in the last frame.
    pub fn center_of(&self, id: WidgetId) -> Option<Vec2> {
        let mut centers = self.tree.centers.iter().chain(&self.scene_tree.centers);
        centers.find(|it| it.0 == id).map(|it| it.1)
    }

    /// Whether things that stand side by side should stack or give way.
    pub fn is_narrow(&self) -> bool {
        self.size().x < self.theme.size.narrow
    }

    pub fn add(&mut self, mut node: Node) {
        node.flex.parent = self.parent;
        self.tree.nodes.push(node);
    }

    pub fn group(&mut self, node: Node, children: impl FnOnce(&mut Self)) {
        self.add(node);
        let outer = std::mem::replace(&mut self.parent, self.tree.nodes.len() - 1);
        children(self);
        self.parent = outer;
    }

    /// Text that never wraps.
    pub fn text(&mut self, style: TextStyle, color: Color, text: impl Display) {
        let node = self.label(style, color, text);
        self.add(node);
    }

    /// Text that wraps at whatever width layout gives it.
    pub fn paragraph(&mut self, style: TextStyle, color: Color, text: impl Display) {
        let (key, shaped) = self.typesetter.shape(style, text);
        let mut node = Node { text: Some((shaped, color)), ..Node::row() };
        node.flex.paragraph = Some(key);
        node.flex.shrinks = !self.tree.nodes[self.parent].flex.is_column;
        self.add(node);
    }

    /// A text node to restyle before adding it.
    pub fn label(&mut self, style: TextStyle, color: Color, text: impl Display) -> Node {
        let (_, shaped) = self.typesetter.shape(style, text);
        let node = Node::row().size(shaped.size);
        Node { text: Some((shaped, color)), ..node }
    }
}
