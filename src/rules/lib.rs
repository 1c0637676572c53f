//! What the games are: their data in [`content`], and their rules in [`sim`]. Nothing here draws,
//! reads a clock or writes a file.

pub mod content;
pub mod sim;
