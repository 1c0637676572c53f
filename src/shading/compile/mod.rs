//! From a modder's files to whole, validated shader modules. Nothing here needs a GPU.

mod contract;
mod directives;
mod effect;
mod file;
mod glsl;
mod halt;
mod joined;
pub mod layout;
mod limits;
mod linker;
mod mending;
mod names;
mod portability;
pub mod rehearsal;
mod shader;
#[cfg(test)]
mod tests;
mod tokens;
mod unit;
mod wgsl;

use std::collections::BTreeSet;
use std::sync::Arc;

use frame::{PackFiles, PackReport, Parameter, ShaderFault, host, is_glsl};

pub use directives::{BufferFormat, Depth, Filter, Sampling, Wrap};
pub use effect::{Effect, Program, Source};
pub use shader::{Changing, Shader};

use crate::slots::{self, Slot};
use file::File;
use halt::Halt;
use linker::{Check, Linker};
use unit::Unit;

#[derive(Default)]
pub struct Compiled {
    /// For each slot that the pack changes: its new effect or, if that has a fault, its last good one.
    pub effects: Vec<Effect>,
    pub faults: Vec<ShaderFault>,
    pub warnings: Vec<ShaderFault>,
}

/// `last_good` are the effects in use. Their parameters keep their places.
pub fn compile(pack: &PackFiles, last_good: &[Effect]) -> Compiled {
    host::on_a_deep_stack(|| compile_slots(pack, last_good, None))
}

/// Everything wrong with a pack, including what only another system's driver would refuse.
pub fn check(pack: &PackFiles) -> PackReport {
    host::on_a_deep_stack(|| compile_slots(pack, &[], Some(portability::check)).into_report())
}

impl Compiled {
    /// A fault in a shared file is found once for every slot, but told once.
    pub fn into_report(self) -> PackReport {
        let mut report = PackReport::default();
        for effect in &self.effects {
            for (buffer, _) in &effect.buffers {
                report.changes.push(format!("buffer {}", buffer.name));
                report.buffers.push(buffer.file.as_str().into());
            }
            report.changes.push(effect.slot.name.into());
            for parameter in
                [&effect.main].into_iter().chain(effect.programs()).flat_map(|it| &it.parameters)
            {
                if report.parameters.iter().all(|it| it.name != parameter.name) {
                    report.parameters.push(parameter.clone());
                }
            }
        }
        for (found, told) in
            [(self.faults, &mut report.faults), (self.warnings, &mut report.warnings)]
        {
            for fault in found {
                if !told.contains(&fault) {
                    told.push(fault);
                }
            }
        }
        report
    }
}

fn compile_slots(pack: &PackFiles, last_good: &[Effect], extra_check: Option<Check>) -> Compiled {
    let mut compiled = Compiled { warnings: pack.warnings.clone(), ..Compiled::default() };
    let mut is_whole = true;
    let (common, changed) = match gather(pack, &mut compiled.warnings) {
        Ok(gathered) => gathered,
        Err(fault) => {
            return Compiled { effects: last_good.into(), faults: vec![fault], ..compiled };
        }
    };
    let mut used: BTreeSet<_> = common.files.iter().map(|file| file.name).collect();
    for (slot, own) in changed {
        let old = last_good.iter().find(|effect| effect.slot.name == slot.name);
        let programs = old.into_iter().flat_map(Effect::programs);
        let known: Vec<_> = programs.map(|it| Arc::clone(&it.shader)).collect();
        let buffers: usize = compiled.effects.iter().map(|it| it.buffers.len()).sum();
        let effect = own.map_err(|fault| vec![fault.into()]).and_then(|own| {
            // Renamed parameters may have no room beside their old selves.
            let is_crowded = last_good.iter().flat_map(Effect::programs).any(|program| {
                program
                    .parameters
                    .iter()
                    .any(|it| it.index + own.parameters.len() >= Parameter::MOST)
            });
            let in_use = last_good.iter().filter(|it| !is_crowded || it.slot.name != slot.name);
            let in_use = in_use.chain(&compiled.effects).flat_map(Effect::programs);
            let linker = Linker {
                pack,
                common: &common,
                known: &known,
                extra_check,
                placed: in_use.flat_map(|it| it.parameters.clone()).collect(),
                warnings: &mut compiled.warnings,
                used: &mut used,
                buffers_left: limits::BUFFERS.saturating_sub(buffers),
                buffers: Vec::new(),
                chain: Vec::new(),
                broken: Vec::new(),
                halts: Vec::new(),
            };
            linker.link(slot, &own)
        });
        let within_memory = |it| check_memory(it, &compiled.effects).map_err(|it| vec![it.into()]);
        match effect.and_then(within_memory) {
            Ok(effect) => compiled.effects.push(effect),
            Err(halts) => {
                is_whole = false;
                compiled.effects.extend(old.cloned());
                for halt in halts {
                    if let Halt::Fault(fault) = halt {
                        compiled.faults.push(fault);
                    }
                }
            }
        }
    }
    // A broken file may not have been read as far as its includes.
    if is_whole {
        let strays = pack.texts.keys().filter(|name| is_stray(name, &used));
        compiled.faults.extend(strays.map(|name| stray(name)));
    }
    compiled
}

