//! Plays what the game cues: on the default device, or into memory.
//!
//! ```text
//! game → Speaker ⇢ sound thread: DeviceSupervisor → Mixer ⇢ device thread: Tap → cpal
//! ```

mod clips;
mod device;
mod mixer;
mod speaker;
mod supervisor;
#[cfg(test)]
mod tests;

pub use mixer::Mixer;
pub use speaker::Speaker;
