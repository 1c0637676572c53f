//! What each `// @` comment asks for.

use frame::{Color, Control, DirectiveLine, Parameter};

use crate::INTERFACE_VERSION;
use crate::tables::layouts::Layout;

const KEYWORDS: [&str; 10] = [
    "include",
    "param",
    "texture",
    "buffer",
    "table",
    "scene",
    "interface",
    "name",
    "author",
    "about",
];
const LONGEST_NAME: usize = 28;
const SMALLEST_SCALE: f32 = 1.0 / 256.0;

pub enum Directive {
    /// A path from the pack's folder.
    Include(String),
    Parameter(Parameter),
    Input(Input),
    /// Nothing that a shader needs.
    Remark,
    /// With the keyword that was probably meant.
    Misspelt(&'static str),
}

/// A picture that a shader reads under a name of its own.
#[derive(Clone)]
pub struct Input {
    pub name: String,
    /// Empty for the scene.
    pub path: String,
    pub kind: InputKind,
    pub sampling: Sampling,
    /// If not, a Shadertoy file gets mipmaps by asking for a level.
    pub names_its_filter: bool,
}

impl Input {
    pub fn scene(name: &str) -> Self {
        Self {
            name: name.into(),
            path: String::new(),
            kind: InputKind::Scene,
            sampling: Sampling { wrap: Wrap::Clamp, filter: Filter::Linear },
            names_its_filter: false,
        }
    }

    fn with_options(mut self, options: &[&str]) -> Result<Self, String> {
        for &option in options {
            match option {
                "clamp" => self.sampling.wrap = Wrap::Clamp,
                "repeat" => self.sampling.wrap = Wrap::Repeat,
                "mirror" => self.sampling.wrap = Wrap::Mirror,
                "linear" => self.name_its_filter(Filter::Linear),
                "nearest" => self.name_its_filter(Filter::Nearest),
                "mipmap" => self.name_its_filter(Filter::Mipmap),
                _ => self.set_depth(option)?,
            }
        }
        Ok(self)
    }

    fn name_its_filter(&mut self, filter: Filter) {
        self.sampling.filter = filter;
        self.names_its_filter = true;
    }

