//! A file with all that it includes, and what their directives declare.

use std::ops::Range;

use frame::{DirectiveLine, PackFiles, Parameter, ShaderFault, find_file};

use super::directives::{self, Directive, Input, InputKind};
use super::file::File;
use super::limits;

const INCLUDE_DEPTH: usize = 8;
pub const COMMON: &str = "common.wgsl";

#[derive(Default)]
pub struct Unit<'a> {
    /// The file itself comes first.
    pub files: Vec<File<'a>>,
    /// The same, with each after all that it includes.
    pub files_in_order_of_need: Vec<File<'a>>,
    pub parameters: Vec<Declared<'a, Parameter>>,
    pub inputs: Vec<Declared<'a, Input>>,
}

/// Something that a directive declares, with the directive's place.
#[derive(Clone)]
pub struct Declared<'a, T> {
    pub what: T,
    file: File<'a>,
    line: Range<usize>,
}

impl<'a, T> Declared<'a, T> {
    /// What `file` has without a directive.
    pub fn implicitly(what: T, file: File<'a>) -> Self {
        Self { what, file, line: 0..0 }
    }

    pub fn fault(&self, message: impl std::fmt::Display) -> ShaderFault {
        self.file.fault(self.line.clone(), message)
    }
}

/// The pack's file of that name, if it has one.
pub fn open<'a>(pack: &'a PackFiles, name: &str) -> Result<Option<File<'a>>, ShaderFault> {
    let Some((name, text)) = find_file(&pack.texts, name) else { return Ok(None) };
    let text = text.as_ref().map_err(|cause| ShaderFault::new(name, cause))?;
    Ok(Some(File { name, text, is_authors: true }))
}

impl<'a> Unit<'a> {
    /// Leaves out the files that `outer` has already.
    pub fn gather(
        pack: &'a PackFiles,
        file: File<'a>,
        outer: &Unit,
        warnings: &mut Vec<ShaderFault>,
    ) -> Result<Self, ShaderFault> {
        let mut gathering =
            Gathering { unit: Unit::default(), pack, outer, warnings, chain: Vec::new() };
        gathering.add(file)?;
        Ok(gathering.unit)
    }

    pub fn bytes(&self) -> usize {
        self.files.iter().map(|file| file.text.len()).sum()
    }

    pub fn is_only(&self, stock: &str) -> bool {
        self.files[0].is_a_copy_of(stock)
    }
}

struct Gathering<'a, 'b> {
    unit: Unit<'a>,
    pack: &'a PackFiles,
    outer: &'b Unit<'b>,
    warnings: &'b mut Vec<ShaderFault>,
    /// The files that led to the one being read.
    chain: Vec<&'a str>,
}

impl<'a> Gathering<'a, '_> {
    fn add(&mut self, file: File<'a>) -> Result<(), ShaderFault> {
        self.unit.files.push(file);
        limits::check_joined_size(file, self.unit.bytes() + self.outer.bytes())?;
        if file.is_authors {
            limits::check_text(file)?;
        }
        self.chain.push(file.name);
        for line in DirectiveLine::all_in(file.text) {
            // GLSL's authors write `@param` in prose, as Doxygen has it.
            let may_be_prose = line.keyword == "param" && file.is_glsl();
            match self.follow(file, &line) {
                Err(fault) if may_be_prose => self.warnings.push(fault),
                outcome => outcome?,
            }
        }
        self.chain.pop();
        self.unit.files_in_order_of_need.push(file);
        Ok(())
    }

    fn follow(&mut self, file: File<'a>, line: &DirectiveLine) -> Result<(), ShaderFault> {
        let fault = |cause: String| file.fault(line.bytes.clone(), cause);
        let line_bytes = line.bytes.clone();
        match directives::parse(line).map_err(fault)? {
            Directive::Parameter(what) => {
                let mut all = self.unit.parameters.iter().chain(&self.outer.parameters);
                if all.any(|it| it.what.name == what.name) {
                    return Err(fault(format!("`{}` is declared twice", what.name)));
                }
                self.unit.parameters.push(Declared { what, file, line: line_bytes });
            }
            Directive::Input(what) => {
                self.check_input(&what).map_err(fault)?;
                self.unit.inputs.push(Declared { what, file, line: line_bytes });
            }
            Directive::Include(name) => match open(self.pack, &name)? {
                Some(included) if self.is_new(included).map_err(fault)? => self.add(included)?,
                Some(_) => {}
                None if name == COMMON => {}
                None => return Err(fault(format!("the pack has no file {name}"))),
            },
            Directive::Misspelt(meant) => self.warnings.push(fault(format!(
                "`@{}` is no directive, and does nothing. Did you mean `@{meant}`?",
                line.keyword
            ))),
            Directive::Remark => {}
        }
        Ok(())
    }

    fn check_input(&self, Input { name, path, kind, .. }: &Input) -> Result<(), String> {
        if self.unit.inputs.iter().any(|it| it.what.name == *name) {
            return Err(format!("`{name}` is declared twice"));
        }
        limits::check_input_count(self.unit.inputs.len() + 1)?;
        let cause = match kind {
            InputKind::Scene => return Ok(()),
            InputKind::Buffer(_) => {
                find_file(&self.pack.texts, path).map(|(_, it)| it.as_ref().err())
            }
            InputKind::Texture | InputKind::Table(_) => {
                find_file(&self.pack.pictures, path).map(|(_, it)| it.as_ref().err())
            }
        };
        match cause {
            None => Err(format!("the pack has no file {path}")),
            Some(Some(cause)) => Err(format!("{path}: {cause}")),
            Some(None) => Ok(()),
        }
    }

    /// Each file goes in once.
    fn is_new(&self, included: File) -> Result<bool, String> {
        let name = included.name;
        if self.chain.contains(&name) {
            return Err(format!(
                "the includes go in a circle: {} → {name}",
                self.chain.join(" → ")
            ));
        }
        if self.chain.len() > INCLUDE_DEPTH {
            return Err(format!("includes nest deeper than the limit of {INCLUDE_DEPTH}"));
        }
        if included.is_glsl() != self.unit.files[0].is_glsl() {
            return Err("WGSL and GLSL cannot include one another".into());
        }
        Ok(self.unit.files.iter().chain(&self.outer.files).all(|it| it.name != name))
    }
}
