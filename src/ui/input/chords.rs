//! Keys pressed with Ctrl, Alt or the logo key. They work the window, and never play.

use std::fmt::{self, Display};

use super::{KeyAction, KeyName};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
    /// Command on a Mac, and elsewhere the Windows or Super key.
    pub logo: bool,
}

impl Modifiers {
    /// Shift alone makes no chord: it is part of play.
    pub fn make_a_chord(self) -> bool {
        self.control || self.alt || self.logo
    }
}

/// Whose habits the chords follow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum System {
    Mac,
    WindowsOrLinux,
    /// It keeps the usual chords and most F keys for itself.
    Browser,
}

impl System {
    pub const CURRENT: Self = if cfg!(target_family = "wasm") {
        Self::Browser
    } else if cfg!(target_os = "macos") {
        Self::Mac
    } else {
        Self::WindowsOrLinux
    };

    /// What a chord on a key with a fixed action does.
    pub fn fixed_chord(self, held: Modifiers, key: KeyAction) -> Option<KeyAction> {
        let is_alt_alone = held == Modifiers { alt: true, ..Modifiers::default() };
        (is_alt_alone && key == KeyAction::Confirm).then_some(KeyAction::FullScreen)
    }

    /// What a chord on a bindable key does. `letter` is what the key types.
    pub fn chord(self, held: Modifiers, key: KeyName, letter: Option<char>) -> Option<KeyAction> {
        // Letters go by what they type. Digits, and keys that type no Latin letter, go by place.
        let by_place = key.0.parse::<char>().ok();
        let typed =
            letter.filter(|it| it.is_ascii() && !by_place.is_some_and(|it| it.is_numeric()));
        let letter = typed.or(by_place)?.to_ascii_uppercase();
        if self == Self::Browser {
            let is_a_command = (held.control || held.logo) && !held.alt && !held.shift;
            return match letter {
                'C' if is_a_command => Some(KeyAction::Copy),
                _ if held == self.command_key() => function_chord(letter),
                _ => None,
            };
        }
        let command_and_control = Modifiers { logo: true, control: true, ..Modifiers::default() };
        if self == Self::Mac && held == command_and_control && letter == 'F' {
            return Some(KeyAction::FullScreen);
        }
        if held != self.command_key() {
            return None;
        }
        match letter {
            'C' => Some(KeyAction::Copy),
            'V' => Some(KeyAction::Paste),
            'M' => Some(KeyAction::Minimise),
            'Q' | 'W' => Some(KeyAction::Close),
            _ => function_chord(letter),
        }
    }

    /// The modifier of most chords.
    pub fn command_key(self) -> Modifiers {
        match self {
            Self::Mac => Modifiers { logo: true, ..Modifiers::default() },
            Self::WindowsOrLinux => Modifiers { control: true, ..Modifiers::default() },
            Self::Browser => Modifiers { alt: true, shift: true, ..Modifiers::default() },
        }
    }
}

/// Each digit stands for the F key of its number.
fn function_chord(digit: char) -> Option<KeyAction> {
    Some(match digit {
        '1' => KeyAction::Help,
        '3' => KeyAction::FrameTimes,
        '4' => KeyAction::SaveTrace,
        '5' => KeyAction::ShadersPanel,
        '6' => KeyAction::FlipPack,
        '7' => KeyAction::FreezeTime,
        _ => return None,
    })
}

/// How to tell the player to press F1, or F3 to F7. A Mac laptop keeps those keys for itself.
pub fn function_key(number: u8) -> impl Display {
    fmt::from_fn(move |f| match System::CURRENT {
        System::Mac => write!(f, "Cmd+{number}"),
        System::Browser if number > 4 => write!(f, "Alt+Shift+{number}"),
        System::WindowsOrLinux | System::Browser => write!(f, "F{number}"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: Modifiers = Modifiers { shift: false, control: false, alt: false, logo: false };
    const CONTROL: Modifiers = Modifiers { control: true, ..NONE };
    const LOGO: Modifiers = Modifiers { logo: true, ..NONE };

    #[test]
    fn each_system_has_its_own_chords() {
        use System::{Browser, Mac, WindowsOrLinux};

        for (system, held, key, letter, action) in [
            (Mac, LOGO, "M", 'm', Some(KeyAction::Minimise)),
            (Mac, LOGO, "W", 'w', Some(KeyAction::Close)),
            (Mac, LOGO, "5", '5', Some(KeyAction::ShadersPanel)),
            (Mac, Modifiers { control: true, ..LOGO }, "F", 'f', Some(KeyAction::FullScreen)),
            (Mac, Modifiers { shift: true, ..LOGO }, "4", '4', None),
            (Mac, CONTROL, "V", 'v', None),
            (Browser, CONTROL, "W", 'w', None),
            (Browser, LOGO, "5", '5', None),
            (Browser, LOGO, "C", 'c', Some(KeyAction::Copy)),
            (Browser, Browser.command_key(), "5", '%', Some(KeyAction::ShadersPanel)),
            (WindowsOrLinux, CONTROL, "V", 'v', Some(KeyAction::Paste)),
            (WindowsOrLinux, LOGO, "M", 'm', None),
            // AZERTY's undo lies where a US keyboard's close does, and must not close.
            (WindowsOrLinux, CONTROL, "W", 'z', None),
            (WindowsOrLinux, CONTROL, "3", '"', Some(KeyAction::FrameTimes)),
            (WindowsOrLinux, CONTROL, "C", 'с', Some(KeyAction::Copy)),
        ] {
            assert_eq!(system.chord(held, KeyName(key), Some(letter)), action, "{system:?} {key}");
        }
    }
}
