//! The list of recorded radio lines, which `tools/build-sound` writes.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Text;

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
            ron::from_str(include_str!("../../../assets/audio/radio.ron"))
                .expect("the list is valid")
        });
        &ALL
    }

    /// The clip that is named after the text's id. A text with no id, as in version 1 of saves and
    /// content, is matched by its speaker and words.
    pub fn of(speaker: &str, text: &Text) -> Option<&'static Self> {
        let mut all = Self::all().iter();
        match text.id() {
            Some(id) => all.find(|it| it.clip.strip_prefix("radio/") == Some(id)),
            None => all.find(|it| it.text == text.words() && it.speaker == speaker),
        }
    }

    pub fn about(topic: &str) -> Vec<&'static Self> {
        Self::all().iter().filter(|it| it.topic == topic).collect()
    }
}
