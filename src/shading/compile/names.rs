//! Which top-level names a WGSL text declares, and where it uses any.

use std::collections::BTreeSet;

use super::tokens::{self, Language, Token};

const DECLARING_WORDS: [&str; 6] = ["fn", "const", "var", "struct", "alias", "override"];
/// What stands in the brackets after these is the language's own.
const WITH_FIXED_WORDS: [&str; 3] = ["builtin", "interpolate", "diagnostic"];

#[derive(Default)]
pub struct Names<'a> {
    pub declared: BTreeSet<&'a str>,
    /// Every identifier that could stand for a top-level name: not fields, and not attributes.
    pub mentions: Vec<Token<'a>>,
}

impl<'a> Names<'a> {
    pub fn of(wgsl: &'a str) -> Self {
        let tokens = tokens::split(wgsl, Language::Wgsl);
        let text_at = |index: usize| tokens.get(index).map_or("", |token| token.text);
        let mut names = Self::default();
        let mut depth = 0_usize;
        let (mut is_in_a_struct, mut awaits_a_name) = (false, false);
        let mut skip_until = None;
        for (index, &token) in tokens.iter().enumerate() {
            let (before, after) = (text_at(index.wrapping_sub(1)), text_at(index + 1));
            if skip_until.is_some() {
                skip_until.take_if(|mark| *mark == token.text);
                continue;
            }
            match token.text {
                "{" => depth += 1,
                "}" => {
                    depth = depth.saturating_sub(1);
                    is_in_a_struct = false;
                }
                "<" if before == "var" => skip_until = Some(">"),
                word if WITH_FIXED_WORDS.contains(&word) && after == "(" => skip_until = Some(")"),
                word if DECLARING_WORDS.contains(&word) => {
                    awaits_a_name = depth == 0;
                    is_in_a_struct = word == "struct";
                }
                _ if before == "." || before == "@" || (is_in_a_struct && after == ":") => {}
                word if token.is_name() => {
                    names.mentions.push(token);
                    if std::mem::take(&mut awaits_a_name) {
                        names.declared.insert(word);
                    }
                }
                _ => {}
            }
        }
        names
    }

    pub fn mentioned(&self) -> impl Iterator<Item = &'a str> {
        self.mentions.iter().map(|token| token.text)
    }
}
