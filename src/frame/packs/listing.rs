//! What the Mods screen says of each pack and content mod in the data folder.

use std::sync::Arc;
use std::time::Duration;

use datafile::Digest;

use crate::{Bitmap, DirectiveLine};

/// In characters.
const LONGEST_TITLE: usize = 30;
const LONGEST_ABOUT: usize = 110;

#[derive(Clone)]
pub struct Listing {
    /// Its folder's or file's.
    pub name: String,
    pub title: String,
    pub author: Option<String>,
    pub about: Option<String>,
    pub picture: Option<Arc<Bitmap>>,
    pub cost: Cost,
    /// Of its texts, to tell when it must be measured again.
    pub digest: Digest,
}

#[derive(Clone, PartialEq)]
pub enum Cost {
    NotYetMeasured,
    /// The time of one frame of a busy night, on this machine.
    Measured {
        with: Duration,
        without: Duration,
    },
    /// With the reason.
    Unusable(String),
}

#[derive(Clone)]
pub struct ContentListing {
    /// Its folder's or archive's.
    pub name: String,
    /// The files that it changes, or why it does not load.
    pub changes: Result<Vec<&'static str>, String>,
    /// A sentence for each of its files that is not read.
    pub ignored: Vec<String>,
}

impl Listing {
    /// From its texts alone.
    pub fn of<'a>(name: String, texts: impl Iterator<Item = &'a str>) -> Self {
        let mut listing = Self {
            title: title_of(&name),
            name,
            author: None,
            about: None,
            picture: None,
            cost: Cost::NotYetMeasured,
            digest: Digest::default(),
        };
        for text in texts {
            listing.digest.add_bytes(text.as_bytes());
            listing.take_remarks(text);
        }
        listing
    }

    fn take_remarks(&mut self, text: &str) {
        for line in DirectiveLine::all_in(text).iter().filter(|line| !line.words.is_empty()) {
            let cut = |longest| line.words.join(" ").chars().take(longest).collect();
            match line.keyword {
                "name" => self.title = cut(LONGEST_TITLE),
                "author" => self.author = Some(cut(LONGEST_TITLE)),
                "about" => self.about = Some(cut(LONGEST_ABOUT)),
                _ => {}
            }
        }
    }
}

/// For a pack that does not name itself.
pub fn title_of(name: &str) -> String {
    let endings = [".zip", ".glsl", ".frag", ".wgsl", ".cube", ".json"];
    let stem = endings.iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(name);
    stem.replace(['-', '_'], " ").chars().take(LONGEST_TITLE).collect()
}
