//! One round in the museum: a guard, a flashlight, and robbers after the exhibits.

mod bot;
mod event;
mod geometry;
mod robber;
mod robbery;
mod round;
mod step;
#[cfg(test)]
mod tests;

pub use bot::{Watchman, play};
pub use event::Event;
pub use geometry::{Point, TILE, cast, turned_towards};
pub use robber::{Robber, Stage};
pub use round::{Fate, Round, Setup, Steer};

pub type Tape = super::tape::Tape<Round>;
