//! One round in the museum or another building: a guard, a flashlight, and robbers after the exhibits.

mod arrivals;
mod bots;
mod event;
mod flashlight;
mod geometry;
mod kit;
mod locks;
mod robber;
mod robbery;
mod round;
mod steer;
mod step;
#[cfg(test)]
mod tests;
mod wary;
mod ways;
#[cfg(test)]
mod week_tests;

pub use bots::{Watchman, play};
pub use event::Event;
pub use geometry::{Point, TILE, cast, step_towards, turned_towards};
pub use kit::Latch;
pub use robber::{Robber, Stage};
pub use round::{Fate, Round, Setup};
pub use steer::Steer;

pub type Tape = super::tape::Tape<Round>;
