//! Text on its way to a terminal, which would obey any control characters in it.

use std::fmt::Display;
use std::io::{self, Write};

/// A message may quote a name or a line from someone else's file.
pub fn printable(message: impl Display) -> String {
    let mut shown = String::new();
    for letter in message.to_string().chars() {
        if letter.is_control() && !matches!(letter, '\n' | '\t') {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown
}

pub fn print_line(message: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable(message))
}

/// A failure is ignored: after a hang-up there is no terminal to tell.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(message));
}
