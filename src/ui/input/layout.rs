//! The layouts that the player can name, for a system that does not say what its keys type.

use serde::{Deserialize, Serialize};

use super::KeyName;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Layout {
    Qwerty,
    Azerty,
    Qwertz,
}

/// Each key that differs between them, with its legend on QWERTY, AZERTY and QWERTZ.
const LEGENDS: [(&str, [char; 3]); 17] = [
    ("A", ['A', 'Q', 'A']),
    ("Q", ['Q', 'A', 'Q']),
    ("W", ['W', 'Z', 'W']),
    ("Y", ['Y', 'Y', 'Z']),
    ("Z", ['Z', 'W', 'Y']),
    ("M", ['M', ',', 'M']),
    ("Minus", ['-', ')', 'ß']),
    ("Equal", ['=', '=', '´']),
    ("BracketLeft", ['[', '^', 'Ü']),
    ("BracketRight", [']', '$', '+']),
    ("Semicolon", [';', 'M', 'Ö']),
    ("Quote", ['\'', 'Ù', 'Ä']),
    ("Comma", [',', ';', ',']),
    ("Period", ['.', ':', '.']),
    ("Slash", ['/', '!', '-']),
    ("Backslash", ['\\', '*', '#']),
    ("Backquote", ['`', '²', '^']),
];

impl Layout {
    pub const ALL: [Self; 3] = [Self::Qwerty, Self::Azerty, Self::Qwertz];

    /// `None` where the key's name says it.
    pub fn legend(self, KeyName(name): KeyName) -> Option<char> {
        let &(_, [qwerty, azerty, qwertz]) = LEGENDS.iter().find(|it| it.0 == name)?;
        Some(match self {
            Self::Qwerty => qwerty,
            Self::Azerty => azerty,
            Self::Qwertz => qwertz,
        })
    }
}