type Changed<'a> = Vec<(&'static Slot, Result<Unit<'a>, ShaderFault>)>;

/// `common.wgsl`, and the files of each slot that is not as in the stock game.
fn gather<'a>(
    pack: &'a PackFiles,
    warnings: &mut Vec<ShaderFault>,
) -> Result<(Unit<'a>, Changed<'a>), ShaderFault> {
    let stock = |name, text| File { name, text, is_authors: false };
    let file = unit::open(pack, unit::COMMON)?.unwrap_or(stock(unit::COMMON, slots::COMMON));
    let common = Unit::gather(pack, file, &Unit::default(), warnings)?;
    let (mut changed, mut bytes) = (Vec::new(), 0);
    for slot in slots::files().chain([slots::FINAL]) {
        let stock_file = slot.source.map(|source| stock(slot.file, source));
        let Some(file) = file_for(slot, pack).map(|own| own.or(stock_file)).transpose() else {
            continue;
        };
        let own = file.and_then(|file| Unit::gather(pack, file, &common, warnings));
        if let Ok(own) = &own {
            if slot.source.is_some_and(|stock| own.is_only(stock)) && common.is_only(slots::COMMON)
            {
                continue;
            }
            bytes += own.bytes() + common.bytes();
            limits::check_pack_size(&pack.name, bytes)?;
        }
        changed.push((slot, own));
    }
    Ok((common, changed))
}

fn file_for<'a>(slot: &Slot, pack: &'a PackFiles) -> Result<Option<File<'a>>, ShaderFault> {
    let is_named_for_a_slot = |name: &str| {
        slot_names().any(|it| {
            name.to_lowercase().starts_with(&format!("{it}.wgsl"))
                || name.eq_ignore_ascii_case("final.glsl")
        })
    };
    if let Some(name) =
        pack.post.as_ref().filter(|it| slot.name == slots::POST.name && !is_named_for_a_slot(it))
    {
        return unit::open(pack, name);
    }
    let wgsl = unit::open(pack, slot.file)?;
    // An exported `post.wgsl` that nobody has edited gives way to a `post.glsl`.
    let is_unedited = |file: File| slot.source.is_some_and(|stock| file.is_a_copy_of(stock));
    if slot.is_full_screen && wgsl.is_none_or(is_unedited) {
        return Ok(unit::open(pack, &format!("{}.glsl", slot.name))?.or(wgsl));
    }
    Ok(wgsl)
}

fn check_memory(effect: Effect, others: &[Effect]) -> Result<Effect, ShaderFault> {
    let memory: f32 = others.iter().chain([&effect]).map(Effect::buffer_memory).sum();
    if memory <= limits::BUFFER_MEMORY {
        return Ok(effect);
    }
    let cause = format_args!(
        "the pack's buffers take the memory of {memory:.0} scenes, and the limit is {}",
        limits::BUFFER_MEMORY
    );
    Err(ShaderFault::new(&effect.main.file, cause))
}

fn slot_names() -> impl Iterator<Item = &'static str> {
    slots::files().map(|slot| slot.name).chain([slots::FINAL.name, "common"])
}

/// GLSL is exempt, since a port often keeps its original beside it.
fn is_stray(name: &str, used: &BTreeSet<&str>) -> bool {
    let is_a_slots = slot_names().any(|slot| name.eq_ignore_ascii_case(&format!("{slot}.wgsl")));
    !is_a_slots && !used.contains(name) && !name.contains('/') && !is_glsl(name)
}

fn stray(name: &str) -> ShaderFault {
    let stem = name.to_lowercase().replace(".wgsl", "").replace(".txt", "");
    let nearest = slot_names().min_by_key(|slot| strsim::damerau_levenshtein(slot, &stem));
    let advice = match nearest.filter(|slot| strsim::damerau_levenshtein(slot, &stem) <= 2) {
        Some(slot) => format!("Did you mean {slot}.wgsl?"),
        None => format!("The slots are {}.", slot_names().collect::<Vec<_>>().join(", ")),
    };
    ShaderFault::new(
        name,
        format_args!("no slot has this name, and no directive names it. {advice}"),
    )
}
