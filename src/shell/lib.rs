//! The game in a window, in real time. The program and the browser's page each supply
//! [`Services`] and a [`window::Platform`].

pub mod metadata;
pub mod packs;
pub mod painter;
pub mod profiling;
mod services;
pub mod session;
pub mod slot_profiler;
#[cfg(test)]
mod tests;
pub mod window;

use std::hash::{BuildHasher, RandomState};

pub use services::Services;

/// Short enough to read out, and different every run.
pub fn fresh_seed() -> u64 {
    // In a browser the standard library's own keys are the same every time.
    RandomState::new().hash_one(web_time::SystemTime::now()) % 1_000_000
}
