//! Splits WGSL or GLSL into words and marks, for what must be known before a compiler sees it.

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Wgsl,
    Glsl,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Its first byte.
    pub at: usize,
}

impl Token<'_> {
    pub fn is_name(&self) -> bool {
        self.text.starts_with(|first: char| first.is_alphabetic() || first == '_')
    }

    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }
}

/// Comments are left out, but one that is never closed is the token `/*`.
pub fn split(text: &str, language: Language) -> Vec<Token<'_>> {
    let is_of_a_word = |it: char| it.is_alphanumeric() || it == '_';
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        if first.is_whitespace() {
            at += first.len_utf8();
        } else if rest.starts_with("//") {
            at += rest.find('\n').unwrap_or(rest.len());
        } else if rest.starts_with("/*") {
            let Some(length) = comment_length(rest, language) else {
                tokens.push(Token { text: &rest[..2], at });
                break;
            };
            at += length;
        } else {
            let word = rest.find(|it| !is_of_a_word(it)).unwrap_or(rest.len());
            let length = word.max(first.len_utf8());
            tokens.push(Token { text: &rest[..length], at });
            at += length;
        }
    }
    tokens
}

fn comment_length(text: &str, language: Language) -> Option<usize> {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 {
        match text.as_bytes().get(at..at + 2)? {
            b"*/" => depth -= 1,
            b"/*" if language == Language::Wgsl => depth += 1,
            _ => {
                at += 1;
                continue;
            }
        }
        at += 2;
    }
    Some(at)
}
