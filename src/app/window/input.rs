//! From winit's events to the game's.

use glam::vec2;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::PhysicalKey;

use super::keys;
use crate::input::{Input, KeyAction};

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
            Input::Key { action: KeyAction::Shift, down: held.state().shift_key() }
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
    let Some(action) = keys::fixed(code) else {
        let name = keys::bindable(code)?;
        let letter = event.text.as_ref().and_then(|text| text.chars().next());
        return (!event.repeat).then_some(Input::Bindable { name, letter, down });
    };
    let repeats = matches!(
        action,
        KeyAction::Up
            | KeyAction::Down
            | KeyAction::Left
            | KeyAction::Right
            | KeyAction::Tab
            | KeyAction::Erase
    );
    (repeats || !event.repeat).then_some(Input::Key { action, down })
}
