//! Both games, with no window, GPU or wall clock.
//!
//! ```text
//! Event → Game::handle        Game::frame → Frame        Game::take_output → Output
//! ```

mod capabilities;
pub mod clock;
mod event;
mod game_loop;
mod hud;
mod modes;
mod output;
mod pace;
mod portrait_check;
pub mod profile;
pub mod reader;
mod scene;
mod screens;
pub mod settings;
mod soundtrack;
pub mod storage;

use std::path::Path;

use datafile::FileError;
use datafile::bundle::Bundle;
use rules::content::Content;

pub use capabilities::Capabilities;
pub use event::Event;
pub use game_loop::{Cadence, Game, staging};
pub use hud::mod_fonts::load as load_mod_fonts;
pub use hud::monitor::Monitor;
pub use modes::{NightMode, RoundMode};
pub use output::{Activity, Output, Request, ServiceRequest, State, WindowRequest};
pub use pace::Shown;
pub use screens::Route;

/// The built-in content, or that with a mod's folder or archive laid over it.
pub fn load_content(path: Option<&Path>) -> Result<Content, FileError> {
    Content::load(path.map(Bundle::open).transpose()?, portrait_check::check)
}

pub fn load_mod(bundle: Bundle) -> Result<Content, FileError> {
    Content::load(Some(bundle), portrait_check::check)
}
