//! Which keys are held, and what to call each on screen.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};

use glam::Vec2;

use super::{Bindings, KeyAction, KeyName, Layout, Modifiers};

/// What keys type, by their [`KeyName`].
pub type KeyLetters = BTreeMap<String, char>;

#[derive(Default)]
pub struct Keyboard {
    pub modifiers: Modifiers,
    /// Each with the bindable key that holds it, since an arrow can hold the same action.
    held: Vec<(Option<KeyName>, KeyAction)>,
    /// What the system says that each key types, where it can say.
    system_letters: KeyLetters,
}

impl Keyboard {
    pub fn set_held(&mut self, key: Option<KeyName>, action: KeyAction, is_held: bool) {
        self.held.retain(|&held| held != (key, action));
        if is_held {
            self.held.push((key, action));
        }
    }

    pub fn release_all(&mut self) {
        self.held.clear();
        self.modifiers = Modifiers::default();
    }

    /// Each axis is -1, 0 or 1, with y down.
    pub fn direction(&self) -> Vec2 {
        let held = |action| f32::from(self.held.iter().any(|held| held.1 == action));
        Vec2::new(
            held(KeyAction::Right) - held(KeyAction::Left),
            held(KeyAction::Down) - held(KeyAction::Up),
        )
    }

    /// True if they differ from what the system said before.
    pub fn set_system_letters(
        &mut self,
        letters: impl IntoIterator<Item = (KeyName, char)>,
    ) -> bool {
        let labelled = |(key, letter): (KeyName, char)| Some((key.0.into(), label(key, letter)?));
        let letters: KeyLetters = letters.into_iter().filter_map(labelled).collect();
        let has_changed = !self.system_letters.is_empty() && self.system_letters != letters;
        self.system_letters = letters;
        has_changed
    }
}

/// What to call a key that types this letter. `None` if its own name serves better: the digit
/// row keeps its digits on AZERTY, and keyboards for other scripts also print the US letters.
pub fn label(key: KeyName, letter: char) -> Option<char> {
    let is_numbered = key.0.contains(|it: char| it.is_ascii_digit());
    let is_latin = letter.is_ascii_graphic() || ('¡'..='ž').contains(&letter);
    if is_numbered || !is_latin || letter == '\u{ad}' {
        return None;
    }
    let mut capitals = letter.to_uppercase();
    match (capitals.next(), capitals.next()) {
        (Some(capital @ ..='ž'), None) => Some(capital),
        _ => Some(letter),
    }
}

/// Names keys as the player's keyboard prints them.
#[derive(Clone, Copy)]
pub struct KeyHints<'a> {
    pub keyboard: &'a Keyboard,
    /// What keys were seen to type when they were pressed.
    pub learnt: &'a KeyLetters,
    pub bindings: &'a Bindings,
    /// For keys that nothing else is known of.
    pub layout: Layout,
}

impl KeyHints<'_> {
    /// `None` for a key that goes by its name, such as Space.
    pub fn letter_of(self, key: KeyName) -> Option<char> {
        let known = self.learnt.get(key.0).or_else(|| self.keyboard.system_letters.get(key.0));
        known.copied().or_else(|| self.layout.legend(key)).or_else(|| key.0.parse().ok())
    }

    pub fn for_key(self, key: KeyName) -> impl Display {
        fmt::from_fn(move |f| match self.letter_of(key) {
            Some(letter) => f.write_char(letter),
            None => f.write_str(key.0.trim_start_matches("Numpad")),
        })
    }

    /// Empty for an action with no key, such as a ninth operative's.
    pub fn for_action(self, action: KeyAction) -> impl Display {
        fmt::from_fn(move |f| match self.bindings.key_of(action) {
            Some(key) => self.for_key(key).fmt(f),
            None => Ok(()),
        })
    }
}
