//! Which keys are held, and what to call each on screen.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};

use glam::Vec2;

use super::{Bindings, KeyAction, KeyName, Layout};

#[derive(Default)]
pub struct Keyboard {
    held: Vec<KeyAction>,
    /// What each key that has been pressed types, for keyboards that are no known [`Layout`].
    letters: BTreeMap<KeyName, char>,
}

impl Keyboard {
    pub fn set_held(&mut self, action: KeyAction, is_held: bool) {
        self.held.retain(|&held| held != action);
        if is_held {
            self.held.push(action);
        }
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    pub fn is_held(&self, action: KeyAction) -> bool {
        self.held.contains(&action)
    }

    /// Each axis is -1, 0 or 1, with y down.
    pub fn direction(&self) -> Vec2 {
        let axis = |less, more| f32::from(self.is_held(more)) - f32::from(self.is_held(less));
        Vec2::new(axis(KeyAction::Left, KeyAction::Right), axis(KeyAction::Up, KeyAction::Down))
    }

    /// The digit row keeps its digits, which AZERTY prints over other signs.
    pub fn learn(&mut self, key: KeyName, letter: char) {
        let is_numbered = key.0.contains(|it: char| it.is_ascii_digit());
        if letter.is_ascii_graphic() && !is_numbered {
            self.letters.insert(key, letter.to_ascii_uppercase());
        }
    }
}

/// Names keys as the player's keyboard prints them.
#[derive(Clone, Copy)]
pub struct KeyHints<'a> {
    pub keyboard: &'a Keyboard,
    pub bindings: &'a Bindings,
    pub layout: Layout,
}

impl KeyHints<'_> {
    pub fn for_key(self, key: KeyName) -> impl Display {
        let letter = self.keyboard.letters.get(&key).copied().or(self.layout.legend(key));
        fmt::from_fn(move |f| match letter {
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
