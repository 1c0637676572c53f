//! Night Shift: work the night desk of a detective agency.
//!
//! The library exists to serve the `night-shift` program. What is supported is that program's
//! command line, its file formats and its shader interface.

mod app;
mod audio;
mod clock;
mod content;
mod datafile;
mod frame;
mod game;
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
mod sim;
mod soundtrack;
mod storage;
mod trace;
mod ui;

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
