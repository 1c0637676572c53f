//! What tests ask of the last frame: where a label is, and whether any text is clipped or collides.

use frame::{Rect, ShapedText};

use super::node::Role;
use super::paint::Placed;
use super::tree::Tree;
use super::{Ui, WidgetId};

pub(super) fn words(shaped: &ShapedText) -> String {
    shaped.buffer.lines.iter().map(|line| line.text()).collect::<Vec<_>>().join("\n")
}

impl Ui {
    /// Each with its tree, and its index there.
    fn visible_texts(&self) -> Vec<((&Tree, usize), &ShapedText, &Placed)> {
        let mut texts = Vec::new();
        for tree in [&self.scene_tree, &self.tree] {
            for (index, (node, placed)) in tree.nodes.iter().zip(&tree.placed).enumerate() {
                if let Some((shaped, _)) = &node.text
                    && !placed.rect.intersection(placed.clip).is_empty()
                {
                    texts.push(((tree, index), &**shaped, placed));
                }
            }
        }
        texts
    }

    /// Every piece of text in view, in drawing order.
    pub fn labels(&self) -> Vec<(String, Rect)> {
        self.visible_texts()
            .into_iter()
            .map(|(_, shaped, placed)| (words(shaped), placed.rect.intersection(placed.clip)))
            .collect()
    }

    pub fn widgets(&self) -> impl Iterator<Item = WidgetId> {
        self.pointer.hits.iter().filter_map(|hit| hit.id)
    }

    pub fn focusable_widgets(&self) -> impl Iterator<Item = WidgetId> {
        self.pointer.hits.iter().filter(|hit| hit.focusable).filter_map(|hit| hit.id)
    }

    /// How often taffy has had anything to do.
    pub fn layouts_computed(&self) -> u64 {
        self.tree.layout.computations + self.scene_tree.layout.computations
    }

    pub fn text_faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        let texts = self.visible_texts();
        for (position, &((tree, index), shaped, placed)) in texts.iter().enumerate() {
            let label = words(shaped);
            if shaped.buffer.layout_runs().any(|run| run.glyphs.iter().any(|g| g.glyph_id == 0)) {
                faults.push(format!("{label:?} has a missing glyph"));
            }
            if self.overflows(tree, index) {
                faults.push(format!("{label:?} overflows"));
            }
            let seen = |placed: &Placed| placed.rect.intersection(placed.clip).shrunk(1.3);
            for (_, other, earlier) in &texts[..position] {
                if earlier.layer == placed.layer
                    && !seen(earlier).intersection(seen(placed)).is_empty()
                {
                    faults.push(format!("{label:?} overlaps {:?}", words(other)));
                }
            }
        }
        faults
    }

    /// Whether a node sticks out of any ancestor. Scrollers and windows may cut it off vertically.
    fn overflows(&self, tree: &Tree, mut index: usize) -> bool {
        // Boxes are snapped to physical pixels, each by itself.
        let scale = self.viewport.scale;
        let (mut rect, slack) =
            (tree.placed[index].rect, if scale.fract() == 0.0 { 0.75 } else { 0.6 + 1.0 / scale });
        while index != 0 {
            let node = &tree.nodes[index];
            if node.offset.x != 0.0 && !node.flex.floats {
                // It is sliding into place.
                return false;
            }
            index = node.flex.parent;
            let outer = tree.placed[index].rect;
            if matches!(tree.nodes[index].role, Role::Scroller(_) | Role::Window) {
                rect.min.y = outer.min.y;
                rect.max.y = outer.max.y;
            }
            if outer.shrunk(-slack).intersection(rect) != rect {
                return true;
            }
        }
        false
    }
}
