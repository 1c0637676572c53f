//! Seven nights, and the agency between them.

mod agency;
mod asides;
mod books;
mod levels;
mod line_up;
mod plot;
mod store;
#[cfg(test)]
mod tests;

pub use agency::{Agency, Member};
pub use books::{Books, score};
pub use levels::Gain;
pub use store::{Purchase, Unavailable};
