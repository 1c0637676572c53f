//! Flexbox by taffy, redone only for what changed since the last frame.

use frame::Rect;
use glam::{Vec2, vec2};
use taffy::prelude::{
    AlignItems, FlexDirection, FlexWrap, JustifyContent, NodeId, Size, Style, TaffyMaxContent,
    TaffyTree, auto, length, percent,
};

use super::node::{Align, Flex};
use super::text::{TextKey, Typesetter};

const OURS: &str = "the node is in this tree";

pub struct Layout {
    /// Each node keeps its [`Flex`], less the parent, whose index shifts as others come and go.
    tree: TaffyTree<Flex>,
    /// The window and then each floating node, which is laid out as a tree of its own.
    roots: Vec<NodeId>,
    /// In the order described, each with how many children it has been given.
    nodes: Vec<(NodeId, usize)>,
    /// As last described, for the usual case that nothing has changed.
    described: Vec<Flex>,
    /// In the order described. Painting reads these in turn, where the tree's own lie far apart.
    rects: Vec<Rect>,
    /// Each node's top left corner within its root, before rounding.
    corners: Vec<Vec2>,
    /// How many trees have been laid out.
    pub computations: u64,
}

impl Layout {
    pub fn new() -> Self {
        let mut tree = TaffyTree::new();
        // Its own rounds borders and padding too, and costs more than the layout of a changed card.
        tree.disable_rounding();
        Self {
            tree,
            corners: Vec::new(),
            roots: Vec::new(),
            nodes: Vec::new(),
            described: Vec::new(),
            rects: Vec::new(),
            computations: 0,
        }
    }

    pub fn update(
        &mut self,
        wanted: impl Iterator<Item = Flex> + Clone,
        typesetter: &mut Typesetter,
    ) {
        if wanted.clone().eq(self.described.iter().copied()) {
            return;
        }
        let place = |flex: Flex| (flex.parent, flex.floats);
        if wanted.clone().map(place).eq(self.described.iter().copied().map(place)) {
            for (index, flex) in wanted.enumerate() {
                if self.described[index] != flex {
                    self.described[index] = flex;
                    self.restyle(self.nodes[index].0, flex);
                }
            }
        } else {
            self.rebuild(wanted);
        }
        self.compute(typesetter);
        self.round_the_rects();
    }

    fn restyle(&mut self, id: NodeId, flex: Flex) {
        let flex = Flex { parent: 0, ..flex };
        if self.tree.get_node_context(id) != Some(&flex) {
            self.tree.set_style(id, style(flex)).expect(OURS);
            self.tree.set_node_context(id, Some(flex)).expect(OURS);
        }
    }

    /// Nodes are matched to last frame's by their place among their siblings, so a change in one
    /// panel leaves the others' layout cached.
    fn rebuild(&mut self, wanted: impl Iterator<Item = Flex> + Clone) {
        self.described.clear();
        self.described.extend(wanted.clone());
        let mut roots = 0;
        self.nodes.clear();
        for flex in wanted {
            let id = match self.nodes.get_mut(flex.parent).filter(|_| !flex.floats) {
                None => {
                    roots += 1;
                    self.root(roots - 1)
                }
                Some((parent, children)) => {
                    let (parent, place) = (*parent, std::mem::replace(children, *children + 1));
                    self.child(parent, place)
                }
            };
            self.restyle(id, flex);
            self.nodes.push((id, 0));
        }
        for index in 0..self.nodes.len() {
            let (id, children) = self.nodes[index];
            while let Ok(surplus) = self.tree.child_at_index(id, children) {
                self.tree.mark_dirty(id).expect(OURS);
                self.remove(surplus);
            }
        }
        for surplus in self.roots.split_off(roots) {
            self.remove(surplus);
        }
    }

