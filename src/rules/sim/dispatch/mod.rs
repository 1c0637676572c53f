//! One night at the dispatch desk.
//!
//! A [`Setup`] and its seed fix the [`deal`] of calls. [`Night::order`] and [`Night::step`] are
//! the only ways to change a [`Night`], and each reports what happened as [`Event`]s.

mod booking;
mod check;
mod choice;
mod deal;
mod dealer;
mod deck;
mod demand;
mod duty;
mod envelopes;
mod event;
mod favor;
mod habits;
mod heat;
mod heat_ahead;
mod house;
mod job;
mod kit;
mod lapse;
mod likeness;
mod night;
mod order;
mod preview;
mod reach;
mod rescue;
mod setup;
mod step;
mod story_call;
mod tally;
mod tape;
#[cfg(test)]
mod tests;
mod travel;
mod trick;
mod weather;

pub use check::{Assessment, Grade, Refusal, Timing};
pub use demand::{CALL, Demand};
pub use duty::{Duty, Homecoming};
pub use event::{Event, Gamble, Loss, Outcome, Roll};
pub use favor::HeatRange;
pub use habits::HabitSet;
pub use heat::Band;
pub use house::PayStep;
pub use job::Job;
pub use kit::Kit;
pub use night::{Call, CallId, Finish, Night, Origin, RosterIndex, Settled};
pub use order::Order;
pub use preview::Preview;
pub use reach::{Hopes, Reach, Toll};
pub use rescue::Rescue;
pub use setup::Setup;
pub use story_call::{Personal, Side, SideTerms, StoryCall};
pub use tally::Tally;
pub use tape::{Recorder, Tape};
pub use travel::{Eta, Trip};
pub use trick::{Bargain, Mark};
