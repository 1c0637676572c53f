//! The one walk over the laid-out tree that yields both what is drawn and what can be clicked.

use frame::{Color, Cutout, DrawList, Layer, Outline, Rect, Shape, TextRun};
use glam::{Vec2, vec2};

use super::Ui;
use super::kept::Lengths;
use super::node::Role;
use super::pointer::Hit;

const TICK_LENGTH: f32 = 7.0;
const SCROLLBAR_WIDTH: f32 = 3.0;
/// Italics lean out of their box.
const OVERHANG: f32 = 24.0;

/// Where a node ended up, and what its children inherit.
#[derive(Clone, Copy)]
pub struct Placed {
    pub rect: Rect,
    pub clip: Rect,
    pub layer: Layer,
    pub opacity: f32,
    /// The top left corner before rounding, so that a child's edge falls where its parent's does.
    origin: Vec2,
    scrolled: f32,
    /// The index of the nearest scroller that it lies in.
    scroller: Option<usize>,
}

impl Placed {
    fn window(rect: Rect) -> Self {
        Self {
            rect,
            clip: rect,
            layer: Layer::Panels,
            opacity: 1.0,
            origin: rect.min,
            scrolled: 0.0,
            scroller: None,
        }
    }

    /// Fully opaque, with nothing drawn beneath it so far.
    fn is_bare(&self, list: &DrawList) -> bool {
        let shapes = list.shapes.iter().flatten().map(|shape| shape.clip);
        let texts = list.texts.iter().flatten().map(|run| Rect::new(run.at, run.shaped.size));
        self.opacity == 1.0
            && shapes.chain(texts).all(|drawn| drawn.intersection(self.rect).is_empty())
    }

    fn shape(&self, list: &mut DrawList, rect: Rect, fill: Color, edge: Color, outline: Outline) {
        let (fill, edge) = (fill.faded(self.opacity), edge.faded(self.opacity));
        let clip = self.clip.intersection(rect);
        if (fill.is_visible() || edge.is_visible()) && !clip.is_empty() {
            let shape = Shape { rect, clip, fill, edge, outline: outline as u32 };
            list.shapes[self.layer as usize].push(shape);
        }
    }
}

impl Ui {
    pub(super) fn paint_both_trees(&mut self, list: &mut DrawList) {
        list.clear();
        list.background = self.theme.color.panel;
        self.taken.clear();
        self.pointer.begin_frame();
        self.on_the_scene(|ui| ui.paint_the_tree(list));
        if self.keeps_the_panels {
            self.kept.add_to(list, &mut self.pointer.hits);
            return;
        }
        let before = Lengths::of(list, &self.pointer.hits);
        self.has_a_modal = false;
        self.paint_the_tree(list);
        self.focus_ring(list);
        if !self.has_a_modal {
            self.kept.keep(list, &self.pointer.hits, &before);
        }
    }

    fn paint_the_tree(&mut self, list: &mut DrawList) {
        self.tree.placed.clear();
        self.tree.centers.clear();
        for index in 0..self.tree.nodes.len() {
            let mut placed = self.place(index);
            self.draw(index, &placed, list);
            self.play_role(index, &mut placed, list);
            self.tree
                .centers
                .extend(self.tree.nodes[index].measured_as.map(|id| (id, placed.rect.center())));
            self.tree.placed.push(placed);
        }
    }

    fn place(&self, index: usize) -> Placed {
        let node = &self.tree.nodes[index];
        let Some(parent) = self.tree.placed.get(node.flex.parent) else {
            return Placed::window(Rect::new(Vec2::ZERO, self.size()));
        };
        let local = self.tree.layout.rect(index);
        let size = match &node.text {
            Some((shaped, _)) => shaped.size,
            None => local.size(),
        };
        let mut min = parent.origin + local.min;
        let shift = node.offset - node.pivot * size - Vec2::Y * parent.scrolled;
        if shift != Vec2::ZERO {
            // By whole pixels, or the parts of a moving box would shiver against each other.
            min += Rect::new(shift, Vec2::ZERO).rounded(self.viewport.scale).min;
        }
        if let Some(area) = node.confined {
            min = min.min(area.max - size).max(area.min);
        }
        let mut clip = parent.clip;
        if node.revealed < 1.0 {
            clip.max.x = clip.max.x.min((min.x + size.x * node.revealed).round());
        }
        let rect = Rect { min, max: min + size }.rounded(self.viewport.scale);
        let layer = node.layer.unwrap_or(parent.layer);
        let overlaps =
            |taken: &(Layer, Rect)| taken.0 == layer && !taken.1.intersection(rect).is_empty();
        if node.role == Role::Yielding && self.taken.iter().any(overlaps) {
            clip = Rect::default();
        }
        Placed {
            rect,
            clip,
            layer,
            opacity: parent.opacity * node.opacity,
            origin: min,
            scrolled: 0.0,
            scroller: parent.scroller,
        }
    }

