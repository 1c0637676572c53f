//! Measures what resvg will do to paint a tree, whatever the size of the picture.

use resvg::tiny_skia::Point;
use resvg::usvg::{ClipPath, Group, Node, Paint, Path, Tree};

use super::TOO_MUCH_WORK;

/// The unit is a short edge of a filled shape.
const MOST_WORK: f32 = 60_000.0;
/// An edge as long as the picture is wide meets every row of pixels.
const A_LONG_EDGE: f32 = 10.0;
/// Filling the whole picture.
const A_FILL: f32 = 20.0;
/// A picture of its own, for a clip or an opacity.
const A_LAYER: f32 = 100.0;
/// A stroke has two sides, and a join or cap at each end.
const EDGES_OF_A_STROKE: f32 = 4.0;

struct Meter {
    /// The picture's shorter side, in its own units.
    side: f32,
    work: f32,
}

pub fn check(tree: &Tree) -> Result<(), String> {
    let side = tree.size().width().min(tree.size().height());
    Meter { side, work: 0.0 }.group(tree.root(), 1.0).ok_or(TOO_MUCH_WORK.into())
}

/// Each method gives `None` as soon as the work is too much. `scale` is from local units to the picture's.
impl Meter {
    fn add(&mut self, work: f32) -> Option<()> {
        self.work += work;
        (self.work <= MOST_WORK).then_some(())
    }

    fn group(&mut self, group: &Group, scale: f32) -> Option<()> {
        let (across, down) = group.transform().get_scale();
        let scale = scale * across.max(down);
        self.add(if group.should_isolate() { A_LAYER } else { 1.0 })?;
        if let Some(clip) = group.clip_path() {
            self.clip(clip, scale)?;
        }
        for child in group.children() {
            match child {
                Node::Group(group) => self.group(group, scale)?,
                Node::Path(path) => self.path(path, scale)?,
                Node::Image(_) | Node::Text(_) => {}
            }
        }
        Some(())
    }

    fn clip(&mut self, clip: &ClipPath, scale: f32) -> Option<()> {
        self.add(A_LAYER)?;
        if let Some(outer) = clip.clip_path() {
            self.clip(outer, scale)?;
        }
        let (across, down) = clip.transform().get_scale();
        self.group(clip.root(), scale * across.max(down))
    }

    fn path(&mut self, path: &Path, scale: f32) -> Option<()> {
        let side = self.side;
        let edge = |length: f32| 1.0 + A_LONG_EDGE * (length * scale / side).min(1.0);
        let points = path.data().points();
        let lengths = points.array_windows().map(|[from, to]| Point::distance(from, *to));
        let outline: f32 = lengths.clone().map(edge).sum();
        let bounds = path.data().bounds();
        let share_covered = (bounds.width() * bounds.height() * (scale / side).powi(2)).min(1.0);
        if let Some(fill) = path.fill() {
            self.add(outline + share_covered * A_FILL * shading(fill.paint()))?;
        }
        let Some(stroke) = path.stroke() else { return Some(()) };
        let mut ends = points.len() as f32;
        if let Some(dashes) = stroke.dasharray() {
            // Closing a shape adds an edge, which is no longer than all of its others.
            let length = 2.0 * lengths.sum::<f32>();
            ends += length / dashes.iter().sum::<f32>() * dashes.len() as f32 / 2.0;
        }
        let edges = EDGES_OF_A_STROKE * (outline + ends * edge(stroke.width().get())) / 2.0;
        self.add(edges + A_FILL * (shading(stroke.paint()) - 1.0))
    }
}

/// How many times the work of a flat colour.
fn shading(paint: &Paint) -> f32 {
    match paint {
        Paint::Color(_) | Paint::Pattern(_) => 1.0,
        Paint::LinearGradient(gradient) => gradient.stops().len() as f32 + 1.0,
        Paint::RadialGradient(gradient) => gradient.stops().len() as f32 + 1.0,
    }
}
