//! `shaders check`: a pack's faults, for a person or for a program.

use std::io;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use datafile::FileError;
use frame::{PackReport, ShaderFault};
use serde::Serialize;
use shading::reading::{Reader, read_pack};
use ui::Theme;

use crate::{report, terminal};

#[derive(Default, Serialize)]
struct Verdict {
    valid: bool,
    changes: Vec<String>,
    faults: Vec<Finding>,
    warnings: Vec<Finding>,
}

#[derive(Serialize)]
struct Finding {
    file: String,
    line: Option<usize>,
    column: Option<usize>,
    message: String,
}

pub fn print(pack: &Path) -> Result<()> {
    let report = check(pack)?;
    tell(pack, &report)?;
    let changed =
        if report.changes.is_empty() { "nothing yet".into() } else { report.changes.join(", ") };
    Ok(terminal::print_line(format_args!("{} is valid, and changes {changed}", pack.display()))?)
}

pub fn print_json(pack: &Path) -> Result<()> {
    let verdict = verdict_on(pack).unwrap_or_else(|FileError { path, position, cause }| {
        let (line, column) = position.unzip();
        let fault = Finding { file: path.display().to_string(), line, column, message: cause };
        Verdict { faults: vec![fault], ..Verdict::default() }
    });
    report::print_json(&mut io::stdout(), &verdict)?;
    ensure!(verdict.valid, "{} is not valid", pack.display());
    Ok(())
}

/// Prints the warnings, and fails if there are faults.
pub fn tell(pack: &Path, report: &PackReport) -> Result<()> {
    if report.warnings.is_empty() && report.faults.is_empty() {
        return Ok(());
    }
    let reader = Reader::open(pack)?;
    for warning in &report.warnings {
        terminal::complain(format_args!("warning: {}", with_its_folder(warning, &reader)));
    }
    let faults: Vec<_> =
        report.faults.iter().map(|it| with_its_folder(it, &reader).to_string()).collect();
    if !faults.is_empty() {
        bail!("{}", faults.join("\nerror: "));
    }
    Ok(())
}

fn check(pack: &Path) -> Result<PackReport, FileError> {
    let files = read_pack(pack)?;
    let mut report = shading::check(&files);
    if files.theme.is_some_and(|theme| theme.changes(Theme::built_in().palettes())) {
        report.changes.push("the theme".into());
    }
    Ok(report)
}

fn verdict_on(pack: &Path) -> Result<Verdict, FileError> {
    let report = check(pack)?;
    let reader = Reader::open(pack)?;
    let finding = |fault: &ShaderFault| {
        let ShaderFault { file, place, message } = with_its_folder(fault, &reader);
        let (line, column) = place.map(|it| (it.line, it.column)).unzip();
        Finding { file, line, column, message }
    };
    Ok(Verdict {
        valid: report.faults.is_empty(),
        faults: report.faults.iter().map(finding).collect(),
        warnings: report.warnings.iter().map(finding).collect(),
        changes: report.changes,
    })
}

/// So that an editor or a terminal can jump to it.
fn with_its_folder(fault: &ShaderFault, reader: &Reader) -> ShaderFault {
    match reader.find(&fault.file) {
        Some(name) => {
            ShaderFault { file: reader.folder().join(name).display().to_string(), ..fault.clone() }
        }
        None => fault.clone(),
    }
}
