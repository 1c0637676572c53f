//! Everything that the game gives back, besides its picture.

use std::path::PathBuf;

use frame::packs::PackCommand;
use frame::{Cue, Mix};
use rules::sim::AnyTape;
use rules::sim::tape::Diverged;

/// The lists hold what has come up since the last one was taken.
pub struct Output {
    pub state: State,
    pub requests: Vec<Request>,
    pub mix: Mix,
    pub cues: Vec<Cue>,
    /// Of the nights and rounds that have ended or been left.
    pub closed_tapes: Vec<AnyTape>,
    /// Why the tape being watched stopped, if it was damaged.
    pub damage: Option<Diverged>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct State {
    pub activity: Activity,
    /// Frames a second that are worth drawing just now, or 0 for as many as the display shows.
    pub frame_cap: u32,
    pub is_over_a_widget: bool,
    /// A night or a round is open, paused or not.
    pub has_a_game: bool,
    /// It grows whenever another screen comes on top.
    pub screens_opened: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Activity {
    /// A night or a round is running in view, or a shader is being worked on.
    #[default]
    Playing,
    /// Nothing runs against the clock.
    Menu,
    /// Paused, and nothing on screen will change until there is an event.
    Idle,
    /// The player has quit.
    Over,
}

/// What the player has asked for that only the program round the game can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Service(ServiceRequest),
    Window(WindowRequest),
    Packs(PackCommand),
}

/// Of the operating system, or the browser.
#[derive(Clone, Debug, PartialEq)]
pub enum ServiceRequest {
    Copy(String),
    /// The words, and then the code as [`Self::Copy`] would give it. Under a mod that is empty.
    CopyLine {
        words: String,
        code: String,
    },
    Paste,
    /// The keyboard's layout may have changed.
    ReadKeyLetters,
    OpenFolder(PathBuf),
    Download {
        name: &'static str,
        bytes: Vec<u8>,
    },
    AskForFiles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WindowRequest {
    Minimise,
    ShowNextMonitor,
    SaveTrace,
}
