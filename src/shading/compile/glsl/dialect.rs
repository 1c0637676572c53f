//! The changes that make WebGL's GLSL into Vulkan's, each within its own line.
//!
//! Vulkan's desktop version is the one that takes both Shadertoy's files and Ghostty's.

use std::collections::BTreeSet;

use crate::compile::file::File;
use crate::compile::joined::{OF_THE_GAME, Replacement};
use crate::compile::tokens::{self, Language, Token};

/// `prelude.glsl` has its own of these.
const IN_THE_PRELUDE: &str = "texture texture2D textureLod textureGrad textureOffset textureProj \
    textureLodOffset textureSize texelFetch texelFetchOffset dFdy gl_FragCoord main";
/// `stand_ins.glsl` has these, for a file that does not declare them itself.
const STOOD_IN_FOR: &str = "modf inverse outerProduct isnan isinf";
/// Free names in WebGL, and keywords in Vulkan.
const RESERVED: &str = "sample sampler buffer shared precise patch subroutine packed \
    texture1D texture3D textureCube";
/// What other hosts have a file declare for itself begins with one of these.
const GIVEN_UNIFORMS: &str = "iResolution iTime iFrame iMouse iDate iChannel iSampleRate";
const FLOAT_TYPES: &str = "float vec2 vec3 vec4 mat2 mat3 mat4";
const OTHER_TYPES: &str = "int uint bool ivec2 ivec3 ivec4 uvec2 uvec3 uvec4";

/// What one shader's files have in common.
pub struct Dialect<'a> {
    suffixed: BTreeSet<&'a str>,
    /// With the macros that are short for one.
    types: BTreeSet<&'a str>,
    macros: BTreeSet<&'a str>,
}

impl<'a> Dialect<'a> {
    pub fn of(files: &[File<'a>]) -> Self {
        let mut types: BTreeSet<_> = words(FLOAT_TYPES).chain(words(OTHER_TYPES)).collect();
        let mut stood_in_for: BTreeSet<_> = words(STOOD_IN_FOR).collect();
        let mut macros = BTreeSet::new();
        for file in files {
            for pair in tokens::split(file.text, Language::Glsl).windows(2) {
                if types.contains(pair[0].text) {
                    stood_in_for.remove(pair[1].text);
                }
            }
            for line in file.text.lines() {
                let code = line.split("//").next().unwrap_or_default();
                let ["#define", name, ref meaning @ ..] = words(code).collect::<Vec<_>>()[..]
                else {
                    continue;
                };
                macros.insert(name);
                if matches!(meaning, [only] if types.contains(only)) {
                    types.insert(name);
                }
            }
        }
        let suffixed = words(IN_THE_PRELUDE).chain(words(RESERVED)).chain(stood_in_for).collect();
        Self { suffixed, types, macros }
    }

    pub fn renamed(&self, word: &str) -> Option<String> {
        match word {
            // A channel is a number, so that each read of it can be turned the right way up.
            "sampler2D" => Some("int".into()),
            // No macro can be given such a name.
            "GL_ES" | "GL_FRAGMENT_PRECISION_HIGH" => Some(format!("IS_WEBGL{OF_THE_GAME}")),
            "__VERSION__" => Some(format!("VERSION{OF_THE_GAME}")),
            _ if self.suffixed.contains(word) => {
                Some(format!("{}{OF_THE_GAME}", word.trim_start_matches("gl_")))
            }
            _ => None,
        }
    }

    pub fn replacements(&self, text: &str) -> Vec<Replacement> {
        let tokens = tokens::split(text, Language::Glsl);
        let text_at = |index: usize| tokens.get(index).map_or("", |token| token.text);
        let mut found = odd_spaces(text);
        let mut depth = 0_usize;
        let mut is_in_a_struct = false;
        for (index, token) in tokens.iter().enumerate() {
            let before = text_at(index.wrapping_sub(1));
            let mut replace = |new: &str| found.push((token.at..token.end(), new.to_owned()));
            match token.text {
                "{" => depth += 1,
                "}" => {
                    depth = depth.saturating_sub(1);
                    is_in_a_struct = false;
                }
                "struct" => is_in_a_struct = true,
                "#" if matches!(text_at(index + 1), "version" | "extension" | "line") => {
                    replace("//")
                }
                "uniform" if is_given(text_at(index + 2)) => replace("//"),
                // One that nobody sets is zero.
                "uniform" => replace(""),
                word if self.types.contains(word) => {
                    let begins_a_for = before == "(" && text_at(index.wrapping_sub(2)) == "for";
                    let is_a_local =
                        depth > 0 && !is_in_a_struct && matches!(before, ";" | "{" | "}");
                    if begins_a_for || is_a_local {
                        found.extend(self.zeroings(word, &tokens[index + 1..]));
                    }
                }
                word => found.extend(self.renamed(word).map(|new| (token.at..token.end(), new))),
            }
        }
        found.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        found
    }

    /// WebGL zeroes a variable each time that its declaration is reached, and short shaders rely on it.
    /// `declarators` follow the type, and run to the end of the file.
    fn zeroings(&self, kind: &str, declarators: &[Token]) -> Vec<Replacement> {
        let mut found = Vec::new();
        let mut start = 0;
        let mut depth = 0;
        for (index, token) in declarators.iter().enumerate() {
            match token.text {
                // The type is an array's.
                "[" if index == 0 => break,
                "(" | "[" => depth += 1,
                ")" | "]" if depth > 0 => depth -= 1,
                ")" | "]" | "{" | "}" => break,
                "," | ";" if depth == 0 => {
                    if matches!(declarators[start..index], [name] if name.is_name() && !self.macros.contains(name.text))
                    {
                        found.push((token.at..token.at, format!(" = {kind}(0)")));
                    }
                    start = index + 1;
                }
                _ => {}
            }
            if token.text == ";" {
                break;
            }
        }
        found
    }
}

/// glslang cannot work out a constant that calls a matrix function, but a variable may call anything.
/// Every byte keeps its place.
pub fn with_variables_for_constants(glsl: &str) -> String {
    let mut changed = glsl.to_owned();
    let mut depth = 0_usize;
    for pair in tokens::split(glsl, Language::Glsl).windows(2) {
        match pair[0].text {
            "{" | "(" => depth += 1,
            "}" | ")" => depth = depth.saturating_sub(1),
            // A whole number may be an array's size.
            "const" if depth == 0 && words(OTHER_TYPES).all(|it| it != pair[1].text) => {
                changed.replace_range(pair[0].at..pair[0].end(), "     ");
            }
            _ => {}
        }
    }
    changed
}

fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split_whitespace()
}

fn is_given(uniform: &str) -> bool {
    words(GIVEN_UNIFORMS).any(|given| uniform.starts_with(given))
}

/// Code that is copied from a web page often has no-break spaces. A lone CR would count as a line.
fn odd_spaces(text: &str) -> Vec<Replacement> {
    let is_odd = |it: char| it.is_whitespace() && !matches!(it, ' ' | '\t' | '\n');
    text.match_indices(is_odd).map(|(at, space)| (at..at + space.len(), " ".into())).collect()
}
