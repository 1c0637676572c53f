//! From winit's events to the game's.

use glam::vec2;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};

use crate::frame::{Input, Key};

/// Logical pixels for one notch of the wheel.
const NOTCH: f32 = 48.0;

/// `scale` is physical pixels to a logical one. This is the only place that input is converted.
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
        WindowEvent::KeyboardInput {
            event: KeyEvent { physical_key: PhysicalKey::Code(code), state, repeat: false, .. },
            is_synthetic: false,
            ..
        } => Input::Key { key: key(*code)?, down: state.is_pressed() },
        WindowEvent::Focused(false) => Input::Blur,
        WindowEvent::Focused(true) => Input::Focus,
        _ => return None,
    })
}

/// By position on the keyboard, so that WASD is under the same fingers on AZERTY.
fn key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::KeyW | KeyCode::ArrowUp => Key::Up,
        KeyCode::KeyS | KeyCode::ArrowDown => Key::Down,
        KeyCode::KeyA | KeyCode::ArrowLeft => Key::Left,
        KeyCode::KeyD | KeyCode::ArrowRight => Key::Right,
        KeyCode::Enter | KeyCode::NumpadEnter => Key::Confirm,
        KeyCode::Escape => Key::Back,
        KeyCode::Space => Key::Pause,
        KeyCode::F3 => Key::Monitor,
        KeyCode::F4 => Key::SaveTrace,
        KeyCode::F5 => Key::Workbench,
        KeyCode::F6 => Key::FlipPack,
        KeyCode::F7 => Key::Freeze,
        _ => return None,
    })
}
