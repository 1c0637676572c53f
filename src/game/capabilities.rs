//! The platform, as a value.

/// What the program round the game can do. Screens offer only that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capabilities {
    pub can_quit: bool,
    /// The player's files lie in a folder that they can open. Otherwise they are exported and imported.
    pub has_a_data_folder: bool,
    /// It can wait for the GPU, and so draw a pack off screen for its picture and its cost.
    pub can_measure_packs: bool,
    /// A night's code is copied as an address that opens the night.
    pub copies_links: bool,
}

impl Capabilities {
    pub const DESKTOP: Self = Self {
        can_quit: true,
        has_a_data_folder: true,
        can_measure_packs: true,
        copies_links: false,
    };
    pub const BROWSER: Self = Self {
        can_quit: false,
        has_a_data_folder: false,
        can_measure_packs: false,
        copies_links: true,
    };
}
