//! Seven nights, and the agency between them.

mod agency;
mod books;
mod save;
mod store;
#[cfg(test)]
mod tests;

pub use agency::{Agency, Member};
pub use books::{Books, deeds_after, score};
pub use save::{Archive, Phase, SLOTS, Save, Score, SlotState, Unreadable};
pub use store::{Purchase, Unavailable};
