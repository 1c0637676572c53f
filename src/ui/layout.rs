//! Flexbox by taffy, redone only for what changed since the last frame.

use glam::vec2;
use taffy::prelude::{
    AlignItems, FlexDirection, FlexWrap, JustifyContent, NodeId, Position, Size, Style,
    TaffyMaxContent, TaffyTree, auto, length,
};

use super::node::{Align, Flex};
use crate::frame::Rect;

const OURS: &str = "the node is in this tree";

#[derive(Default)]
pub struct Layout {
    tree: TaffyTree,
    nodes: Vec<(NodeId, Flex)>,
    /// Whether the last update had anything to do.
    pub was_computed: bool,
}

impl Layout {
    pub fn update(&mut self, wanted: impl ExactSizeIterator<Item = Flex> + Clone) {
        let pairs = self.nodes.iter().zip(wanted.clone());
        let kept = pairs.take_while(|((_, old), new)| old.parent == new.parent).count();
        for (id, _) in self.nodes.drain(kept..).rev() {
            if let Some(parent) = self.tree.parent(id) {
                self.tree.mark_dirty(parent).expect(OURS);
            }
            self.tree.remove(id).expect(OURS);
        }
        for (index, flex) in wanted.enumerate() {
            match self.nodes.get_mut(index) {
                Some((_, old)) if *old == flex => {}
                Some((id, old)) => {
                    *old = flex;
                    self.tree.set_style(*id, style(flex)).expect(OURS);
                }
                None => self.append(flex),
            }
        }
        let root = self.nodes[0].0;
        self.was_computed = self.tree.dirty(root).expect(OURS);
        if self.was_computed {
            self.tree.compute_layout(root, Size::MAX_CONTENT).expect(OURS);
        }
    }

    /// Relative to the node's parent.
    pub fn rect(&self, index: usize) -> Rect {
        let taffy::Layout { location, size, .. } =
            self.tree.layout(self.nodes[index].0).expect(OURS);
        Rect::new(vec2(location.x, location.y), vec2(size.width, size.height))
    }

    fn append(&mut self, flex: Flex) {
        let id = self.tree.new_leaf(style(flex)).expect(OURS);
        if let Some(&(parent, _)) = self.nodes.get(flex.parent) {
            self.tree.add_child(parent, id).expect(OURS);
        }
        self.nodes.push((id, flex));
    }
}

fn style(flex: Flex) -> Style {
    let (x, y) = (length(flex.padding.x), length(flex.padding.y));
    let mut style = Style {
        flex_direction: if flex.is_column { FlexDirection::Column } else { FlexDirection::Row },
        flex_grow: flex.growth,
        flex_wrap: if flex.wraps { FlexWrap::Wrap } else { FlexWrap::NoWrap },
        flex_shrink: f32::from(flex.shrinks),
        size: Size {
            width: flex.width.map_or(auto(), length),
            height: flex.height.map_or(auto(), length),
        },
        min_size: length(0.0),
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
    };
    if flex.floats {
        style.position = Position::Absolute;
        (style.inset.left, style.inset.top) = (length(0.0), length(0.0));
    }
    style
}
