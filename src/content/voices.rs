//! The list of recorded radio lines, which `tools/build-sound` writes.

use std::sync::LazyLock;

use serde::Deserialize;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recording {
    pub speaker: String,
    /// What it can be played for, if it is not a line from the data: a code, say.
    pub topic: String,
    /// The caption.
    pub text: String,
    pub clip: String,
    pub ms: u32,
}

impl Recording {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Recording>> = LazyLock::new(|| {
            ron::from_str(include_str!("../../assets/audio/radio.ron")).expect("the list is valid")
        });
        &ALL
    }

    /// `None` for words that a mod has changed.
    pub fn of(speaker: &str, text: &str) -> Option<&'static Self> {
        Self::all().iter().find(|it| it.text == text && it.speaker == speaker)
    }

    pub fn about(topic: &str) -> Vec<&'static Self> {
        Self::all().iter().filter(|it| it.topic == topic).collect()
    }
}
