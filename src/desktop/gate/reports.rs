//! A bench report of any release, as the gate reads it.

use std::path::Path;

use datafile::FileError;
use serde_json::Value;

/// If these differ, two runs did different work, and their times say nothing of each other.
const CONDITIONS: [&str; 10] =
    ["adapter", "backend", "size", "scale", "scene", "window", "warm_up", "frames", "hash", "tape"];
/// These change the work too, but what they cost is a fair thing to ask.
const SUBJECTS: [&str; 4] = ["quality", "content", "packs", "shaders"];

#[derive(PartialEq)]
pub struct Run(Value);

pub struct Difference {
    pub sentence: String,
    pub is_worth_comparing: bool,
}

impl Run {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        Self::parse(&datafile::read(path)?).map_err(|cause| FileError::new(path, cause))
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let refuse =
            |cause: &dyn std::fmt::Display| format!("not a report from `bench --json`: {cause}");
        let run = Self(serde_json::from_str(text).map_err(|cause| refuse(&cause))?);
        match (run.figure(&["frame_ms", "p50"]), run.figure(&["cpu_ms", "p50"])) {
            (Some(median), Some(_)) if median > 0.0 => Ok(run),
            (Some(_), Some(_)) => Err(refuse(&"frame_ms.p50 is not above zero")),
            _ => Err(refuse(&"it lacks frame_ms.p50 or cpu_ms.p50")),
        }
    }

    pub fn figure(&self, path: &[&str]) -> Option<f64> {
        path.iter().try_fold(&self.0, |value, key| value.get(key))?.as_f64()
    }

    /// Those of one of its maps.
    pub fn keys_of(&self, field: &str) -> impl Iterator<Item = &str> {
        self.0[field].as_object().into_iter().flat_map(|map| map.keys()).map(String::as_str)
    }

    /// Each way in which the two did different work. It is the same whichever is asked.
    pub fn differences(&self, other: &Self) -> Vec<Difference> {
        let mut found = Vec::new();
        for condition in CONDITIONS.into_iter().chain(SUBJECTS) {
            let (Some(own), Some(others)) = (self.0.get(condition), other.0.get(condition)) else {
                continue;
            };
            // Older reports have only the path that the pack was given by.
            let is_superseded = condition == "shaders"
                && [self, other].iter().all(|it| it.0.get("packs").is_some());
            if !is_superseded && identity(own) != identity(others) {
                let mut values = [own.to_string(), others.to_string()];
                values.sort();
                found.push(Difference {
                    sentence: format!("{condition} differs: {}", values.join(" and ")),
                    is_worth_comparing: SUBJECTS.contains(&condition),
                });
            }
        }
        found
    }
}

/// A file that has a digest is the same under any name.
fn identity(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(identity).collect(),
        _ => value.get("digest").unwrap_or(value).clone(),
    }
}
