//! Keeps what is valid in a file of settings that is not valid as a whole.

use std::path::Path;

use serde::de::DeserializeOwned;

use super::Validate;
use super::source;

/// Far more than any settings file has. Each is tried against all before it.
const MOST_ENTRIES: usize = 200;

/// Every `name: value` that can be added to those before it, and the names of the rest.
pub fn salvage<T: DeserializeOwned + Validate + Default>(text: &str) -> (T, Vec<String>) {
    let parse =
        |entries: &[String]| source::parse::<T>(Path::new(""), &format!("({})", entries.join(",")));
    let (mut kept, mut lost) = (Vec::new(), Vec::new());
    let uncommented: Vec<_> =
        text.lines().map(|line| line.split("//").next().unwrap_or_default()).collect();
    for entry in
        entries(uncommented.join("\n").trim().trim_start_matches('(').trim_end_matches(')'))
    {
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

/// Split at commas and line ends outside braces, so that a missing comma costs nothing.
fn entries(text: &str) -> Vec<&str> {
    let mut is_in_braces = false;
    let parts = text.split(|letter| {
        is_in_braces = (is_in_braces || letter == '{') && letter != '}';
        !is_in_braces && matches!(letter, ',' | '\n')
    });
    parts.map(str::trim).filter(|part| !part.is_empty()).take(MOST_ENTRIES).collect()
}

fn name(entry: &str) -> String {
    entry.split(':').next().unwrap_or_default().trim_matches(['"', ' ']).chars().take(24).collect()
}