    fn compute(&mut self, typesetter: &mut Typesetter) {
        for &root in &self.roots {
            if self.tree.dirty(root).expect(OURS) {
                self.computations += 1;
                self.tree
                    .compute_layout_with_measure(
                        root,
                        Size::MAX_CONTENT,
                        |input, _, flex, style| {
                            let paragraph = flex.and_then(|flex| flex.paragraph);
                            taffy::compute_leaf_layout(
                                input,
                                style,
                                |_, _| 0.0,
                                |known, available| match paragraph {
                                    Some(key) => measure(
                                        typesetter,
                                        key,
                                        known.width.or(available.width.into_option()),
                                    ),
                                    None => Size::ZERO,
                                },
                            )
                        },
                    )
                    .expect(OURS);
            }
        }
    }

    /// Edges are rounded where they lie in their root, so that neighbours never part or overlap.
    fn round_the_rects(&mut self) {
        self.rects.clear();
        self.corners.clear();
        for (&(id, _), flex) in self.nodes.iter().zip(&self.described) {
            let taffy::Layout { location, size, .. } = self.tree.unrounded_layout(id);
            let parent = self.corners.get(flex.parent).filter(|_| !flex.floats);
            let origin = parent.copied().unwrap_or_default();
            let corner = origin + vec2(location.x, location.y);
            let edges = Rect::new(corner, vec2(size.width, size.height)).rounded(1.0);
            let origin = Rect::new(origin, Vec2::ZERO).rounded(1.0).min;
            self.corners.push(corner);
            self.rects.push(Rect::new(edges.min - origin, edges.size()));
        }
    }

    /// Relative to the node's parent.
    pub fn rect(&self, index: usize) -> Rect {
        self.rects[index]
    }

    /// Before rounding, as its text was measured.
    pub fn exact_width(&self, index: usize) -> f32 {
        self.tree.unrounded_layout(self.nodes[index].0).size.width
    }

    fn new_node(&mut self) -> NodeId {
        self.tree.new_leaf(Style::default()).expect(OURS)
    }

    fn child(&mut self, parent: NodeId, place: usize) -> NodeId {
        self.tree.child_at_index(parent, place).unwrap_or_else(|_| {
            let child = self.new_node();
            self.tree.add_child(parent, child).expect(OURS);
            child
        })
    }

    fn root(&mut self, place: usize) -> NodeId {
        if place == self.roots.len() {
            let root = self.new_node();
            self.roots.push(root);
        }
        self.roots[place]
    }

    fn remove(&mut self, id: NodeId) {
        while let Ok(child) = self.tree.child_at_index(id, 0) {
            self.remove(child);
        }
        self.tree.set_node_context(id, None).expect(OURS);
        self.tree.remove(id).expect(OURS);
    }
}

fn measure(typesetter: &mut Typesetter, key: TextKey, width: Option<f32>) -> Size<f32> {
    let size = typesetter.wrap(key, width.unwrap_or(f32::MAX)).size;
    Size { width: size.x, height: size.y }
}

fn style(flex: Flex) -> Style {
    let (x, y) = (length(flex.padding.x), length(flex.padding.y));
    Style {
        flex_direction: if flex.is_column { FlexDirection::Column } else { FlexDirection::Row },
        flex_grow: flex.growth,
        flex_wrap: if flex.wraps { FlexWrap::Wrap } else { FlexWrap::NoWrap },
        flex_shrink: f32::from(flex.shrinks),
        size: Size {
            width: match flex.width_share {
                Some(share) => percent(share),
                None => flex.width.map_or(auto(), length),
            },
            height: flex.height.map_or(auto(), length),
        },
        min_size: length(0.0),
        max_size: Size { width: flex.max_width.map_or(auto(), length), height: auto() },
        padding: taffy::Rect { left: x, right: x, top: y, bottom: y },
        gap: length(flex.gap),
        justify_content: match flex.along {
            Align::Stretch | Align::Start => JustifyContent::START,
            Align::Center => JustifyContent::CENTER,
            Align::End => JustifyContent::END,
            Align::Spread => JustifyContent::SPACE_BETWEEN,
        },
        align_items: match flex.across {
            Align::Stretch | Align::Spread => AlignItems::STRETCH,
            Align::Start => AlignItems::START,
            Align::Center => AlignItems::CENTER,
            Align::End => AlignItems::END,
        },
        ..Style::default()
    }
}
