//! From winit's events to the game's.

use glam::{Vec2, vec2};
use ui::input::{Finger, Input, KeyAction, Modifiers};
use winit::dpi::PhysicalPosition;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{Key, PhysicalKey};

use super::keys;

/// Logical pixels for one notch of the wheel.
const NOTCH: f32 = 48.0;

/// As [`super::Platform::plain_key`].
type PlainKey = fn(&KeyEvent, bool) -> Option<Key>;

pub struct Translator {
    plain_key: PlainKey,
    is_shifted: bool,
    /// The first finger down. Any others are ignored until it lifts.
    finger: Option<u64>,
}

impl Translator {
    pub fn new(plain_key: PlainKey) -> Self {
        Self { plain_key, is_shifted: false, finger: None }
    }

    /// `scale` is physical pixels to a logical one.
    pub fn translate(&mut self, event: &WindowEvent, scale: f32) -> Option<Input> {
        Some(match event {
            WindowEvent::CursorMoved { position, .. } => {
                Input::Pointer(Some(logical(*position, scale)))
            }
            WindowEvent::CursorLeft { .. } => Input::Pointer(None),
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                Input::Button { down: state.is_pressed() }
            }
            WindowEvent::MouseInput { state, button: MouseButton::Right, .. }
                if state.is_pressed() =>
            {
                Input::OtherButton
            }
            WindowEvent::MouseWheel { delta, .. } => Input::Wheel(match delta {
                MouseScrollDelta::LineDelta(_, notches) => -notches * NOTCH,
                MouseScrollDelta::PixelDelta(distance) => -distance.y as f32 / scale,
            }),
            WindowEvent::Touch(touch) => {
                Input::Touch(self.finger(touch)?, logical(touch.location, scale))
            }
            // These also tell of a key that was pressed outside the window.
            WindowEvent::ModifiersChanged(held) => {
                self.is_shifted = held.state().shift_key();
                Input::Modifiers(Modifiers {
                    shift: self.is_shifted,
                    control: held.state().control_key(),
                    alt: held.state().alt_key(),
                    logo: held.state().super_key(),
                })
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                return key(event, (self.plain_key)(event, self.is_shifted));
            }
            WindowEvent::Focused(false) => Input::Blur,
            WindowEvent::Focused(true) => Input::Focus,
            _ => return None,
        })
    }

    fn finger(&mut self, touch: &Touch) -> Option<Finger> {
        if touch.phase == TouchPhase::Started && self.finger.is_none() {
            self.finger = Some(touch.id);
        }
        if self.finger != Some(touch.id) {
            return None;
        }
        if matches!(touch.phase, TouchPhase::Ended | TouchPhase::Cancelled) {
            self.finger = None;
        }
        Some(match touch.phase {
            TouchPhase::Started => Finger::Down,
            TouchPhase::Moved => Finger::Moved,
            TouchPhase::Ended => Finger::Up,
            TouchPhase::Cancelled => Finger::Cancelled,
        })
    }
}

fn logical(position: PhysicalPosition<f64>, scale: f32) -> Vec2 {
    vec2(position.x as f32, position.y as f32) / scale
}

/// By position on the keyboard, so that WASD is under the same fingers on AZERTY.
fn key(event: &KeyEvent, plain: Option<Key>) -> Option<Input> {
    use KeyAction::{Down, Erase, Left, Right, Tab, Up};

    let PhysicalKey::Code(code) = event.physical_key else { return None };
    let down = event.state.is_pressed();
    if let Some(action) = keys::fixed(code) {
        let repeats = matches!(action, Up | Down | Left | Right | Tab | Erase);
        return (repeats || !event.repeat).then_some(Input::Key { action, down });
    }
    let letter = match plain {
        Some(Key::Character(text)) => text.chars().next(),
        Some(Key::Dead(accent)) => accent,
        Some(Key::Named(_) | Key::Unidentified(_)) | None => None,
    };
    (!event.repeat).then_some(Input::Bindable { name: keys::bindable(code)?, letter, down })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_finger_down_counts() {
        let mut translator = Translator::new(|_, _| None);
        let mut touch = |id, phase| {
            let (device_id, location) = (winit::event::DeviceId::dummy(), (200.0, 100.0).into());
            let touch = Touch { device_id, phase, location, force: None, id };
            translator.translate(&WindowEvent::Touch(touch), 2.0)
        };
        let at = vec2(100.0, 50.0);
        assert_eq!(touch(7, TouchPhase::Started), Some(Input::Touch(Finger::Down, at)));
        assert_eq!([touch(8, TouchPhase::Started), touch(8, TouchPhase::Ended)], [None, None]);
        assert_eq!(touch(7, TouchPhase::Ended), Some(Input::Touch(Finger::Up, at)));
        assert_eq!(touch(9, TouchPhase::Started), Some(Input::Touch(Finger::Down, at)));
    }
}
