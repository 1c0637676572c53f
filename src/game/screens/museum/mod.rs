//! The museum's screens: a round in progress, its rules and its results.

mod captions;
mod labels;
mod panels;
mod patrol;
mod results;
mod rules;
mod steering;
mod tips;
mod view;

pub use patrol::Patrol;
pub use results::Results;
pub use rules::MuseumRules;
