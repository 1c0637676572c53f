//! Everything that the game can be told.

use std::time::Duration;

use frame::packs::PackStatus;
use rules::content::Content;
use ui::input::{Input, KeyName};

use crate::capabilities::Capabilities;
use crate::hud::monitor::Monitor;
use crate::pace::Shown;
use crate::profile::{PackChoices, Placement};
use crate::reader::{ItemKey, ReaderAct};
use crate::settings::Settings;

pub enum Event {
    Input(Input),
    /// Real time has passed. The game runs as many ticks as that completes.
    Elapsed(Duration),
    /// Exactly one tick, for a run with no clock.
    Tick,
    /// A live window has shown a frame of play. The game steps down if these keep coming late.
    FrameShown(Shown),
    /// A screen reader has started, or stopped.
    Reader(bool),
    ReaderAct(ItemKey, ReaderAct),
    /// Pauses whatever is running against the clock.
    Interrupt,
    /// Pauses and saves, since there may never be another frame.
    Suspend,
    Quit,

    /// The answer to [`crate::ServiceRequest::Paste`].
    Pasted(String),
    /// The answer to [`crate::ServiceRequest::Copy`]. The error is why the system refused.
    Copied(Result<(), String>),
    /// The answer to [`crate::ServiceRequest::ReadKeyLetters`].
    KeyLetters(Vec<(KeyName, char)>),
    /// A tape, or the player's own files. Anything else is refused with a notice.
    Import {
        name: String,
        bytes: Vec<u8>,
    },
    Notice(String),

    /// Where the window should open next time.
    WindowPlaced(Placement),
    /// The system, and not the game, has taken the window in or out of full screen.
    FullScreen(bool),
    Capabilities(Capabilities),
    /// For this run only.
    OverrideSettings(Box<Settings>),
    /// Shown over everything, until the next.
    Monitor(Option<Monitor>),

    /// The player has dropped something that is taken for a pack. What comes of it follows.
    PackDropped,
    PackStatus(Box<PackStatus>),
    /// To be remembered.
    PackChoices(PackChoices),
    /// It is taken up at the title, where no night or campaign is in hand.
    Content(Box<Content>),
    /// Whether the player is editing in another window, and so needs the game to run on in plain view.
    Modding(bool),
}
