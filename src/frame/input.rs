use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// `None` once the pointer has left the window.
    Pointer(Option<Vec2>),
    Button {
        down: bool,
    },
    /// Logical pixels; positive reveals what is further down.
    Wheel(f32),
    /// A key whose meaning is fixed.
    Key {
        key: Key,
        down: bool,
    },
    /// A key that the player can bind: named for its place, with what this layout prints on it.
    Bindable {
        name: &'static str,
        letter: Option<char>,
        down: bool,
    },
    /// The window lost focus, so no release will follow whatever is held.
    Blur,
    Focus,
}

/// Keys by what they do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Shift,
    Tab,
    PageUp,
    PageDown,
    Confirm,
    Back,
    Erase,
    Pause,
    Help,
    Favor,
    Slower,
    Faster,
    /// The two halves of a two-key order: what, and then who.
    Pick(usize),
    Assign(usize),
    FullScreen,
    Monitor,
    SaveTrace,
    Workbench,
    FlipPack,
    Freeze,
}
