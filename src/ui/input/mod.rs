//! What the player does with the pointer and the keyboard, with no window system in it.

mod action;
mod bindings;
mod chords;
mod key_name;
mod keyboard;
mod layout;

use glam::Vec2;

pub use action::KeyAction;
pub use bindings::Bindings;
pub use chords::{Modifiers, System, function_key};
pub use key_name::KeyName;
pub use keyboard::{KeyHints, KeyLetters, Keyboard, label};
pub use layout::Layout;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// `None` once the pointer has left the window.
    Pointer(Option<Vec2>),
    Button {
        down: bool,
    },
    /// A right click.
    OtherButton,
    /// Logical pixels; positive reveals what is further down.
    Wheel(f32),
    Touch(Finger, Vec2),
    Modifiers(Modifiers),
    /// A key whose meaning is fixed.
    Key {
        action: KeyAction,
        down: bool,
    },
    /// A key that the player can bind, with what it types on this keyboard.
    Bindable {
        name: KeyName,
        letter: Option<char>,
        down: bool,
    },
    /// The window lost focus, so no release will follow whatever is held.
    Blur,
    Focus,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finger {
    Down,
    Moved,
    Up,
    Cancelled,
}
