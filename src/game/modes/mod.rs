//! What a game counts for, the loop that runs it, and what it leaves in the profile.

mod night;
mod runner;
mod settle;

pub use night::{FinishedNight, NightMode};
pub use runner::{Finished, Mode, Observer, Pacing, Placing, Progress, Runner};
pub use settle::accept_night;

/// What a round in the museum counts for.
#[derive(Clone, Copy, PartialEq)]
pub enum RoundMode {
    /// From the title. Its score is kept.
    Scored,
    /// The campaign's side contract. It pays as well.
    Contract,
    /// From the command line, or a tape.
    Practice,
}
