//! Night Shift: work the night desk of a detective agency.
//!
//! The library exists to serve the `night-shift` program. What is supported is that program's
//! command line, its file formats and its shader interface.

// What only the commands use is left unused in a browser.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

#[cfg(not(target_family = "wasm"))]
mod app;
#[cfg(not(target_family = "wasm"))]
mod audio;
#[cfg(target_family = "wasm")]
mod browser;
mod clock;
mod content;
mod datafile;
mod frame;
mod game;
mod host;
mod hud;
mod input;
#[cfg(feature = "internal")]
#[doc(hidden)]
pub mod internal;
mod modes;
mod packs;
mod profile;
mod render;
mod scene;
mod screens;
mod settings;
mod shell;
mod sim;
mod soundtrack;
mod storage;
mod trace;
mod ui;

#[cfg(not(target_family = "wasm"))]
pub use app::run;

/// Property tests draw the same cases on every run.
#[cfg(test)]
fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1022),
        failure_persistence: None,
        ..Default::default()
    }
}
