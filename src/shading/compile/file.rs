//! One source file, and how to point at a place in it.

use std::fmt::Display;
use std::ops::Range;

use frame::{Place, ShaderFault, is_glsl};

use super::tokens::Language;

/// Characters of a long line that are shown on each side of a fault.
const CONTEXT: usize = 44;
const WIDTH: usize = 2 * CONTEXT;

#[derive(Clone, Copy)]
pub struct File<'a> {
    pub name: &'a str,
    pub text: &'a str,
    /// False for the game's own.
    pub is_authors: bool,
}

impl File<'_> {
    pub fn is_glsl(&self) -> bool {
        is_glsl(self.name)
    }

    pub fn language(&self) -> Language {
        if self.is_glsl() { Language::Glsl } else { Language::Wgsl }
    }

    /// Whether it is `stock`, or an exported copy that nobody has edited.
    pub fn is_a_copy_of(&self, stock: &str) -> bool {
        crate::exports::is_unedited(self.name, self.text, stock)
    }

    /// `bytes` may run past the end, as they do when the file stops short.
    pub fn fault(&self, bytes: Range<usize>, message: impl Display) -> ShaderFault {
        let text = self.text.trim_end();
        let (before, after) = text.split_at(text.floor_char_boundary(bytes.start));
        let before_on_line = before.rsplit('\n').next().unwrap_or_default();
        let after_on_line = after.split('\n').next().unwrap_or_default();
        let column = before_on_line.chars().count();

        let lead: Vec<_> = before_on_line.trim_start().chars().collect();
        let lead = &lead[lead.len().saturating_sub(CONTEXT)..];
        let rest = || after_on_line.char_indices().take(WIDTH - lead.len());
        let shown: String = lead.iter().copied().chain(rest().map(|it| it.1)).collect();
        let carets = rest().filter(|it| it.0 < bytes.len()).count().max(1);
        let excerpt = format!(
            "{}\n{}{}",
            shown.replace(char::is_control, " "),
            " ".repeat(lead.len()),
            "^".repeat(carets)
        );
        let place = Place { line: before.matches('\n').count() + 1, column: column + 1, excerpt };
        let file = if self.is_authors { self.name.into() } else { format!("stock {}", self.name) };
        ShaderFault { file, place: Some(place), message: message.to_string() }
    }
}
