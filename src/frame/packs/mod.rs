//! All that the game knows of shader packs and content mods: it is given a [`PackStatus`], and
//! answers with [`PackCommand`]s.

mod listing;
mod status;

pub use listing::{ContentListing, Cost, Listing, title_of};
pub use status::{ActivePack, Chosen, PackStatus, stored_name};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PackCommand {
    /// Looks for packs in the data folder.
    List,
    /// Looks for content mods too, and starts measuring each pack.
    Browse,
    StopBrowsing,
    /// Puts one of [`PackStatus::installed`] on top of the stack, or takes it out.
    Toggle(usize),
    UseStock,
    /// `share` is of the parameter's range, from 0 to 1.
    SetParameter {
        pack: usize,
        index: usize,
        channel: usize,
        share: f32,
    },
    ResetParameters,
    /// One of [`PackStatus::content_mods`], or `None` for the built-in content.
    ChooseContent(Option<usize>),
    ToggleStock,
}
