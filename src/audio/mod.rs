//! Plays what the game cues: on the default device, or into memory.
//!
//! ```text
//! game → Speaker ⇢ sound thread: Keeper → Mixer ⇢ device thread: Tap → cpal
//! ```

mod clips;
mod device;
mod keeper;
mod mixer;
mod speaker;
#[cfg(test)]
mod tests;

pub use mixer::{Mixer, Pace};
pub use speaker::Speaker;
