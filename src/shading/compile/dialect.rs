//! The changes that make Shadertoy's GLSL into what naga takes, each within its own line.

use std::collections::BTreeSet;

use super::joined::{OF_THE_GAME, Replacement};
use super::tokens::{self, Language, Token};

/// The prelude has its own of the first ten. The rest are free on Shadertoy, and reserved in naga.
pub const SUFFIXED: [&str; 13] = [
    "texture",
    "texture2D",
    "textureLod",
    "textureGrad",
    "textureOffset",
    "textureSize",
    "texelFetch",
    "dFdy",
    "modf",
    "gl_FragCoord",
    "sample",
    "buffer",
    "shared",
];
const FLOAT_TYPES: [&str; 7] = ["float", "vec2", "vec3", "vec4", "mat2", "mat3", "mat4"];
const OTHER_TYPES: [&str; 6] = ["int", "uint", "bool", "ivec2", "ivec3", "ivec4"];

/// Remembers what earlier files of the same shader declared.
#[derive(Default)]
pub struct Dialect<'a> {
    /// Constants that have become variables, since naga could not have worked them out.
    demoted: BTreeSet<&'a str>,
}

impl<'a> Dialect<'a> {
    pub fn replacements(&mut self, text: &'a str) -> Vec<Replacement> {
        let tokens = tokens::split(text, Language::Glsl);
        let text_at = |index: usize| tokens.get(index).map_or("", |token| token.text);
        let mut found = Vec::new();
        let (mut depth, mut is_in_a_struct) = (0_usize, false);
        for (index, token) in tokens.iter().enumerate() {
            let (before, rest) = (text_at(index.wrapping_sub(1)), &tokens[index + 1..]);
            let mut replace = |new: &str| found.push((token.at..token.end(), new.to_owned()));
            match token.text {
                "{" => depth += 1,
                "}" => {
                    depth = depth.saturating_sub(1);
                    is_in_a_struct = false;
                }
                "struct" => is_in_a_struct = true,
                "sampler2D" => replace("int"),
                "#" if text_at(index + 1) == "version" => replace("//"),
                // Other hosts have a file declare Shadertoy's inputs for itself.
                "uniform" if is_shadertoys(text_at(index + 2)) => replace("//"),
                "const" if self.demotes(rest) => replace(""),
                "mat2" if has_one_argument(rest) => replace(&format!("mat2{OF_THE_GAME}")),
                word if SUFFIXED.contains(&word) => replace(&format!("{word}{OF_THE_GAME}")),
                word if FLOAT_TYPES.contains(&word) || OTHER_TYPES.contains(&word) => {
                    let begins_a_for = before == "(" && text_at(index.wrapping_sub(2)) == "for";
                    if depth > 0
                        && !is_in_a_struct
                        && (begins_a_for || matches!(before, ";" | "{" | "}"))
                    {
                        found.extend(zeroings(word, rest));
                    }
                }
                _ => {}
            }
        }
        found.sort_by_key(|(bytes, _)| bytes.start);
        found
    }

    /// `declaration` follows a `const`. naga works out few functions, so any call counts.
    fn demotes(&mut self, declaration: &[Token<'a>]) -> bool {
        let declaration =
            declaration.split(|it| it.text == ";" || it.text == "{").next().unwrap_or_default();
        let [kind, name, after_name, ..] = declaration else { return false };
        if !FLOAT_TYPES.contains(&kind.text)
            || !["=", "["].contains(&after_name.text) && name.text != "["
        {
            return false;
        }
        let needs_working_out = (1..declaration.len()).any(|at| {
            let (token, rest) = (declaration[at], &declaration[at + 1..]);
            let is_a_call = token.is_name() && rest.first().is_some_and(|next| next.text == "(");
            let is_plain = FLOAT_TYPES.contains(&token.text)
                && (token.text != "mat2" || !has_one_argument(rest));
            (is_a_call && !is_plain) || self.demoted.contains(token.text)
        });
        if needs_working_out {
            let declared = declaration
                .windows(2)
                .filter(|it| it[0].is_name() && ["=", "["].contains(&it[1].text));
            self.demoted
                .extend(declared.map(|it| it[0].text).filter(|it| !FLOAT_TYPES.contains(it)));
        }
        needs_working_out
    }
}

fn is_shadertoys(name: &str) -> bool {
    ["iResolution", "iTime", "iFrame", "iMouse", "iDate", "iChannel", "iSampleRate"]
        .iter()
        .any(|it| name.starts_with(it))
}

/// The tokens that are in no bracket, up to the end of the statement or of the bracket they are in.
fn outermost<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let (mut found, mut depth) = (Vec::new(), 0);
    for &token in tokens {
        match token.text {
            ")" | "]" if depth > 0 => depth -= 1,
            ")" | "]" | ";" | "{" => {
                found.push(token);
                break;
            }
            _ if depth == 0 => found.push(token),
            _ => {}
        }
        if "([".contains(token.text) {
            depth += 1;
        }
    }
    found
}

/// naga cannot make a matrix of one vector.
fn has_one_argument(call: &[Token]) -> bool {
    matches!(call, [open, arguments @ ..] if open.text == "(" && outermost(arguments).iter().all(|it| it.text != ","))
}

/// WebGL zeroes a variable each time that its declaration is reached, and short shaders rely on it.
fn zeroings(kind: &str, declarators: &[Token]) -> Vec<Replacement> {
    let outer = outermost(declarators);
    let bare =
        outer.split_inclusive(|it| it.text == "," || it.text == ";").filter_map(|declarator| {
            match declarator {
                [name, end] if name.is_name() && ",;".contains(end.text) => Some(end.at),
                _ => None,
            }
        });
    bare.map(|at| (at..at, format!(" = {kind}(0)"))).collect()
}
