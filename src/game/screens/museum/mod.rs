//! The museum's screens: a round in progress, its rules and its results.

mod panels;
mod patrol;
mod results;
mod rules;
mod steering;

pub use patrol::Patrol;
pub use results::Results;
pub use rules::MuseumRules;
