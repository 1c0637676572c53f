//! The game in a window, in real time. The program and the browser's page each supply a
//! [`Desktop`] and a [`window::Platform`].

mod pack_sampler;
pub mod painter;
pub mod profiling;
pub mod session;
pub mod slot_profiler;
pub mod window;

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use crate::game::Game;
use crate::input::DesktopRequest;

/// What lies round the window: the clipboard, the player's files and the speakers.
pub trait Desktop {
    /// It must not wait: any answer goes to the game later.
    fn serve(&mut self, request: DesktopRequest);

    /// Before each frame, for answers that have been a while coming.
    fn deliver(&mut self, _game: &mut Game) {}

    fn open_dropped(&mut self, _path: &Path, _game: &mut Game) {}

    /// Called once the first frame is up, so that start-up does not wait for it.
    fn start_sound(&mut self, _game: &Game) {}

    /// Takes the game's mix and its new cues.
    fn play_sound(&mut self, game: &mut Game);
}

/// Short enough to read out, and different every run.
pub fn fresh_seed() -> u64 {
    // In a browser the standard library's own keys are the same every time.
    RandomState::new().hash_one(web_time::SystemTime::now()) % 1_000_000
}
