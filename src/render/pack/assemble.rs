//! Joins a slot's files into one module, remembering which bytes came from where.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::{Display, Write};

use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{Module, Span};

use super::directives::{self, Directive};
use super::file::File;
use super::limits;
use crate::frame::{PackFiles, Parameter, ShaderFault};
use crate::render::slots::{self, Slot};

const INCLUDE_DEPTH: usize = 8;
const COMMON: &str = "common.wgsl";

/// The author's file comes first, where WGSL wants its `diagnostic` lines. The order of the rest
/// does not matter.
pub struct Assembly<'a> {
    pub wgsl: String,
    pub parameters: Vec<Parameter>,
    /// Each with the byte of `wgsl` that it starts at.
    files: Vec<(usize, File<'a>)>,
    pack: &'a PackFiles,
    /// Parameters that have their places already, in this slot or another.
    placed: Vec<Parameter>,
}

impl<'a> Assembly<'a> {
    /// Adds the names of the pack's files that it took to `used`.
    pub fn new(
        slot: &'static Slot,
        pack: &'a PackFiles,
        placed: Vec<Parameter>,
        used: &mut BTreeSet<String>,
    ) -> Result<Self, ShaderFault> {
        let (wgsl, parameters, files) = Default::default();
        let mut assembly = Self { wgsl, parameters, files, pack, placed };
        for (name, text) in [(slot.file, slot.source), (COMMON, slots::COMMON)] {
            let file = assembly.open(name)?.unwrap_or(File { name, text, is_authors: false });
            assembly.add(file, &mut Vec::new())?;
        }
        used.extend(assembly.files.iter().map(|(_, file)| file.name.into()));
        assembly.append(File { name: "interface.wgsl", text: slots::INTERFACE, is_authors: false });
        assembly.declare_parameters();
        Ok(assembly)
    }

    /// An exported file that nobody has edited costs nothing.
    pub fn is_stock(&self, slot: &Slot) -> bool {
        let unstamped =
            |file: &File<'a>| file.text.lines().filter(|line| !line.starts_with("// @interface"));
        let mut pairs = self.files.iter().zip([slot.source, slots::COMMON]);
        pairs.all(|((_, file), stock)| unstamped(file).eq(stock.lines()))
    }

