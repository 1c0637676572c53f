//! The sizes that layout gave to chosen nodes, for whatever must be placed or scaled by one.

use glam::Vec2;

use super::WidgetId;

#[derive(Default)]
pub struct Measurements {
    /// As of the last layout.
    sizes: Vec<(WidgetId, Vec2)>,
    /// The answers that the description in hand was built on.
    relied_on: Vec<(WidgetId, Option<Vec2>)>,
}

impl Measurements {
    fn last(&self, id: WidgetId) -> Option<Vec2> {
        self.sizes.iter().find(|it| it.0 == id).map(|it| it.1)
    }

    pub fn rely_on(&mut self, id: WidgetId) -> Option<Vec2> {
        let size = self.last(id);
        self.relied_on.push((id, size));
        size
    }

    /// True if every size that was relied on has held.
    pub fn update(&mut self, sizes: impl Iterator<Item = (WidgetId, Vec2)>) -> bool {
        self.sizes.clear();
        self.sizes.extend(sizes);
        let have_held = self.relied_on.iter().all(|&(id, size)| self.last(id) == size);
        self.relied_on.clear();
        have_held
    }
}
