//! What is printed on the keys. No system says so until one is pressed.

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

    /// The only layout on which this key types that letter.
    pub fn of(name: KeyName, letter: char) -> Option<Self> {
        // AZERTY's digits need Shift, and these are under the first three.
        if [("1", '&'), ("2", 'é'), ("3", '"')].contains(&(name.0, letter)) {
            return Some(Self::Azerty);
        }
        let letter = Some(letter.to_ascii_uppercase());
        let mut fitting = Self::ALL.into_iter().filter(|it| it.legend(name) == letter);
        fitting.next().filter(|_| fitting.next().is_none())
    }
}
