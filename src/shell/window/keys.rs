//! winit's keys by their place on the keyboard: those with a fixed action, and those that can be bound.

use ui::input::{KeyAction, KeyName};
use winit::keyboard::KeyCode;

const BINDABLE: &[(KeyCode, &str)] = &[
    (KeyCode::KeyA, "A"),
    (KeyCode::KeyB, "B"),
    (KeyCode::KeyC, "C"),
    (KeyCode::KeyD, "D"),
    (KeyCode::KeyE, "E"),
    (KeyCode::KeyF, "F"),
    (KeyCode::KeyG, "G"),
    (KeyCode::KeyH, "H"),
    (KeyCode::KeyI, "I"),
    (KeyCode::KeyJ, "J"),
    (KeyCode::KeyK, "K"),
    (KeyCode::KeyL, "L"),
    (KeyCode::KeyM, "M"),
    (KeyCode::KeyN, "N"),
    (KeyCode::KeyO, "O"),
    (KeyCode::KeyP, "P"),
    (KeyCode::KeyQ, "Q"),
    (KeyCode::KeyR, "R"),
    (KeyCode::KeyS, "S"),
    (KeyCode::KeyT, "T"),
    (KeyCode::KeyU, "U"),
    (KeyCode::KeyV, "V"),
    (KeyCode::KeyW, "W"),
    (KeyCode::KeyX, "X"),
    (KeyCode::KeyY, "Y"),
    (KeyCode::KeyZ, "Z"),
    (KeyCode::Digit0, "0"),
    (KeyCode::Digit1, "1"),
    (KeyCode::Digit2, "2"),
    (KeyCode::Digit3, "3"),
    (KeyCode::Digit4, "4"),
    (KeyCode::Digit5, "5"),
    (KeyCode::Digit6, "6"),
    (KeyCode::Digit7, "7"),
    (KeyCode::Digit8, "8"),
    (KeyCode::Digit9, "9"),
    (KeyCode::Space, "Space"),
    (KeyCode::Minus, "Minus"),
    (KeyCode::Equal, "Equal"),
    (KeyCode::BracketLeft, "BracketLeft"),
    (KeyCode::BracketRight, "BracketRight"),
    (KeyCode::Backslash, "Backslash"),
    (KeyCode::Semicolon, "Semicolon"),
    (KeyCode::Quote, "Quote"),
    (KeyCode::Backquote, "Backquote"),
    (KeyCode::Comma, "Comma"),
    (KeyCode::Period, "Period"),
    (KeyCode::Slash, "Slash"),
    (KeyCode::IntlBackslash, "IntlBackslash"),
    (KeyCode::Insert, "Insert"),
    (KeyCode::Delete, "Delete"),
    (KeyCode::Home, "Home"),
    (KeyCode::End, "End"),
    (KeyCode::F2, "F2"),
    (KeyCode::F8, "F8"),
    (KeyCode::F9, "F9"),
    (KeyCode::F10, "F10"),
    (KeyCode::F12, "F12"),
    (KeyCode::Numpad0, "Numpad0"),
    (KeyCode::Numpad1, "Numpad1"),
    (KeyCode::Numpad2, "Numpad2"),
    (KeyCode::Numpad3, "Numpad3"),
    (KeyCode::Numpad4, "Numpad4"),
    (KeyCode::Numpad5, "Numpad5"),
    (KeyCode::Numpad6, "Numpad6"),
    (KeyCode::Numpad7, "Numpad7"),
    (KeyCode::Numpad8, "Numpad8"),
    (KeyCode::Numpad9, "Numpad9"),
    (KeyCode::NumpadAdd, "NumpadAdd"),
    (KeyCode::NumpadSubtract, "NumpadSubtract"),
    (KeyCode::NumpadMultiply, "NumpadMultiply"),
    (KeyCode::NumpadDivide, "NumpadDivide"),
    (KeyCode::NumpadDecimal, "NumpadDecimal"),
];

pub fn all_bindable() -> impl Iterator<Item = (KeyCode, KeyName)> {
    BINDABLE.iter().map(|&(code, name)| (code, KeyName(name)))
}

pub fn bindable(code: KeyCode) -> Option<KeyName> {
    BINDABLE.iter().find(|key| key.0 == code).map(|key| KeyName(key.1))
}

pub fn fixed(code: KeyCode) -> Option<KeyAction> {
    Some(match code {
        KeyCode::ArrowUp => KeyAction::Up,
        KeyCode::ArrowDown => KeyAction::Down,
        KeyCode::ArrowLeft => KeyAction::Left,
        KeyCode::ArrowRight => KeyAction::Right,
        KeyCode::Tab => KeyAction::Tab,
        KeyCode::PageUp => KeyAction::PageUp,
        KeyCode::PageDown => KeyAction::PageDown,
        KeyCode::Enter | KeyCode::NumpadEnter => KeyAction::Confirm,
        KeyCode::Escape => KeyAction::Back,
        KeyCode::Backspace => KeyAction::Erase,
        KeyCode::F1 => KeyAction::Help,
        KeyCode::F3 => KeyAction::FrameTimes,
        KeyCode::F4 => KeyAction::SaveTrace,
        KeyCode::F5 => KeyAction::ShadersPanel,
        KeyCode::F6 => KeyAction::FlipPack,
        KeyCode::F7 => KeyAction::FreezeTime,
        KeyCode::F11 => KeyAction::FullScreen,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_in_the_settings_is_one_key_with_no_fixed_action() {
        assert!(KeyName::all().eq(BINDABLE.iter().filter_map(|key| bindable(key.0))));
        assert!(BINDABLE.iter().all(|key| fixed(key.0).is_none()));
    }
}
