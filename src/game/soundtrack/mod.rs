//! What each game wants heard: cues for its events, the radio, and the mix.

mod museum;
mod night;
mod radio;
mod reply;
mod soundboard;

pub use museum::{MuseumSounds, RIPPLE, Side};
pub use night::NightSounds;
pub use reply::reply;
pub use soundboard::{CLICK, REFUSE, STAMP, Soundboard, TILL};
