use std::fmt;

/// A key that can be bound, named for its place on a US keyboard whatever is printed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct KeyName(pub &'static str);

const BINDABLE: &str = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 \
    Space Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Backquote Comma Period \
    Slash IntlBackslash Insert Delete Home End F2 F8 F9 F10 F12 Numpad0 Numpad1 Numpad2 Numpad3 \
    Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 NumpadAdd NumpadSubtract NumpadMultiply \
    NumpadDivide NumpadDecimal";

impl KeyName {
    pub fn all() -> impl Iterator<Item = Self> {
        BINDABLE.split(' ').map(Self)
    }

    /// `None` for a key that is reserved, or that few keyboards have.
    pub fn parse(name: &str) -> Option<Self> {
        Self::all().find(|known| known.0.eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for KeyName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}
