//! The run's screens by day. Its nights are worked at the desk, like any other.

mod build;
mod contracts;
mod draft;
mod end;
mod home;
mod ledger;
mod parts;
mod shop;
mod table;

pub use build::Build;
pub use contracts::Contracts;
pub use draft::Draft;
pub use end::RunEnd;
pub use home::RunHome;
pub use ledger::LedgerPage;
