//! Seven nights, and the agency between them.

mod agency;
mod books;
mod levels;
mod line_up;
#[cfg(test)]
mod paths;
mod plot;
mod store;
#[cfg(test)]
mod tests;

pub use agency::{Agency, Member};
pub use books::{Books, score};
pub use levels::Gain;
#[cfg(test)]
pub use paths::sample_paths;
pub use store::{Purchase, Unavailable};
