//! Which keys are held, what a bound key means, and what to call it on screen.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};

use glam::Vec2;

use crate::content::{KeyName, Layout, Settings};
use crate::frame::Key;

pub const PICKS: usize = 12;
/// The first of `Bindings::ACTIONS`. The picks follow, and then the assignments.
const NAMED: [Key; 9] = [
    Key::Up,
    Key::Left,
    Key::Down,
    Key::Right,
    Key::Pause,
    Key::Help,
    Key::Favor,
    Key::Slower,
    Key::Faster,
];
const HOLDABLE: [Key; 5] = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Shift];

#[derive(Default)]
pub struct Keyboard {
    held: [bool; HOLDABLE.len()],
    /// What each key that has been pressed types, for keyboards that are no known [`Layout`].
    letters: BTreeMap<&'static str, char>,
}

pub fn meaning(action: usize) -> Key {
    match action.checked_sub(NAMED.len()) {
        None => NAMED[action],
        Some(pick @ ..PICKS) => Key::Pick(pick),
        Some(later) => Key::Assign(later - PICKS),
    }
}

impl Keyboard {
    pub fn set(&mut self, key: Key, down: bool) {
        if let Some(index) = HOLDABLE.iter().position(|&it| it == key) {
            self.held[index] = down;
        }
    }

    pub fn release_all(&mut self) {
        self.held = Default::default();
    }

    pub fn has(&self, key: Key) -> bool {
        HOLDABLE.iter().zip(self.held).any(|(&it, is_held)| is_held && it == key)
    }

    pub(super) fn direction(&self) -> Vec2 {
        let axis = |less, more| f32::from(self.has(more)) - f32::from(self.has(less));
        Vec2::new(axis(Key::Left, Key::Right), axis(Key::Up, Key::Down))
    }

    /// The digit row keeps its digits, which AZERTY prints over other signs.
    pub fn learn(&mut self, KeyName(name): KeyName, letter: char) {
        let is_numbered = name.contains(|it: char| it.is_ascii_digit());
        if letter.is_ascii_graphic() && !is_numbered {
            self.letters.insert(name, letter.to_ascii_uppercase());
        }
    }

    pub fn label(&self, layout: Layout, key @ KeyName(name): KeyName) -> impl Display {
        let letter = self.letters.get(name).copied().or(layout.legend(key));
        fmt::from_fn(move |f| match letter {
            Some(letter) => f.write_char(letter),
            None => f.write_str(name.trim_start_matches("Numpad")),
        })
    }

    /// `None` for a key that has no binding, such as a ninth assignment.
    pub fn label_for(&self, settings: &Settings, key: Key) -> Option<impl Display> {
        let bindings = &settings.keys;
        (0..bindings.0.len())
            .find(|&action| meaning(action) == key)
            .map(|action| self.label(settings.layout, bindings.0[action]))
    }
}