    fn draw(&self, index: usize, placed: &Placed, list: &mut DrawList) {
        let node = &self.tree.nodes[index];
        if node.role == Role::Panel && placed.is_bare(list) {
            // The window is cleared to the panel's colour, so its largest shape need not be drawn.
            let border = self.viewport.scale.floor().max(1.0) / self.viewport.scale;
            for side in placed.rect.without(placed.rect.shrunk(border)) {
                placed.shape(list, side, node.edge, Color::CLEAR, Outline::Square);
            }
        } else if node.fill.is_visible() || node.edge.is_visible() {
            placed.shape(list, placed.rect, node.fill, node.edge, node.outline);
        }
        if let Some(cutout) = &node.cutout
            && let clip = placed.clip.intersection(placed.rect)
            && !clip.is_empty()
        {
            let [dark, light] = [cutout.dark, cutout.light].map(|it| it.faded(placed.opacity));
            let cutout = Cutout { rect: placed.rect, clip, dark, light, ..cutout.clone() };
            list.cutouts[placed.layer as usize].push(cutout);
        }
        let Some((shaped, color)) = &node.text else { return };
        let clip = placed.clip.intersection(placed.rect.shrunk(-OVERHANG));
        if !clip.intersection(placed.rect).is_empty() {
            let (shaped, color) = (shaped.clone(), color.faded(placed.opacity));
            let run = TextRun { shaped, at: placed.rect.min, clip, color };
            list.texts[placed.layer as usize].push(run);
        }
    }

    fn play_role(&mut self, index: usize, placed: &mut Placed, list: &mut DrawList) {
        let (role, id) = (self.tree.nodes[index].role, self.tree.nodes[index].id);
        let visible = placed.rect.intersection(placed.clip);
        match role {
            Role::Plain | Role::Focusable | Role::Slider => {}
            Role::Yielding => self.taken.push((placed.layer, visible)),
            Role::Window => placed.clip = visible,
            Role::Scroller(scroller) => {
                // Its one child is the next node.
                let content = self.tree.layout.rect(index + 1).size().y;
                placed.scrolled = self.pointer.scroll(scroller, visible, content);
                self.scrollbar(placed, content, list);
                placed.scroller = Some(index);
                placed.clip = visible;
            }
            Role::Panel => {
                self.corner_ticks(placed, list);
                if placed.opacity == 1.0 {
                    list.opaque.push(visible);
                }
            }
            Role::Modal => {
                self.has_a_modal = true;
                self.pointer.hits.clear();
                // Within a layer text lies over every shape, so it would show through.
                list.texts[placed.layer as usize].clear();
                list.cutouts[placed.layer as usize].clear();
            }
        }
        if id.is_some() || role == Role::Panel {
            let (focusable, slides) =
                (matches!(role, Role::Focusable | Role::Slider), role == Role::Slider);
            let scroller = placed.scroller.and_then(|index| match self.tree.nodes[index].role {
                Role::Scroller(id) => Some(id),
                _ => None,
            });
            let shown_at = self.pointer.shown_at(id, placed.rect);
            self.pointer.hits.push(Hit {
                shown_at,
                rect: visible,
                whole: placed.rect,
                scroller,
                id,
                focusable,
                slides,
            });
        }
    }

    /// Last, so that nothing inside the widget covers it.
    fn focus_ring(&self, list: &mut DrawList) {
        let Some(id) = self.pointer.focused() else { return };
        let Some(index) = self.tree.nodes.iter().rposition(|node| node.id == Some(id)) else {
            return;
        };
        let (placed, color) = (&self.tree.placed[index], self.theme.color);
        for (inset, tint) in [(-1.0, color.ink), (0.0, color.ink), (1.0, color.night)] {
            placed.shape(list, placed.rect.shrunk(inset), Color::CLEAR, tint, Outline::Square);
        }
    }

    fn scrollbar(&self, placed: &Placed, content: f32, list: &mut DrawList) {
        let height = placed.rect.size().y;
        if content > height + 1.0 {
            let top = vec2(placed.rect.max.x + SCROLLBAR_WIDTH, placed.rect.min.y);
            let thumb = Rect::new(
                top + vec2(0.0, placed.scrolled * height / content),
                vec2(SCROLLBAR_WIDTH, height * height / content),
            );
            placed.shape(list, thumb, self.theme.color.ink_dim, Color::CLEAR, Outline::Round);
        }
    }

    fn corner_ticks(&self, placed: &Placed, list: &mut DrawList) {
        let Rect { min, max } = placed.rect.shrunk(self.theme.size.tick_inset);
        let color = self.theme.color.ink_dim.faded(0.55);
        for (x, inward_x) in [(min.x, 1.0), (max.x, -1.0)] {
            for (y, inward_y) in [(min.y, 1.0), (max.y, -1.0)] {
                for arm in [vec2(TICK_LENGTH, 1.0), vec2(1.0, TICK_LENGTH)] {
                    let (corner, end) = (vec2(x, y), vec2(x, y) + arm * vec2(inward_x, inward_y));
                    let rect = Rect { min: corner.min(end), max: corner.max(end) };
                    placed.shape(list, rect, color, Color::CLEAR, Outline::Dotted);
                }
            }
        }
    }
}