    fn set_depth(&mut self, option: &str) -> Result<(), String> {
        match (&mut self.kind, option) {
            (InputKind::Buffer(format), "float") => format.depth = Depth::Float16,
            (InputKind::Buffer(format), "float32") => format.depth = Depth::Float32,
            _ => {
                return Err(format!(
                    "`{option}` is no option: use clamp, repeat or mirror; linear, nearest or \
                     mipmap; and for a buffer, float or float32"
                ));
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub enum InputKind {
    Texture,
    /// With its layout, if the author has named one.
    Table(Option<Layout>),
    Buffer(BufferFormat),
    Scene,
}

/// What a buffer's file is drawn on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BufferFormat {
    /// Of the scene's width and height.
    pub scale: f32,
    pub depth: Depth,
}

/// Of each channel. The number is its bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    Byte = 1,
    Float16 = 2,
    Float32 = 4,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sampling {
    pub wrap: Wrap,
    pub filter: Filter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wrap {
    Clamp,
    Repeat,
    Mirror,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filter {
    Linear,
    Nearest,
    Mipmap,
}

pub fn parse(line: &DirectiveLine) -> Result<Directive, String> {
    match line.keyword {
        "include" => match line.file() {
            Some((path, _)) => Ok(Directive::Include(path)),
            None => Err("expected `// @include FILE.wgsl`".into()),
        },
        "param" => parameter(&line.words).map(Directive::Parameter),
        "texture" => texture(line).map(Directive::Input),
        "table" => table(line).map(Directive::Input),
        "buffer" => buffer(line).map(Directive::Input),
        "scene" => scene(&line.words).map(Directive::Input),
        "interface" => check_interface(&line.words.join(" ")).map(|()| Directive::Remark),
        known if KEYWORDS.contains(&known) => Ok(Directive::Remark),
        other => {
            let other = other.to_lowercase();
            let leeway = |it: &str| it.len().min(other.len()) / 4 + 1;
            let is_near = |it: &&str| strsim::damerau_levenshtein(it, &other) <= leeway(it);
            Ok(KEYWORDS.into_iter().find(is_near).map_or(Directive::Remark, Directive::Misspelt))
        }
    }
}

fn check_interface(version: &str) -> Result<(), String> {
    match version.parse() {
        Ok(1..=INTERFACE_VERSION) => Ok(()),
        Ok(newer @ 1..) => Err(format!(
            "this file needs shader interface {newer}, and this Night Shift has {INTERFACE_VERSION}"
        )),
        _ => Err(format!("expected `// @interface {INTERFACE_VERSION}`")),
    }
}

fn texture(line: &DirectiveLine) -> Result<Input, String> {
    let Some((path, options)) = line.file() else {
        return Err("expected `// @texture NAME FILE.png`, and then any options".into());
    };
    from_a_file(line, path, InputKind::Texture)?.with_options(options)
}

fn table(line: &DirectiveLine) -> Result<Input, String> {
    let Some((path, options)) = line.file() else {
        return Err("expected `// @table NAME FILE`, with a .png or .cube file".into());
    };
    from_a_file(line, path, InputKind::Table(Layout::parse(options)?))
}

fn buffer(line: &DirectiveLine) -> Result<Input, String> {
    let Some((path, [scale, options @ ..])) = line.file() else {
        return Err("expected `// @buffer NAME FILE.wgsl SCALE`, and then any options".into());
    };
    let Some(scale) = scale.parse().ok().filter(|it| (SMALLEST_SCALE..=1.0).contains(it)) else {
        return Err(format!("`{scale}` is not a scale from 0.004 to 1, such as 0.25"));
    };
    let kind = InputKind::Buffer(BufferFormat { scale, depth: Depth::Byte });
    from_a_file(line, path, kind)?.with_options(options)
}

fn scene(words: &[&str]) -> Result<Input, String> {
    let [first, options @ ..] = words else {
        return Err("expected `// @scene NAME`, and then any options".into());
    };
    Input::scene(&name(first)?).with_options(options)
}

fn from_a_file(line: &DirectiveLine, path: String, kind: InputKind) -> Result<Input, String> {
    Ok(Input { path, kind, ..Input::scene(&name(line.words[0])?) })
}

fn name(word: &str) -> Result<String, String> {
    let is_name = word.starts_with(|it: char| it.is_ascii_alphabetic())
        && word.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
        && word.len() <= LONGEST_NAME
        && !naga::keywords::wgsl::RESERVED.contains(&word);
    if !is_name {
        return Err(format!(
            "`{word}` cannot be a name: use up to {LONGEST_NAME} letters, digits and _, \
             and no word that WGSL reserves"
        ));
    }
    Ok(word.into())
}

fn parameter(words: &[&str]) -> Result<Parameter, String> {
    let (control, default, label) = match words {
        [_, "on", label @ ..] => (Control::Switch, [1.0, 0.0, 0.0], label),
        [_, "off", label @ ..] => (Control::Switch, [0.0; 3], label),
        [_, color, label @ ..] if color.starts_with('#') => {
            (Control::Color, Color::try_from(color.to_string())?.rgb().into(), label)
        }
        [_, default, min, max, label @ ..] => {
            let (default, min, max) = (number(default)?, number(min)?, number(max)?);
            if min >= max || !(min..=max).contains(&default) {
                return Err(format!(
                    "the default {default} must lie between a minimum {min} and a greater \
                     maximum {max}"
                ));
            }
            (Control::Slider { min, max }, [default, 0.0, 0.0], label)
        }
        _ => {
            return Err("expected `// @param NAME` with `DEFAULT MIN MAX`, `on`, `off` or \
                        `#rrggbb`, and then a label if you like"
                .into());
        }
    };
    let name = name(words[0])?;
    let label = if label.is_empty() { name.replace('_', " ") } else { label.join(" ") };
    let label = label.chars().take(LONGEST_NAME).collect();
    Ok(Parameter { name, label, control, default, index: 0 })
}

fn number(word: &str) -> Result<f32, String> {
    let number = word.parse().ok().filter(|number: &f32| number.abs() <= 1e6);
    number.ok_or_else(|| format!("`{word}` is not a number within a million of 0, such as 0.5"))
}
