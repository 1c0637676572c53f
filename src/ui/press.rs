//! Which presses count. One that the player cannot have aimed at its widget does nothing.

use glam::Vec2;

use super::pointer::{Click, Pointer, Press};
use super::{Gesture, WidgetId};

/// Nobody has reacted to a widget that has been in its place for less than this.
const REACTION_S: f64 = 0.2;
/// A press this soon after a click, and this near it, is the second half of a double click.
const DOUBLE_CLICK_S: f64 = 0.5;
const DOUBLE_CLICK_REACH: f32 = 6.0;
/// A finger that has moved this far up or down is scrolling.
const SCROLL_REACH: f32 = 10.0;

impl Pointer {
    pub fn press(&mut self) {
        self.is_down = true;
        self.pressed = None;
        let Some(position) = self.position else { return };
        let first_click = self.last_click.filter(|click| {
            self.clock - click.time < DOUBLE_CLICK_S
                && click.position.distance(position) < DOUBLE_CLICK_REACH
        });
        self.press = Press { is_repeat: first_click.is_some(), position, scrolled_to: None };
        let Some(hit) = self.hit_under_pointer() else { return };
        let was_aimed = match first_click {
            Some(click) => click.id == hit.id,
            None => self.clock - hit.shown_at >= REACTION_S,
        };
        if was_aimed {
            self.pressed = hit.id;
        }
    }

    /// The widget that the pointer came up on, and what that amounts to.
    pub fn release(&mut self) -> Option<(WidgetId, Gesture)> {
        self.is_down = false;
        let (from, to) = self.pressed.take().zip(self.hovered())?;
        if from != to {
            return Some((to, Gesture::Drop));
        }
        self.last_click = Some(Click { id: Some(to), position: self.position?, time: self.clock });
        Some((to, if self.press.is_repeat { Gesture::RepeatClick } else { Gesture::Click }))
    }

    /// Lets go without clicking anything.
    pub fn cancel_press(&mut self) {
        self.is_down = false;
        self.pressed = None;
    }

    /// A finger that is down scrolls what it is on, if it can, and otherwise drags as a mouse does.
    pub fn move_finger(&mut self, position: Vec2) {
        let moved = (position - self.press.position).abs();
        let is_upright = moved.y > SCROLL_REACH && moved.y > moved.x;
        if is_upright && self.press.scrolled_to.is_none() && self.can_scroll() {
            self.pressed = None;
            self.press.scrolled_to = Some(self.press.position);
        }
        match self.press.scrolled_to {
            Some(last) => {
                self.wheel(last.y - position.y);
                self.press.scrolled_to = Some(position);
            }
            None => self.move_to(Some(position)),
        }
    }
}
