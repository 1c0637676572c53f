//! The keyboard's way round a screen: Tab in reading order, arrows by position.

use glam::Vec2;

use super::WidgetId;
use super::pointer::{Hit, Pointer};

/// Kept clear above and below whatever is scrolled into view.
const BREATHING_ROOM: f32 = 10.0;
/// How much worse a step to the side is than a step ahead.
const SIDEWAYS: f32 = 4.0;

impl Pointer {
    /// The widget that Enter would click.
    pub fn focused(&self) -> Option<WidgetId> {
        self.focused.filter(|&id| self.hits.iter().any(|hit| hit.focusable && hit.id == Some(id)))
    }

    /// For a screen reader's cursor, which may also rest on what is no widget.
    pub fn focus(&mut self, id: Option<WidgetId>) {
        self.focused = id;
        if let Some(id) = id {
            self.reveal(id);
        }
    }

    pub fn tab(&mut self, is_forward: bool) {
        let count = self.stops().count().max(1);
        let next = match (self.stops().position(|hit| hit.id == self.focused), is_forward) {
            (Some(index), true) => index + 1,
            (Some(index), false) => index + count - 1,
            // What had focus has gone, as a thing just bought does. Its neighbour is next.
            (None, _) if self.focused.is_some() => self.focus_index.min(count - 1),
            (None, true) => 0,
            (None, false) => count - 1,
        };
        self.focus_on(next % count);
    }

    /// To the nearest widget that way or, with none there, round to the other end.
    pub fn move_focus(&mut self, direction: Vec2) {
        let from = self.stops().find(|hit| hit.id == self.focused).map(|hit| hit.whole);
        let nearest = from.and_then(|from| {
            let cost = |(index, hit): (usize, &Hit)| {
                let gap = (hit.whole.min - from.max).max(from.min - hit.whole.max);
                let (ahead, aside) =
                    (gap.dot(direction.abs()), gap.dot(direction.perp().abs()).max(0.0));
                let off_center =
                    (hit.whole.center() - from.center()).perp_dot(direction).abs() / 100.0;
                let is_that_way =
                    ahead > -1.0 && (hit.whole.center() - from.center()).dot(direction) > 0.0;
                is_that_way.then_some((index, ahead + SIDEWAYS * aside + off_center))
            };
            self.stops().enumerate().filter_map(cost).min_by(|one, other| one.1.total_cmp(&other.1))
        });
        match nearest {
            Some((index, _)) => self.focus_on(index),
            None => self.tab(direction.element_sum() > 0.0),
        }
    }

    /// Scrolls a widget of the last frame into view.
    pub fn reveal(&mut self, id: WidgetId) {
        let Some(hit) = self.hits.iter().find(|hit| hit.id == Some(id)) else { return };
        let wanted = hit.whole.shrunk(-BREATHING_ROOM);
        for scroller in self.scrollers.iter_mut().filter(|it| Some(it.id) == hit.scroller) {
            let (above, below) =
                (wanted.min.y - scroller.rect.min.y, wanted.max.y - scroller.rect.max.y);
            scroller.offset = scroller.shown + above.min(below.max(0.0));
        }
    }

    fn focus_on(&mut self, index: usize) {
        let id = self.stops().nth(index).and_then(|hit| hit.id);
        self.focused = id;
        self.focus_index = index;
        if let Some(id) = id {
            self.reveal(id);
        }
    }

    /// A widget that is drawn twice is one stop.
    fn stops(&self) -> impl Iterator<Item = &Hit> {
        let is_first =
            |index, hit: &Hit| !self.hits[..index].iter().any(|it| it.focusable && it.id == hit.id);
        self.hits
            .iter()
            .enumerate()
            .filter(move |&(index, hit)| hit.focusable && is_first(index, hit))
            .map(|it| it.1)
    }
}
