/// What a key does, whichever key it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyAction {
    Up,
    Down,
    Left,
    Right,

    Tab,
    PageUp,
    PageDown,
    Confirm,
    Back,
    Erase,
    Pause,
    Help,
    Favor,
    Lights,
    /// Takes up the next of a run's tricks.
    Trick,
    /// Runs the clock on to the next thing that wants an order.
    Next,
    /// Has a screen reader say how things stand, and say its last announcement again.
    Status,
    Repeat,
    Slower,
    Faster,
    /// Selects the call whose card shows this key, from 0.
    PickCall(usize),
    /// Sends the operative in this row, from 0.
    SendOperative(usize),
    Copy,
    Paste,
    Close,
    Minimise,
    FullScreen,
    FrameTimes,
    SaveTrace,
    ShadersPanel,
    FlipPack,
    FreezeTime,
}

impl KeyAction {
    /// How many calls have a key.
    pub const CALLS: usize = 12;
}
