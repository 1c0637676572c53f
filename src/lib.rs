//! Night Shift: work the night desk of a detective agency.
//!
//! The library exists to serve the `night-shift` program. What is supported is that program's
//! command line, its file formats and its shader interface.

mod app;
mod content;
mod frame;
mod game;
mod render;
mod scene;
mod screens;
mod sim;
mod storage;
mod ui;

pub use app::run;
