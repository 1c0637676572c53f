//! The comments that speak to the game: `// @include`, `// @param` and `// @interface`.

use std::ops::Range;

use super::INTERFACE_VERSION;
use super::file::File;
use crate::frame::{Parameter, ShaderFault};

const LONGEST_NAME: usize = 28;

pub enum Directive {
    /// A path from the pack's folder.
    Include(String),
    Parameter(Parameter),
}

/// Each with the bytes of its line.
pub fn read(file: File) -> Result<Vec<(Directive, Range<usize>)>, ShaderFault> {
    let (mut found, mut end) = (Vec::new(), 0);
    for line in file.text.split_inclusive('\n') {
        end += line.len();
        let bytes = end - line.trim_start().len()..end;
        let Some(comment) = line.trim().strip_prefix("//") else { continue };
        let words: Vec<_> = comment.split_whitespace().collect();
        let directive = match words[..] {
            ["@include", ref path @ ..] => include(&path.join(" ")).map(Some),
            ["@param", ref rest @ ..] => parameter(rest).map(Some),
            ["@interface", ref version @ ..] => interface(&version.join(" ")).map(|()| None),
            _ => continue,
        };
        let directive = directive.map_err(|cause| file.fault(bytes.clone(), cause))?;
        found.extend(directive.map(|directive| (directive, bytes)));
    }
    Ok(found)
}

fn include(path: &str) -> Result<Directive, String> {
    match path.trim_matches('"').replace('\\', "/").trim_start_matches("./") {
        "" => Err("expected `// @include FILE.wgsl`".into()),
        path => Ok(Directive::Include(path.into())),
    }
}

fn interface(version: &str) -> Result<(), String> {
    match version.parse() {
        Ok(1..=INTERFACE_VERSION) => Ok(()),
        Ok(newer @ 1..) => Err(format!(
            "this file needs shader interface {newer}, and this Night Shift has {INTERFACE_VERSION}"
        )),
        _ => Err(format!("expected `// @interface {INTERFACE_VERSION}`")),
    }
}

fn parameter(words: &[&str]) -> Result<Directive, String> {
    let [name, default, min, max, label @ ..] = words else {
        return Err(
            "expected `// @param NAME DEFAULT MIN MAX`, and then a label if you like".into()
        );
    };
    let is_name = name.starts_with(|it: char| it.is_ascii_alphabetic())
        && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
        && name.len() <= LONGEST_NAME
        && !naga::keywords::wgsl::RESERVED.contains(name);
    if !is_name {
        return Err(format!(
            "`{name}` cannot be a name: use up to {LONGEST_NAME} letters, digits and _, and no word that WGSL reserves"
        ));
    }
    let number = |word: &str| {
        let number = word.parse().ok().filter(|number: &f32| number.abs() <= 1e6);
        number.ok_or_else(|| format!("`{word}` is not a number within a million of 0, such as 0.5"))
    };
    let (default, min, max) = (number(default)?, number(min)?, number(max)?);
    if min >= max || !(min..=max).contains(&default) {
        return Err(format!(
            "the default {default} must lie between a minimum {min} and a greater maximum {max}"
        ));
    }
    let label = if label.is_empty() { name.replace('_', " ") } else { label.join(" ") };
    let label = label.chars().take(LONGEST_NAME).collect();
    Ok(Directive::Parameter(Parameter { name: (*name).into(), label, default, min, max, index: 0 }))
}