    pub fn validate(&self) -> Result<(Module, ModuleInfo), ShaderFault> {
        let module = naga::front::wgsl::parse_str(&self.wgsl).map_err(|error| {
            let mut message = error.message().to_owned();
            for detail in error.notes() {
                let _ = write!(message, "; {detail}");
            }
            self.fault(error.labels().map(|label| label.0), message)
        })?;
        if let Some(span) = limits::oversized_type(&module) {
            let limit = limits::TYPE_KIB;
            return Err(self.fault(
                [span],
                format_args!("an array or struct is larger than the limit of {limit} KiB"),
            ));
        }
        // No optional capability, so that a pack asks no more of a GPU than the game does.
        let info = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module);
        let info = info.map_err(|error| {
            let spans: Vec<_> = error.spans().map(|span| span.0).collect();
            let causes =
                std::iter::successors(Some(error.as_inner() as &dyn Error), |&it| it.source());
            let causes: Vec<_> = causes.map(|cause| cause.to_string()).collect();
            self.fault(spans.into_iter().rev(), &causes[causes.len() - 1])
        })?;
        Ok((module, info))
    }

    /// At the first of `spans` that the author wrote, or else the first.
    pub fn fault(
        &self,
        spans: impl IntoIterator<Item = Span>,
        message: impl Display,
    ) -> ShaderFault {
        let places = spans.into_iter().filter_map(|span| self.source_of(span));
        match places.min_by_key(|(file, _)| !file.is_authors) {
            Some((file, bytes)) => file.fault(bytes, message),
            None => self.files[0].1.fault(0..0, message),
        }
    }

    pub fn is_authors(&self, span: Span) -> bool {
        self.source_of(span).is_some_and(|(file, _)| file.is_authors)
    }

    /// Where `text` first stands in a line of code, for what naga keeps no span of.
    pub fn find(&self, text: &str) -> Option<Span> {
        let is_code = |&(at, _): &(usize, &str)| {
            !self.wgsl[..at].rsplit('\n').next().is_some_and(|it| it.contains("//"))
        };
        let (at, _) = self.wgsl.match_indices(text).find(is_code)?;
        Some((at..at + text.len()).into())
    }

    fn source_of(&self, span: Span) -> Option<(File<'a>, std::ops::Range<usize>)> {
        let bytes = span.to_range()?;
        let &(start, file) = self.files.iter().rfind(|(start, _)| *start <= bytes.start)?;
        Some((file, bytes.start - start..bytes.end - start))
    }

    fn open(&self, name: &str) -> Result<Option<File<'a>>, ShaderFault> {
        let Some((name, text)) = self.pack.get_key_value(name) else { return Ok(None) };
        let text = text.as_ref().map_err(|cause| ShaderFault::new(name, cause))?;
        let file = File { name, text, is_authors: true };
        limits::check(file).map(|()| Some(file))
    }

    /// Each file goes in once. `chain` holds the files that led to this one.
    fn add(&mut self, file: File<'a>, chain: &mut Vec<&'a str>) -> Result<(), ShaderFault> {
        if self.files.iter().any(|(_, added)| added.name == file.name) {
            return Ok(());
        }
        self.append(file);
        chain.push(file.name);
        for (directive, line) in directives::read(file)? {
            let refuse = |cause: String| file.fault(line.clone(), cause);
            match directive {
                Directive::Parameter(parameter) => self.place(parameter).map_err(refuse)?,
                Directive::Include(name) if chain.contains(&&*name) => {
                    return Err(refuse(format!(
                        "the includes go in a circle: {} → {name}",
                        chain.join(" → ")
                    )));
                }
                Directive::Include(_) if chain.len() > INCLUDE_DEPTH => {
                    return Err(refuse(format!(
                        "includes nest deeper than the limit of {INCLUDE_DEPTH}"
                    )));
                }
                Directive::Include(name) => match self.open(&name)? {
                    Some(included) => self.add(included, chain)?,
                    None if name == COMMON => {}
                    None => return Err(refuse(format!("the pack has no file {name}"))),
                },
            }
        }
        chain.pop();
        Ok(())
    }

    fn append(&mut self, file: File<'a>) {
        self.files.push((self.wgsl.len(), file));
        // A file that stops mid-declaration trips on this, and not on the next file.
        let _ = write!(self.wgsl, "{}\n;\n", file.text);
    }

    fn place(&mut self, parameter: Parameter) -> Result<(), String> {
        if self.parameters.iter().any(|it| it.name == parameter.name) {
            return Err(format!("`{}` is declared twice", parameter.name));
        }
        let namesake = self.placed.iter().find(|it| it.name == parameter.name).map(|it| it.index);
        let free =
            (0..Parameter::MOST).find(|&index| self.placed.iter().all(|it| it.index != index));
        let full = || format!("a pack may have at most {} parameters", Parameter::MOST);
        let parameter = Parameter { index: namesake.or(free).ok_or_else(full)?, ..parameter };
        self.placed.push(parameter.clone());
        self.parameters.push(parameter);
        Ok(())
    }

    fn declare_parameters(&mut self) {
        self.wgsl += "struct Params {";
        for index in 0..Parameter::MOST {
            let _ = match self.parameters.iter().find(|it| it.index == index) {
                Some(parameter) => write!(self.wgsl, "{}: f32,", parameter.name),
                None => write!(self.wgsl, "_unused_{index}: f32,"),
            };
        }
        self.wgsl += "}\n@group(0) @binding(9) var<uniform> params: Params;\n";
    }
}
