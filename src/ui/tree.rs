//! One tree of nodes, from its description to where each node was painted.

use glam::Vec2;

use super::layout::Layout;
use super::measure::Measurements;
use super::paint::Placed;
use super::text::Typesetter;
use super::{Node, WidgetId};

pub struct Tree {
    /// Parents come before their children. The first is the window.
    pub nodes: Vec<Node>,
    pub layout: Layout,
    pub measurements: Measurements,
    pub placed: Vec<Placed>,
    /// The middle of each measured node, as last painted.
    pub centers: Vec<(WidgetId, Vec2)>,
}

impl Tree {
    pub fn new() -> Self {
        Self {
            nodes: Vec::new(),
            layout: Layout::new(),
            measurements: Measurements::default(),
            placed: Vec::new(),
            centers: Vec::new(),
        }
    }

    pub fn begin(&mut self, window: Vec2) {
        self.nodes.clear();
        self.nodes.push(Node::column().size(window));
    }

    /// False if a size that the description relied on has changed.
    pub fn lay_out(&mut self, typesetter: &mut Typesetter) -> bool {
        self.layout.update(self.nodes.iter().map(|node| node.flex), typesetter);
        for (index, node) in self.nodes.iter_mut().enumerate() {
            if let (Some(key), Some((shaped, _))) = (node.flex.paragraph, &mut node.text) {
                *shaped = typesetter.wrap(key, self.layout.exact_width(index));
            }
        }
        let size = |(index, node): (usize, &Node)| {
            node.measured_as.map(|id| (id, self.layout.rect(index).size()))
        };
        self.measurements.update(self.nodes.iter().enumerate().filter_map(size))
    }
}
