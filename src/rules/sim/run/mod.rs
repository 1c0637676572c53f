//! A run: six nights, a crew, and a house rule drafted on each day.

mod book;
mod code;
mod day;
mod deal;
mod hindsight;
mod state;
#[cfg(test)]
mod tests;

pub use book::Book;
pub use code::RunCode;
pub use day::{Contract, ROUND_TAKE, Reward, Spending};
pub use hindsight::{Hindsight, hindsight};
pub use state::{Deal, Fate, Hand, NightRecord, Run, Stage};
