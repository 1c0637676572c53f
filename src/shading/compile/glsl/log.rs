//! From glslang's log to a fault at the author's line, in words that they can act on.

use std::ops::Range;

use frame::ShaderFault;

use crate::compile::joined::{Joined, OF_THE_GAME};
use crate::compile::tokens::{self, Language};

pub const NO_MAIN_IMAGE: &str =
    "the file needs `void mainImage(out vec4 fragColor, in vec2 fragCoord)`";

pub fn blames_a_constant(log: &str) -> bool {
    first_error(log).contains("const initializers must be constant")
}

/// An error is logged as `ERROR: 0:LINE: 'TOKEN' : WORDS`.
pub fn first_fault(log: &str, joined: &Joined) -> ShaderFault {
    let error = first_error(log);
    let Some((line, token, words)) = parts_of(error) else {
        return joined.fault([], reworded_without_a_line(error));
    };
    let message = reworded(token, words);
    joined.fault([place_of(token, line, &joined.text).into()], message)
}

fn first_error(log: &str) -> &str {
    let from_the_error = log.split_once("ERROR: ").map_or(log, |(_, rest)| rest);
    // The linker names a function on the line after.
    from_the_error.split("ERROR: ").next().unwrap_or_default().trim()
}

fn parts_of(error: &str) -> Option<(usize, &str, &str)> {
    let (line, rest) = error.lines().next()?.strip_prefix("0:")?.split_once(": '")?;
    let (token, words) = rest.split_once("' : ")?;
    Some((line.parse().ok()?, token, words.trim()))
}

/// The token's first place on that line, or else all of the line's code.
fn place_of(token: &str, line: usize, text: &str) -> Range<usize> {
    let mut lines = text.split_inclusive('\n');
    let start: usize = lines.by_ref().take(line.saturating_sub(1)).map(str::len).sum();
    let line = lines.next().unwrap_or_default();
    let on_the_line = tokens::split(line, Language::Glsl);
    let is_foreign = |it: &&tokens::Token| !it.text.is_ascii();
    let found = on_the_line.iter().find(|it| it.text == token);
    match found.or(on_the_line.iter().find(is_foreign)) {
        Some(found) => start + found.at..start + found.end(),
        None => start + line.len() - line.trim_start().len()..start + line.trim_end().len(),
    }
}

fn reworded(token: &str, words: &str) -> String {
    let is_a_read = token.starts_with("tex") && token.ends_with(OF_THE_GAME);
    let lacks_a_function = words.starts_with("no matching overloaded function");
    match token {
        "#include" => "write `// @include FILE` in place of `#include`".into(),
        "mainImage" if lacks_a_function => NO_MAIN_IMAGE.into(),
        _ if lacks_a_function && is_a_read => format!(
            "'{token}' takes no such arguments. Channels are flat pictures: the game has no cube \
             maps or volumes"
        ),
        _ if lacks_a_function => {
            format!("there is no function '{token}' that takes arguments of these types")
        }
        _ if words.starts_with("undeclared identifier") => format!("'{token}' is not declared"),
        _ if words.starts_with("syntax error") || words.starts_with("unexpected token") => {
            "something is missing or out of place here, or at the end of the line before".into()
        }
        _ if token.is_empty() => with_plain_types(words),
        _ => format!("'{token}': {}", with_plain_types(words)),
    }
}

fn reworded_without_a_line(error: &str) -> String {
    let words = error.split_once("stage: ").map_or(error, |(_, words)| words);
    // A function's name is followed by a code for its parameters.
    let words = words.split_whitespace().map(|word| word.split('(').next().unwrap_or(word));
    words.collect::<Vec<_>>().join(" ")
}

/// glslang spells a `vec2` as " temp highp 2-component vector of float".
fn with_plain_types(words: &str) -> String {
    let mut words = words.to_owned();
    for qualifier in [" temp ", " global ", " const ", " uniform ", " in ", " out "] {
        words = words.replace(&format!("'{qualifier}"), "'");
    }
    for size in 2..=4 {
        for (scalar, prefix) in [("float", ""), ("int", "i"), ("uint", "u"), ("bool", "b")] {
            let spelt_out = format!("{size}-component vector of {scalar}");
            words = words.replace(&spelt_out, &format!("{prefix}vec{size}"));
        }
        words = words.replace(&format!("{size}X{size} matrix of float"), &format!("mat{size}"));
    }
    words.replace("highp ", "")
}
