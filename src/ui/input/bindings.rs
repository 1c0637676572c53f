//! Which key does each action that the player can rebind.

use std::collections::BTreeMap;

use datafile::{Invalid, UniqueMap, Validate, ensure};
use serde::{Deserialize, Serialize};

use super::{KeyAction, KeyName};

/// Each action, its name in the settings file, and its default key.
const BINDABLE: [(KeyAction, &str, &str); 34] = [
    (KeyAction::Up, "up", "W"),
    (KeyAction::Left, "left", "A"),
    (KeyAction::Down, "down", "S"),
    (KeyAction::Right, "right", "D"),
    (KeyAction::Pause, "pause", "Space"),
    (KeyAction::Help, "help", "H"),
    (KeyAction::Favor, "favor", "F"),
    (KeyAction::Lights, "lights", "R"),
    (KeyAction::Trick, "trick", "T"),
    (KeyAction::Next, "next", "E"),
    (KeyAction::Status, "status", "Q"),
    (KeyAction::Repeat, "repeat", "G"),
    (KeyAction::Slower, "slower", "BracketLeft"),
    (KeyAction::Faster, "faster", "BracketRight"),
    (KeyAction::PickCall(0), "call_1", "1"),
    (KeyAction::PickCall(1), "call_2", "2"),
    (KeyAction::PickCall(2), "call_3", "3"),
    (KeyAction::PickCall(3), "call_4", "4"),
    (KeyAction::PickCall(4), "call_5", "5"),
    (KeyAction::PickCall(5), "call_6", "6"),
    (KeyAction::PickCall(6), "call_7", "7"),
    (KeyAction::PickCall(7), "call_8", "8"),
    (KeyAction::PickCall(8), "call_9", "9"),
    (KeyAction::PickCall(9), "call_10", "0"),
    (KeyAction::PickCall(10), "call_11", "Minus"),
    (KeyAction::PickCall(11), "call_12", "Equal"),
    (KeyAction::SendOperative(0), "operative_1", "Z"),
    (KeyAction::SendOperative(1), "operative_2", "X"),
    (KeyAction::SendOperative(2), "operative_3", "C"),
    (KeyAction::SendOperative(3), "operative_4", "V"),
    (KeyAction::SendOperative(4), "operative_5", "B"),
    (KeyAction::SendOperative(5), "operative_6", "N"),
    (KeyAction::SendOperative(6), "operative_7", "M"),
    (KeyAction::SendOperative(7), "operative_8", "Comma"),
];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "UniqueMap<String, String>", into = "BTreeMap<String, String>")]
pub struct Bindings([(KeyAction, KeyName); BINDABLE.len()]);

impl Bindings {
    pub fn iter(&self) -> impl Iterator<Item = (KeyAction, KeyName)> {
        self.0.iter().copied()
    }

    /// As the settings file spells it. It is empty for an action that cannot be rebound.
    pub fn name_of(action: KeyAction) -> &'static str {
        BINDABLE.iter().find(|it| it.0 == action).map_or("", |it| it.1)
    }

    pub fn action_of(&self, key: KeyName) -> Option<KeyAction> {
        self.iter().find(|it| it.1 == key).map(|it| it.0)
    }

    pub fn key_of(&self, action: KeyAction) -> Option<KeyName> {
        self.iter().find(|it| it.0 == action).map(|it| it.1)
    }

    /// An action that had this key takes the other's old one.
    pub fn bind(&mut self, action: KeyAction, key: KeyName) {
        if let (Some(owner), Some(old_key)) = (self.action_of(key), self.key_of(action)) {
            self.set(owner, old_key);
        }
        self.set(action, key);
    }

    /// Sets one binding as the settings file spells it, even if that makes two clash.
    pub fn set_by_name(&mut self, action: &str, key: &str) -> Result<(), String> {
        let Some(&(action, ..)) = BINDABLE.iter().find(|it| it.1 == action) else {
            return Err(format!("there is no action {action:?}"));
        };
        let Some(key) = KeyName::parse(key) else {
            return Err(format!("{key:?} is not a key that can be bound"));
        };
        self.set(action, key);
        Ok(())
    }

    /// Moves each action that a settings file does not name off any key that the file gives to another.
    pub fn make_way_for(&mut self, is_named: impl Fn(&str) -> bool) {
        for (action, name, _) in BINDABLE {
            let key = self.key_of(action);
            let is_taken = self.iter().any(|other| other.0 != action && Some(other.1) == key);
            let free = KeyName::all().find(|&key| self.action_of(key).is_none());
            if let Some(free) = free.filter(|_| is_taken && !is_named(name)) {
                self.set(action, free);
            }
        }
    }

    /// Puts actions back on their default keys until no key has two. Returns those actions.
    pub fn reset_clashes(&mut self) -> Vec<KeyAction> {
        let defaults = Self::default();
        let mut reset = Vec::new();
        while let Some((key, first, second)) = self.clash() {
            let moved = if defaults.key_of(second) == Some(key) { first } else { second };
            self.set(moved, defaults.key_of(moved).expect("it is bindable"));
            reset.push(moved);
        }
        reset
    }

    fn set(&mut self, action: KeyAction, key: KeyName) {
        if let Some(binding) = self.0.iter_mut().find(|it| it.0 == action) {
            binding.1 = key;
        }
    }

    /// A key with two actions.
    fn clash(&self) -> Option<(KeyName, KeyAction, KeyAction)> {
        self.iter().find_map(|(action, key)| {
            let first = self.action_of(key).filter(|&first| first != action)?;
            Some((key, first, action))
        })
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self(BINDABLE.map(|(action, _, key)| (action, KeyName(key))))
    }
}

impl TryFrom<UniqueMap<String, String>> for Bindings {
    type Error = String;

    fn try_from(UniqueMap(named): UniqueMap<String, String>) -> Result<Self, String> {
        let mut bindings = Self::default();
        for (action, key) in &named {
            bindings.set_by_name(action, key)?;
        }
        bindings.make_way_for(|action| named.contains_key(action));
        Ok(bindings)
    }
}

impl From<Bindings> for BTreeMap<String, String> {
    fn from(bindings: Bindings) -> Self {
        let named = |(action, key): (_, KeyName)| (Bindings::name_of(action).into(), key.0.into());
        bindings.iter().map(named).collect()
    }
}

impl Validate for Bindings {
    fn validate(&self) -> Result<(), Invalid> {
        let Some((key, first, second)) = self.clash() else { return Ok(()) };
        let [first, second] = [first, second].map(Self::name_of);
        ensure(false, format_args!("{key} is bound to both {first} and {second}"))
    }
}
