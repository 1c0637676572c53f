//! Finds what has changed on the HUD's opaque panels, so that only that is drawn again.

use frame::{Color, Cutout, Frame, Layer, Outline, Rect, Shape, TextRun};
use glam::{Vec2, vec2};

/// Physical pixels beyond a border's own width, for its smooth edge and for rounding.
const BORDER_SLACK: f32 = 3.0;

/// What a layer holds, in the order that it is drawn.
#[derive(Default)]
pub struct Items {
    pub shapes: Vec<Shape>,
    pub cutouts: Vec<Cutout>,
    pub texts: Vec<TextRun>,
}

#[derive(Default)]
pub struct Patches {
    /// What the kept picture shows.
    kept: Items,
    kept_panels: Vec<Rect>,
    kept_background: Color,
    /// They lie on whole physical pixels, and never overlap.
    pub areas: Vec<Rect>,
    /// What brings those areas up to date.
    pub repairs: Items,
    /// The items that are not wholly on a panel, and so must be drawn on the window too.
    pub overhanging: Items,
}

trait Item: Clone + PartialEq {
    /// It touches no pixel outside this.
    fn extent(&self) -> Rect;
    fn clipped_to(&self, clip: Rect) -> Self;
}

impl Item for Shape {
    fn extent(&self) -> Rect {
        self.clip
    }

    fn clipped_to(&self, clip: Rect) -> Self {
        Self { clip, ..*self }
    }
}

impl Item for Cutout {
    fn extent(&self) -> Rect {
        // It is snapped to whole pixels.
        self.rect.shrunk(-1.0).intersection(self.clip)
    }

    fn clipped_to(&self, clip: Rect) -> Self {
        Self { clip, ..self.clone() }
    }
}

impl Item for TextRun {
    fn extent(&self) -> Rect {
        // Italics lean out of their box, and accents rise out of a tight line.
        let metrics = self.shaped.buffer.metrics();
        let above = (1.6 * metrics.font_size - metrics.line_height).max(0.0) / 2.0;
        let spill = vec2(0.3 * metrics.font_size, above) + 1.0;
        Rect::new(self.at - spill, self.shaped.size + 2.0 * spill).intersection(self.clip)
    }

    fn clipped_to(&self, clip: Rect) -> Self {
        Self { clip, ..self.clone() }
    }
}

impl Patches {
    /// The next frame then repairs every panel whole.
    pub fn forget(&mut self) {
        self.kept_panels.clear();
    }

    pub fn follow(&mut self, frame: &Frame) {
        let (hud, layer) = (&frame.hud, Layer::Panels as usize);
        let (shapes, cutouts, texts) = (&hud.shapes[layer], &hud.cutouts[layer], &hud.texts[layer]);
        if std::mem::replace(&mut self.kept_background, hud.background) != hud.background {
            self.forget();
        }
        self.areas.clear();
        let (mut has_changed, scale) = (false, frame.viewport.scale);
        let mut spoil = |extent: Rect, hole: Rect| {
            has_changed = true;
            if hud.opaque.iter().any(|panel| !panel.intersection(extent).is_empty()) {
                let [extent, hole] = [extent, hole].map(|it| on_whole_pixels(it, scale));
                for piece in extent.without(hole) {
                    add(&mut self.areas, piece);
                }
            }
        };
        let solid = Rect::default();
        take_up(&mut self.kept_panels, &hud.opaque, |panel| spoil(*panel, solid));
        take_up(&mut self.kept.shapes, shapes, |shape| spoil(shape.extent(), hole(shape, scale)));
        take_up(&mut self.kept.cutouts, cutouts, |cutout| spoil(cutout.extent(), solid));
        take_up(&mut self.kept.texts, texts, |text| spoil(text.extent(), solid));
        if !has_changed {
            return;
        }

        self.repairs.shapes.clear();
        self.repairs.cutouts.clear();
        self.repairs.texts.clear();
        for &clip in &self.areas {
            // Its own smooth edge is kept well outside the area.
            let (rect, fill) = (clip.shrunk(-8.0), hud.background.faded(1.0));
            self.repairs.shapes.push(Shape { rect, clip, fill, edge: Color::CLEAR, outline: 0 });
            add_within(&mut self.repairs.shapes, shapes, clip);
            add_within(&mut self.repairs.cutouts, cutouts, clip);
            add_within(&mut self.repairs.texts, texts, clip);
        }
        keep_overhanging(&mut self.overhanging.shapes, shapes, &hud.opaque);
        keep_overhanging(&mut self.overhanging.cutouts, cutouts, &hud.opaque);
        keep_overhanging(&mut self.overhanging.texts, texts, &hud.opaque);
    }
}

/// Makes `kept` the same as `new`, and reports each item that has come, gone or changed its place in
/// the order.
fn take_up<T: Clone + PartialEq>(kept: &mut Vec<T>, new: &[T], mut report: impl FnMut(&T)) {
    let same = kept.iter().zip(new).take_while(|(old, new)| old == new).count();
    let mut unmatched = &kept[same..];
    for item in &new[same..] {
        match unmatched.iter().position(|old| old == item) {
            Some(position) => {
                unmatched[..position].iter().for_each(&mut report);
                unmatched = &unmatched[position + 1..];
            }
            None => report(item),
        }
    }
    unmatched.iter().for_each(report);
    kept.truncate(same);
    kept.extend_from_slice(&new[same..]);
}

/// What a shape that is only a border leaves untouched. It is empty for any other.
fn hole(shape: &Shape, scale: f32) -> Rect {
    if shape.fill.is_visible() || shape.outline != Outline::Square as u32 {
        return Rect::default();
    }
    shape.rect.shrunk(1.0 + BORDER_SLACK / scale)
}

fn on_whole_pixels(Rect { min, max }: Rect, scale: f32) -> Rect {
    Rect { min: (min.max(Vec2::ZERO) * scale).floor() / scale, max: (max * scale).ceil() / scale }
}

/// It swallows any area that it overlaps.
fn add(areas: &mut Vec<Rect>, mut new: Rect) {
    while let Some(index) = areas.iter().position(|area| !area.intersection(new).is_empty()) {
        let old = areas.swap_remove(index);
        new = Rect { min: new.min.min(old.min), max: new.max.max(old.max) };
    }
    areas.push(new);
}

fn add_within<T: Item>(repairs: &mut Vec<T>, items: &[T], area: Rect) {
    for item in items {
        let clip = item.extent().intersection(area);
        if !clip.is_empty() {
            repairs.push(item.clipped_to(clip));
        }
    }
}

fn keep_overhanging<T: Item>(overhanging: &mut Vec<T>, items: &[T], panels: &[Rect]) {
    overhanging.clear();
    for item in items {
        let extent = item.extent();
        if !panels.iter().any(|panel| panel.intersection(extent) == extent) {
            overhanging.push(item.clone());
        }
    }
}
