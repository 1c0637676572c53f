//! The screens, on a pushdown stack. No screen knows another: each names a [`Route`].

mod briefing;
mod case_file;
mod chapters;
mod choice;
mod credits;
mod debrief;
mod dialogue;
mod ending;
mod files;
mod line_up;
mod mods;
mod mounted;
mod museum;
mod navigation;
mod night_card;
mod pause;
mod question;
mod route;
mod rules;
mod run;
mod scores;
mod screen;
mod settings;
mod shaders;
mod shift;
mod stack;
mod store;
mod sunrise;
mod title;
mod wire;

pub use route::{FileShown, Question, Route, Transition};

use screen::Screen;
pub use screen::{Context, Kind, Signal, View};
#[cfg(test)]
pub use shift::Shift;
pub use stack::Stack;
#[cfg(test)]
pub use store::button_for;
