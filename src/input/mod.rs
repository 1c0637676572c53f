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

/// What the player has asked for that only the program around the game can do.
#[derive(Clone, Debug, PartialEq)]
pub enum DesktopRequest {
    Copy(String),
    Paste,
    /// The keyboard's layout may have changed.
    ReadKeyLetters,
    OpenFolder(std::path::PathBuf),
    Download {
        name: &'static str,
        bytes: Vec<u8>,
    },
    AskForFiles,
}

/// The same for what the window itself does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WindowRequest {
    Minimise,
    ShowNextMonitor,
    SaveTrace,
}

/// What the program round the game can do. Screens offer only that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capabilities {
    pub can_quit: bool,
    /// The player's files lie in a folder that they can open. Otherwise they are exported and imported.
    pub has_a_data_folder: bool,
    /// It can wait for the GPU, and so draw a pack off screen for its picture and its cost.
    pub can_measure_packs: bool,
    /// A night's code is copied as an address that opens the night.
    pub copies_links: bool,
}

impl Capabilities {
    pub const DESKTOP: Self = Self {
        can_quit: true,
        has_a_data_folder: true,
        can_measure_packs: true,
        copies_links: false,
    };
    #[cfg(any(test, target_family = "wasm"))]
    pub const BROWSER: Self = Self {
        can_quit: false,
        has_a_data_folder: false,
        can_measure_packs: false,
        copies_links: true,
    };
}
