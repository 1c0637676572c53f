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
    Key {
        key: Key,
        down: bool,
    },
    /// The window lost focus, so no release will follow whatever is held.
    Blur,
    Focus,
}

/// Keys by what they do. The window maps physical keys to these, whatever the layout.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Pause,
    Shift,
    Monitor,
    SaveTrace,
    Workbench,
    FlipPack,
    Freeze,
}
