//! What a pack's shaders are told of passing frames and of the pointer.

use frame::{Frame, Surroundings};
use glam::{Vec2, Vec4, vec2, vec4};

/// What a frame counts as when time has stood still or wrapped, since shaders divide by it.
const USUAL_SECONDS: f32 = 1.0 / 60.0;

/// In logical pixels. The pointer stands in for a terminal's cursor, which is one character in size.
const CURSOR: Vec2 = vec2(10.0, 20.0);

#[derive(Default)]
pub struct EffectClock {
    /// From 0. `None` before the first.
    frame: Option<u32>,
    time: f32,
    pub delta: f32,
    /// As shares of the window, from its bottom left: where the pointer last was while pressed, and
    /// where that press began.
    drag: [Vec2; 2],
    /// How long the button has been down, or 0.
    frames_pressed: u32,
    /// As shares of the window: the cursor's top left corner and size, now and before it last moved.
    cursors: [Vec4; 2],
    pub cursor_moved_at: f32,
}

impl EffectClock {
    pub fn advance(&mut self, frame: &Frame) {
        let elapsed = frame.scene.time - self.time;
        self.delta = if self.frame.is_some() && elapsed > 0.0 { elapsed } else { USUAL_SECONDS };
        self.time = frame.scene.time;
        self.frame = Some(self.frame.map_or(0, |before| before.wrapping_add(1)));
        let share = |point: Vec2| {
            let share = point / frame.viewport.size();
            vec2(share.x, 1.0 - share.y)
        };
        let Surroundings { pointer, pressed_at, is_pressed, .. } = frame.surroundings;
        let cursor = Vec4::from((share(pointer), CURSOR / frame.viewport.size()));
        if self.frame == Some(0) {
            self.cursors = [cursor; 2];
        } else if cursor != self.cursors[0] {
            self.cursors = [cursor, self.cursors[0]];
            self.cursor_moved_at = self.time;
        }
        if is_pressed {
            self.drag = [share(pointer), share(pressed_at)];
            self.frames_pressed += 1;
        } else {
            self.frames_pressed = 0;
        }
    }

    /// Ghostty's `iCurrentCursor` and `iPreviousCursor`.
    pub fn cursors(&self, size: Vec2) -> [Vec4; 2] {
        self.cursors.map(|cursor| cursor * Vec4::from((size, size)))
    }

    pub fn count(&self) -> u32 {
        self.frame.unwrap_or(0)
    }

    /// Shadertoy's `iMouse`: z is negative once the button is up, and w after the press's first frame.
    pub fn mouse(&self, size: Vec2) -> Vec4 {
        let [latest, first] = self.drag.map(|share| share * size);
        let sign = |is_positive| if is_positive { 1.0 } else { -1.0 };
        let (is_down, is_new) = (self.frames_pressed > 0, self.frames_pressed == 1);
        vec4(latest.x, latest.y, first.x * sign(is_down), first.y * sign(is_new))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use frame::Viewport;

    #[test]
    fn the_mouse_follows_shadertoys_signs_and_origin() {
        let viewport = Viewport { pixels: [128, 64], scale: 1.0, stretch: 1.0 };
        let (mut frame, mut clock) =
            (Frame { viewport, ..Frame::default() }, EffectClock::default());
        let mut seen = |x, is_pressed| {
            frame.surroundings.pointer = vec2(x, 16.0);
            frame.surroundings.pressed_at = vec2(12.0, 16.0);
            frame.surroundings.is_pressed = is_pressed;
            clock.advance(&frame);
            clock.mouse(vec2(128.0, 64.0)).to_array()
        };
        assert_eq!(seen(8.0, false), [0.0; 4]);
        assert_eq!(seen(16.0, true), [16.0, 48.0, 12.0, 48.0]);
        assert_eq!(seen(32.0, true), [32.0, 48.0, 12.0, -48.0]);
        assert_eq!(seen(64.0, false), [32.0, 48.0, -12.0, -48.0]);
        let [current, previous] = clock.cursors(vec2(128.0, 64.0));
        assert_eq!((current, previous.x), (vec4(64.0, 48.0, 10.0, 20.0), 32.0));
    }
}
