//! Several files as one text for the compiler, remembering which bytes came from where.

use std::error::Error;
use std::fmt::Display;
use std::ops::Range;

use frame::ShaderFault;
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{Module, Span};

use super::file::File;
use super::limits;
use super::tokens::{self, Language};

/// What is added to a name to tell it from another of the same spelling. Messages leave them out.
pub const SUFFIXES: [&str; 3] = [OF_THE_SLOT, OF_COMMON, OF_THE_GAME];
pub const OF_THE_SLOT: &str = "_of_the_slot";
pub const OF_COMMON: &str = "_of_common";
pub const OF_THE_GAME: &str = "_of_the_game";

pub struct Joined<'a> {
    pub text: String,
    /// Where a fault with no better place is reported.
    main: File<'a>,
    pieces: Vec<Piece<'a>>,
}

/// A run of bytes that stand in a file as they do here.
struct Piece<'a> {
    at: usize,
    /// With the byte of it that the piece starts at. `None` for text that no file holds.
    file: Option<(File<'a>, usize)>,
}

/// Some bytes of a file, and what the compiler sees in their place.
pub type Replacement = (Range<usize>, String);

impl<'a> Joined<'a> {
    pub fn new(main: File<'a>) -> Self {
        Self { text: String::new(), main, pieces: Vec::new() }
    }

    pub fn main(&self) -> File<'a> {
        self.main
    }

    pub fn add_generated(&mut self, text: &str) {
        self.pieces.push(Piece { at: self.text.len(), file: None });
        self.text += text;
    }

    /// `replacements` are in order, and `trailer` counts as the file's last bytes.
    pub fn add_file(&mut self, file: File<'a>, replacements: Vec<Replacement>, trailer: &str) {
        let mut from = 0;
        let end = file.text.len();
        for (bytes, new) in replacements.into_iter().chain([(end..end, trailer.into())]) {
            self.pieces.push(Piece { at: self.text.len(), file: Some((file, from)) });
            self.text += &file.text[from..bytes.start];
            self.text += &new;
            from = bytes.end;
        }
    }

    pub fn validate(&self, module: &Module) -> Result<ModuleInfo, ShaderFault> {
        let at_its_place = |(span, cause)| self.fault_in(module, vec![span], cause);
        limits::check_types(module).map_err(at_its_place)?;
        // Packing half floats is part of WebGL2 and WebGPU. A pack asks no more of a GPU than that.
        let capabilities = Capabilities::SHADER_FLOAT16_IN_FLOAT32;
        let info = Validator::new(ValidationFlags::all(), capabilities).validate(module);
        let info = info.map_err(|error| {
            let mut spans: Vec<_> = error.spans().map(|span| span.0).collect();
            spans.reverse();
            let mut cause: &dyn Error = error.as_inner();
            while let Some(deeper) = cause.source() {
                cause = deeper;
            }
            // naga's own words for this one are its internal types.
            let mut message = cause.to_string();
            if let Some((operation, _)) = message.split_once(" can't work with [") {
                message = format!("{operation} cannot be used on these two types");
            }
            self.fault_in(module, spans, message)
        })?;
        limits::check_calls(module).map_err(at_its_place)?;
        Ok(info)
    }

    /// `spans` are the module's. One that was read from SPIR-V has only names to go by.
    fn fault_in(&self, module: &Module, spans: Vec<Span>, message: String) -> ShaderFault {
        if !self.main.is_glsl() {
            return self.fault(spans, message);
        }
        let all = tokens::split(&self.text, Language::Glsl);
        let mut places = Vec::new();
        for name in spans.into_iter().flat_map(|span| names_at(module, span)) {
            let mentions = all.iter().filter(|token| token.text == name);
            let mut mentions = mentions.map(|token| Span::from(token.at..token.end()));
            places.extend(mentions.find(|&span| self.is_authors(span)));
        }
        self.fault(places, message)
    }

    /// At the first of `spans` that the author wrote, or else the first.
    pub fn fault(
        &self,
        spans: impl IntoIterator<Item = Span>,
        message: impl Display,
    ) -> ShaderFault {
        let mut message = message.to_string();
        for suffix in SUFFIXES {
            message = message.replace(suffix, "");
        }
        let places = spans.into_iter().filter_map(|span| self.source_of(span));
        match places.min_by_key(|(file, _)| !file.is_authors) {
            Some((file, bytes)) => file.fault(bytes, message),
            None => self.main.fault(0..0, message),
        }
    }

    pub fn is_authors(&self, span: Span) -> bool {
        self.source_of(span).is_some_and(|(file, _)| file.is_authors)
    }

    /// Where `text` first stands in a line of code, for what naga keeps no span of.
    pub fn find(&self, text: &str) -> Option<Span> {
        let is_code = |&(at, _): &(usize, &str)| {
            !self.text[..at].rsplit('\n').next().is_some_and(|it| it.contains("//"))
        };
        let (at, _) = self.text.match_indices(text).find(is_code)?;
        Some((at..at + text.len()).into())
    }

    fn source_of(&self, span: Span) -> Option<(File<'a>, Range<usize>)> {
        let bytes = span.to_range()?;
        let (file, start) = self.place_of(bytes.start)?;
        let end = self.place_of(bytes.end).map_or(start + bytes.len(), |(_, end)| end);
        Some((file, start..end.max(start + 1)))
    }

    fn place_of(&self, at: usize) -> Option<(File<'a>, usize)> {
        let piece = self.pieces[..self.pieces.partition_point(|piece| piece.at <= at)].last()?;
        let (file, start) = piece.file?;
        Some((file, start + at - piece.at))
    }
}

/// The variable that is declared there, and then the function that it is in.
fn names_at(module: &Module, span: Span) -> Vec<&str> {
    let mut names = Vec::new();
    for (handle, global) in module.global_variables.iter() {
        if module.global_variables.get_span(handle) == span {
            names.extend(global.name.as_deref());
        }
    }
    for (handle, function) in module.functions.iter() {
        let locals = &function.local_variables;
        let local = locals.iter().find(|(handle, _)| locals.get_span(*handle) == span);
        let expressions = &function.expressions;
        let is_within = local.is_some()
            || module.functions.get_span(handle) == span
            || expressions.iter().any(|(handle, _)| expressions.get_span(handle) == span)
            || limits::statements(&function.body).iter().any(|it| it.1 == span);
        if is_within && span.is_defined() {
            names.extend(local.and_then(|(_, local)| local.name.as_deref()));
            // glslang follows a function's name with a code for its parameters.
            names.extend(function.name.as_deref().and_then(|name| name.split('(').next()));
        }
    }
    names
}
