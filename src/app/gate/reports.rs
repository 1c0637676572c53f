//! A bench report of any release, as the gate reads it.

use std::path::Path;

use serde_json::Value;

use crate::datafile::{self, FileError};

/// If these differ, two runs did different work.
const CONDITIONS: [&str; 14] = [
    "adapter", "backend", "size", "scale", "quality", "scene", "window", "warm_up", "frames",
    "hash", "tape", "content", "packs", "shaders",
];

pub struct Run(Value);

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

    /// A sentence for each way in which the two did different work.
    pub fn differences(&self, other: &Self) -> Vec<String> {
        let mut found = Vec::new();
        for condition in CONDITIONS {
            let (Some(own), Some(others)) = (self.0.get(condition), other.0.get(condition)) else {
                continue;
            };
            // Older reports have only the path that the pack was given by.
            let is_superseded = condition == "shaders"
                && [self, other].iter().all(|it| it.0.get("packs").is_some());
            if !is_superseded && identity(own) != identity(others) {
                found.push(format!("{condition} differs: {own} and {others}"));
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
