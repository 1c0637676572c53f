//! Shader packs as plain data: the files going in, and the sliders and faults coming out.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

/// A pack's WGSL files by their path within it, with `/` between folders: each one's text, or
/// why it could not be read.
pub type PackFiles = BTreeMap<String, Result<String, String>>;

/// A number that a shader declares and the player sets.
#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub label: String,
    pub default: f32,
    pub min: f32,
    pub max: f32,
    /// Its place in [`Shading::values`].
    pub index: usize,
}

impl Parameter {
    /// In one pack.
    pub const MOST: usize = 32;
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Shading {
    pub values: [f32; Parameter::MOST],
    /// Sets the pack aside.
    pub shows_stock: bool,
}

/// What became of a frame that was given to the GPU.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Receipt {
    pub was_carried_out: bool,
    pub took: Duration,
}

/// What the game is feeling. No stock shader reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mood {
    /// From 0 to 1. Shaders read it as `heat`.
    pub tension: f32,
    /// From 19 at dusk, counting on past 24.
    pub hour: f32,
    /// 1 on an ordinary night.
    pub rain: f32,
    /// Each jumps to 1 at its event and dies away.
    pub alarm: f32,
    pub success: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShaderFault {
    /// Within the pack.
    pub file: String,
    pub place: Option<Place>,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// Both count from 1; columns are characters.
    pub line: usize,
    pub column: usize,
    /// Part of that line, and under it a line of carets.
    pub excerpt: String,
}

impl ShaderFault {
    pub fn new(file: &str, message: impl fmt::Display) -> Self {
        Self { file: file.into(), place: None, message: message.to_string() }
    }

    /// `file:line:column`
    pub fn location(&self) -> impl fmt::Display {
        fmt::from_fn(|f| match &self.place {
            Some(Place { line, column, .. }) => write!(f, "{}:{line}:{column}", self.file),
            None => f.write_str(&self.file),
        })
    }
}

impl fmt::Display for ShaderFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.location(), self.message)?;
        let excerpt = self.place.iter().flat_map(|place| place.excerpt.lines());
        excerpt.into_iter().try_for_each(|line| write!(f, "\n    {line}"))
    }
}
