//! Key bindings. Keys are named for their place on a US keyboard, whatever is printed on them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::datafile::UniqueMap;
use crate::datafile::{Invalid, Validate, ensure};

const BINDABLE: &str = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 \
    Space Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Backquote Comma Period Slash \
    IntlBackslash Insert Delete Home End F2 F8 F9 F10 F12 Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 \
    Numpad6 Numpad7 Numpad8 Numpad9 NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal";

/// A key for each of [`Bindings::ACTIONS`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "UniqueMap<String, String>", into = "BTreeMap<String, String>")]
pub struct Bindings(pub [KeyName; Self::ACTIONS.len()]);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyName(pub &'static str);

impl KeyName {
    /// `None` for a key that is reserved, or that few keyboards have.
    pub fn bindable(name: &str) -> Option<Self> {
        BINDABLE.split(' ').find(|known| known.eq_ignore_ascii_case(name)).map(Self)
    }
}

/// What is printed on the keys. No system says so until one is pressed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Layout {
    Qwerty,
    Azerty,
    Qwertz,
}

impl Layout {
    pub const ALL: [Self; 3] = [Self::Qwerty, Self::Azerty, Self::Qwertz];

    /// `None` where the key's name says it.
    pub fn legend(self, KeyName(name): KeyName) -> Option<char> {
        let mut keys = "A Q W Y Z M Minus Equal BracketLeft BracketRight Semicolon Quote Comma Period Slash Backslash Backquote".split(' ');
        let legends = ["AQWYZM-=[];',./\\`", "QAZYW,)=^$MÙ;:!*²", "AQWZYMß´Ü+ÖÄ,.-#^"];
        legends[self as usize].chars().nth(keys.position(|key| key == name)?)
    }

    /// The only one on which this key types that.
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

impl Bindings {
    /// Each with its default key.
    #[rustfmt::skip]
    pub const ACTIONS: [(&str, &str); 29] = [
        ("up", "W"), ("left", "A"), ("down", "S"), ("right", "D"), ("pause", "Space"), ("help", "H"),
        ("favor", "F"), ("slower", "BracketLeft"), ("faster", "BracketRight"),
        ("call_1", "1"), ("call_2", "2"), ("call_3", "3"), ("call_4", "4"), ("call_5", "5"), ("call_6", "6"),
        ("call_7", "7"), ("call_8", "8"), ("call_9", "9"), ("call_10", "0"), ("call_11", "Minus"), ("call_12", "Equal"),
        ("operative_1", "Z"), ("operative_2", "X"), ("operative_3", "C"), ("operative_4", "V"),
        ("operative_5", "B"), ("operative_6", "N"), ("operative_7", "M"), ("operative_8", "Comma"),
    ];

    pub fn action(&self, key: KeyName) -> Option<usize> {
        self.0.iter().position(|&bound| bound == key)
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self(Self::ACTIONS.map(|(_, key)| KeyName(key)))
    }
}

impl TryFrom<UniqueMap<String, String>> for Bindings {
    type Error = String;

    fn try_from(UniqueMap(named): UniqueMap<String, String>) -> Result<Self, String> {
        let mut bindings = Self::default();
        for (action, key) in named {
            let index = Self::ACTIONS.iter().position(|known| known.0 == action);
            let index = index.ok_or_else(|| format!("there is no action {action:?}"))?;
            bindings.0[index] = KeyName::bindable(&key)
                .ok_or_else(|| format!("{key:?} is not a key that can be bound"))?;
        }
        Ok(bindings)
    }
}

impl From<Bindings> for BTreeMap<String, String> {
    fn from(bindings: Bindings) -> Self {
        Bindings::ACTIONS
            .iter()
            .zip(bindings.0)
            .map(|(action, key)| (action.0.into(), key.0.into()))
            .collect()
    }
}

impl Validate for Bindings {
    fn validate(&self) -> Result<(), Invalid> {
        self.0.iter().enumerate().try_for_each(|(index, &key)| {
            let first = self.action(key).unwrap_or(index);
            let [one, other] = [first, index].map(|it| Self::ACTIONS[it].0);
            ensure(first == index, format_args!("{} is bound to both {one} and {other}", key.0))
        })
    }
}
