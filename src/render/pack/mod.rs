//! From a modder's files to whole, validated WGSL modules. Nothing here needs a GPU.

mod assemble;
mod contract;
mod directives;
mod file;
mod limits;
mod portability;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use super::slots::{self, Slot};
use crate::frame::{PackFiles, Parameter, ShaderFault};
use assemble::Assembly;

/// That of `shaders/interface.wgsl`.
pub const INTERFACE_VERSION: u32 = 1;
/// naga recurses over expressions. This is ample for whatever `limits` lets through.
const STACK_BYTES: usize = 256 << 20;

/// A slot's shader as a pack has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    pub slot: &'static str,
    pub wgsl: String,
    pub parameters: Vec<Parameter>,
    pub reads_previous: bool,
}

#[derive(Default)]
pub struct Compiled {
    /// For each slot that the pack changes: its new program or, if that has a fault, its last good one.
    pub programs: Vec<Program>,
    pub faults: Vec<ShaderFault>,
}

/// `last_good` are the programs in use. Their parameters keep their places.
pub fn compile(files: &PackFiles, last_good: &[Program]) -> Compiled {
    let (mut compiled, mut used) = (Compiled::default(), BTreeSet::new());
    for slot in slots::files() {
        let old = last_good.iter().find(|program| program.slot == slot.name);
        let mut assemble = |keeps_old_places: bool| {
            let programs = last_good.iter().filter(|it| keeps_old_places || it.slot != slot.name);
            let placed = programs.chain(&compiled.programs).flat_map(|it| it.parameters.clone());
            Assembly::new(slot, files, placed.collect(), &mut used)
        };
        // The second try is for renamed parameters that have no room beside their old selves.
        let program = assemble(true).or_else(|_| assemble(false)).and_then(|it| match old {
            _ if it.is_stock(slot) => Ok(None),
            Some(old) if (&old.wgsl, &old.parameters) == (&it.wgsl, &it.parameters) => {
                Ok(Some(old.clone()))
            }
            _ => program(slot, it).map(Some),
        });
        match program {
            Ok(program) => compiled.programs.extend(program),
            Err(fault) => {
                compiled.programs.extend(old.cloned());
                compiled.report(fault);
            }
        }
    }
    // A broken file may not have been read as far as its includes.
    if compiled.faults.is_empty() {
        let strays = files.keys().filter(|name| !used.contains(*name) && !name.contains('/'));
        compiled.faults.extend(strays.map(|name| stray(name)));
    }
    compiled
}

/// Everything wrong with a pack, including what only another system's driver would refuse.
pub fn check(files: &PackFiles) -> Compiled {
    with_deep_stack(|| {
        let mut compiled = compile(files, &[]);
        for slot in slots::files()
            .filter(|slot| compiled.programs.iter().any(|it| it.slot == slot.name))
            .collect::<Vec<_>>()
        {
            let assembly = Assembly::new(slot, files, Vec::new(), &mut BTreeSet::new());
            if let Err(fault) = assembly.and_then(|it| portability::check(&it)) {
                compiled.report(fault);
            }
        }
        compiled
    })
}

/// The stock shaders as a pack, by file name.
pub fn stock_files() -> impl Iterator<Item = (String, String)> {
    let sources =
        slots::files().map(|slot| (slot.name, slot.source)).chain([("common", slots::COMMON)]);
    let stamped = |source| format!("// @interface {INTERFACE_VERSION}\n{source}");
    let shaders = sources.map(move |(name, source)| (format!("{name}.wgsl"), stamped(source)));
    shaders.chain([("interface.txt".into(), slots::INTERFACE.into())])
}

pub(super) fn with_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        thread
            .expect("a thread can be started")
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

impl Compiled {
    /// A fault in a shared file is found once for every slot, but told once.
    pub(super) fn report(&mut self, fault: ShaderFault) {
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }
}

fn program(slot: &'static Slot, assembly: Assembly) -> Result<Program, ShaderFault> {
    let (module, info) = assembly.validate()?;
    contract::check(slot, &assembly, &module)?;
    let is_read = |handle: naga::Handle<naga::GlobalVariable>| {
        (0..module.entry_points.len()).any(|it| !info.get_entry_point(it)[handle].is_empty())
    };
    let mut globals = module.global_variables.iter();
    let reads_previous = slot.name == slots::POST.name
        && globals.any(|(handle, it)| it.name.as_deref() == Some("previous") && is_read(handle));
    Ok(Program {
        slot: slot.name,
        wgsl: assembly.wgsl,
        parameters: assembly.parameters,
        reads_previous,
    })
}

fn stray(name: &str) -> ShaderFault {
    let stem = name.to_lowercase().replace(".wgsl", "");
    let names = || slots::files().map(|slot| slot.name).chain(["common"]);
    let nearest = names().min_by_key(|slot| strsim::damerau_levenshtein(slot, &stem));
    let advice = match nearest.filter(|slot| strsim::damerau_levenshtein(slot, &stem) <= 2) {
        Some(slot) => format!("Did you mean {slot}.wgsl?"),
        None => format!("The slots are {}.", names().collect::<Vec<_>>().join(", ")),
    };
    ShaderFault::new(name, format_args!("no slot has this name, and no file includes it. {advice}"))
}
