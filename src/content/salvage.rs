//! Keeps what is valid in a file of settings that is not valid as a whole.

use std::path::Path;

use serde::de::DeserializeOwned;

use crate::datafile;
use crate::datafile::Validate;

/// Far more than any settings file has. Each is tried against all before it.
const MOST_ENTRIES: usize = 200;

/// Every `name: value` that can be added to those before it, and the names of the rest.
pub fn salvage<T: DeserializeOwned + Validate + Default>(text: &str) -> (T, Vec<String>) {
    let parse = |entries: &[String]| {
        datafile::parse::<T>(Path::new(""), &format!("({})", entries.join(",")))
    };
    let (mut kept, mut lost) = (Vec::new(), Vec::new());
    let text = uncommented(text);
    for entry in entries(text.trim().trim_start_matches('(').trim_end_matches(')')) {
        kept.push(entry.to_owned());
        if parse(&kept).is_ok() {
            continue;
        }
        kept.pop();
        // A map is saved entry by entry too.
        let Some((field, body)) = entry.split_once('{') else {
            lost.push(name(entry));
            continue;
        };
        let (mut all, mut inner) = (entries(body.trim_end_matches('}')), Vec::new());
        let with =
            |inner: &[&str]| [&kept[..], &[format!("{field}{{{}}}", inner.join(","))]].concat();
        // Two keys that have changed places are valid only together, so first try leaving out just one.
        let without = |index| [&all[..index], &all[index + 1..]].concat();
        if parse(&with(&all)).is_ok() {
            inner.append(&mut all);
        } else if let Some(culprit) =
            (0..all.len()).rfind(|&index| parse(&with(&without(index))).is_ok())
        {
            lost.push(name(all.remove(culprit)));
            inner.append(&mut all);
        }
        for item in all {
            inner.push(item);
            if parse(&with(&inner)).is_err() {
                lost.extend(inner.pop().map(name));
            }
        }
        kept = Some(with(&inner)).filter(|entries| parse(entries).is_ok()).unwrap_or(kept);
    }
    (parse(&kept).unwrap_or_default(), lost)
}

/// No setting's value holds a slash, so strings need no care.
fn uncommented(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some((before, after)) = text.split_once('/') {
        kept += before;
        text = match after.split_at_checked(1) {
            Some(("/", comment)) => &comment[comment.find('\n').unwrap_or(comment.len())..],
            Some(("*", comment)) => comment.split_once("*/").map_or("", |it| it.1),
            _ => {
                kept.push('/');
                after
            }
        };
    }
    kept + text
}

/// Split at commas and line ends outside braces, so that a missing comma costs nothing.
fn entries(text: &str) -> Vec<&str> {
    let (mut parts, mut start, mut is_in_braces) = (Vec::new(), 0, false);
    for (at, letter) in text.char_indices() {
        is_in_braces = (is_in_braces || letter == '{') && letter != '}';
        if !matches!(letter, ',' | '\n') {
            continue;
        }
        let (before, after) = (&text[..at], &text[at + 1..]);
        let is_digit = |it: char| it.is_ascii_digit();
        let is_in_a_figure =
            letter == ',' && before.ends_with(is_digit) && after.starts_with(is_digit);
        // A map's keys are quoted, so a bare word means that its closing brace is missing.
        is_in_braces &= !after.trim_start_matches([' ', '\t']).starts_with(char::is_alphabetic);
        if !is_in_braces && !is_in_a_figure {
            parts.push(&text[start..at]);
            start = at + 1;
        }
    }
    parts.push(&text[start..]);
    parts.into_iter().map(str::trim).filter(|part| !part.is_empty()).take(MOST_ENTRIES).collect()
}

fn name(entry: &str) -> String {
    entry.split(':').next().unwrap_or_default().trim_matches(['"', ' ']).chars().take(24).collect()
}
