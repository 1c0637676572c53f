//! A shader pack as it was read: its texts, its pictures, and the comments that speak to the game.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use datafile::bundle::folded;

use super::{Bitmap, Restyle, ShaderFault};

/// Each file is under its path within the pack, with `/` between folders, and is either what it
/// holds or why it could not be read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PackFiles {
    /// That of its folder, archive or one file.
    pub name: String,
    pub texts: BTreeMap<String, Result<String, String>>,
    pub pictures: BTreeMap<String, Result<Arc<Bitmap>, String>>,
    /// The text that is the post pass whatever it is called, as a file given alone is.
    pub post: Option<String>,
    pub theme: Option<Restyle>,
    /// Files in the order that they are drawn, if that is not the order of need.
    pub buffer_order: Vec<String>,
    /// What reading it has found already.
    pub warnings: Vec<ShaderFault>,
}

/// A file by any spelling of its name, with its own.
pub fn find_file<'a, T>(files: &'a BTreeMap<String, T>, name: &str) -> Option<(&'a str, &'a T)> {
    let in_any_case = || {
        let name = folded(name);
        files.iter().find(|(path, _)| folded(path) == name)
    };
    let (path, file) = files.get_key_value(name).or_else(in_any_case)?;
    Some((path, file))
}

pub fn is_glsl(name: &str) -> bool {
    let name = name.to_lowercase();
    name.ends_with(".glsl") || name.ends_with(".frag")
}

/// A line of the form `// @keyword words`.
pub struct DirectiveLine<'a> {
    pub keyword: &'a str,
    pub words: Vec<&'a str>,
    pub bytes: Range<usize>,
}

impl<'a> DirectiveLine<'a> {
    pub fn all_in(text: &'a str) -> Vec<Self> {
        let (mut found, mut end) = (Vec::new(), 0);
        for line in text.split_inclusive('\n') {
            end += line.len();
            let Some(comment) = line.trim_start().strip_prefix("//") else { continue };
            let mut words = comment.split_whitespace();
            if let Some(keyword) = words.next().and_then(|word| word.strip_prefix('@')) {
                let bytes = end - line.trim_start().len()..end;
                found.push(Self { keyword, words: words.collect(), bytes });
            }
        }
        found
    }

    /// Whether the file that it names is a picture, and not a shader.
    pub fn names_a_picture(&self) -> bool {
        matches!(self.keyword, "texture" | "table")
    }

    /// The file that it names, which may have spaces in its path, and the words after that.
    pub fn file(&self) -> Option<(String, &[&'a str])> {
        let (path, rest) = match (self.keyword, &self.words[..]) {
            ("include", path) => (path, &[][..]),
            ("texture" | "buffer" | "table", [_name, rest @ ..]) => {
                rest.split_at(rest.iter().position(|word| has_an_extension(word))? + 1)
            }
            _ => return None,
        };
        let path = path.join(" ").trim_matches('"').replace('\\', "/");
        let path = path.trim_start_matches("./");
        (!path.is_empty()).then(|| (path.into(), rest))
    }
}

fn has_an_extension(word: &str) -> bool {
    word.rsplit_once('.').is_some_and(|(_, extension)| extension.starts_with(char::is_alphabetic))
}
