//! Shader packs as plain data: the values going in, and the parameters and faults coming out.

use std::fmt;
use std::sync::Arc;

use glam::Vec2;

use super::Rect;

/// A value that a shader declares and the player sets.
#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub label: String,
    pub control: Control,
    /// Only a colour uses all three.
    pub default: [f32; 3],
    /// Its place in its pack's [`Values`].
    pub index: usize,
}

impl Parameter {
    /// In one pack.
    pub const MOST: usize = 32;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Slider {
        min: f32,
        max: f32,
    },
    /// 1 or 0.
    Switch,
    /// Red, green and blue, each from 0 to 1.
    Color,
}

impl Control {
    pub fn range(self) -> (f32, f32) {
        match self {
            Self::Slider { min, max } => (min, max),
            Self::Switch | Self::Color => (0.0, 1.0),
        }
    }

    pub fn channels(self) -> usize {
        if self == Self::Color { 3 } else { 1 }
    }
}

pub type Values = [[f32; 4]; Parameter::MOST];

#[derive(Clone, Default, PartialEq)]
pub struct Shading {
    /// For each pack of the stack.
    pub values: Vec<Values>,
    /// Sets the packs aside.
    pub shows_stock: bool,
}

/// A pack's buffer, drawn over everything for its author to look at.
#[derive(Clone)]
pub struct ShownBuffer {
    /// A position in the stack.
    pub pack: usize,
    pub file: Arc<str>,
    pub area: Rect,
}

/// What a pack may know of the world outside the picture.
#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    pub pointer: Vec2,
    pub is_pressed: bool,
    /// Where the latest press began.
    pub pressed_at: Vec2,
    /// The year, the month from 0, the day from 1, and seconds since midnight.
    pub date: [f32; 4],
}

/// What compiling a pack gives.
#[derive(Clone, Debug, Default)]
pub struct PackReport {
    pub parameters: Vec<Parameter>,
    /// The slots and buffers that it draws.
    pub changes: Vec<String>,
    /// The file of each buffer.
    pub buffers: Vec<Arc<str>>,
    pub faults: Vec<ShaderFault>,
    /// These stop nothing.
    pub warnings: Vec<ShaderFault>,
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
        // A name with a line break in it could pass for a second fault.
        let file = self.file.replace('\n', "\\n");
        fmt::from_fn(move |f| match &self.place {
            Some(Place { line, column, .. }) => write!(f, "{file}:{line}:{column}"),
            None => f.write_str(&file),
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
