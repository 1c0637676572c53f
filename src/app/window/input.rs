//! From winit's events to the game's.

use glam::vec2;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};

use crate::content::KeyName;
use crate::frame::{Input, Key};

/// Logical pixels for one notch of the wheel.
const NOTCH: f32 = 48.0;

/// `scale` is physical pixels to a logical one.
pub fn translate(event: &WindowEvent, scale: f32) -> Option<Input> {
    Some(match event {
        WindowEvent::CursorMoved { position, .. } => {
            Input::Pointer(Some(vec2(position.x as f32, position.y as f32) / scale))
        }
        WindowEvent::CursorLeft { .. } => Input::Pointer(None),
        WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
            Input::Button { down: state.is_pressed() }
        }
        WindowEvent::MouseWheel { delta, .. } => Input::Wheel(match delta {
            MouseScrollDelta::LineDelta(_, notches) => -notches * NOTCH,
            MouseScrollDelta::PixelDelta(distance) => -distance.y as f32 / scale,
        }),
        // Shift is read as a modifier, which also works when it was pressed outside the window.
        WindowEvent::ModifiersChanged(held) => {
            Input::Key { key: Key::Shift, down: held.state().shift_key() }
        }
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => return key(event),
        WindowEvent::Focused(false) => Input::Blur,
        WindowEvent::Focused(true) => Input::Focus,
        _ => return None,
    })
}

/// By position on the keyboard, so that WASD is under the same fingers on AZERTY.
fn key(event: &KeyEvent) -> Option<Input> {
    let (PhysicalKey::Code(code), down) = (event.physical_key, event.state.is_pressed()) else {
        return None;
    };
    let Some(key) = fixed(code) else {
        let name = format!("{code:?}");
        let KeyName(name) =
            KeyName::bindable(name.trim_start_matches("Key").trim_start_matches("Digit"))?;
        let letter = event.text.as_ref().and_then(|text| text.chars().next());
        return (!event.repeat).then_some(Input::Bindable { name, letter, down });
    };
    let repeats =
        matches!(key, Key::Up | Key::Down | Key::Left | Key::Right | Key::Tab | Key::Erase);
    (repeats || !event.repeat).then_some(Input::Key { key, down })
}

fn fixed(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::ArrowUp => Key::Up,
        KeyCode::ArrowDown => Key::Down,
        KeyCode::ArrowLeft => Key::Left,
        KeyCode::ArrowRight => Key::Right,
        KeyCode::Tab => Key::Tab,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Enter | KeyCode::NumpadEnter => Key::Confirm,
        KeyCode::Escape => Key::Back,
        KeyCode::Backspace => Key::Erase,
        KeyCode::F1 => Key::Help,
        KeyCode::F3 => Key::Monitor,
        KeyCode::F4 => Key::SaveTrace,
        KeyCode::F5 => Key::Workbench,
        KeyCode::F6 => Key::FlipPack,
        KeyCode::F7 => Key::Freeze,
        KeyCode::F11 => Key::FullScreen,
        _ => return None,
    })
}
