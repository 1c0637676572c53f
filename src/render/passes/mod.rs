//! The three passes, the pictures that they hand on, and the two orders in which they run.

pub mod backdrops;
mod cutouts;
pub mod direct;
pub mod framing;
mod hud;
pub mod moving;
pub mod overdraw;
mod patches;
mod scenery;
pub mod screen;
pub mod targets;
mod text;
pub mod with_packs;
