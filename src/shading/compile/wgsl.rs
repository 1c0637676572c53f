//! Joins a WGSL shader to `common.wgsl` and the interface, so that the nearer name always wins.
//!
//! WGSL has one scope for all top-level names. Where a shader's own name is also one that the files
//! around it declare or use, the shader's is given a suffix.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use frame::Parameter;
use naga::Module;

use super::directives::{Input, InputKind};
use super::file::File;
use super::halt::Halt;
use super::joined::{Joined, OF_COMMON, OF_THE_SLOT, Replacement};
use super::layout;
use super::names::Names;
use super::unit::Unit;
use crate::{slots, workshop};

/// In `shaders/pack_interface.wgsl`.
const TABLE_COLOR: &str = "table_color";
const ENTRY_POINTS: [&str; 2] = ["vs_main", "fs_main"];
/// A file that stops in the middle of a declaration trips on this, and not on the next file.
const FILE_TRAILER: &str = "\n;\n";

/// The suffix for each name that gets one.
type Suffixes<'a> = BTreeMap<&'a str, &'static str>;

/// `inputs` are bound in their order. The first `common.inputs.len()` are `common`'s.
pub fn join<'a>(
    own: &Unit<'a>,
    common: &Unit<'a>,
    inputs: &[&Input],
    parameters: &[Parameter],
) -> Joined<'a> {
    let (common_inputs, own_inputs) = inputs.split_at(common.inputs.len());
    let common_bindings = declare_inputs(common_inputs, 0);
    let own_bindings = declare_inputs(own_inputs, common_inputs.len());
    let interface = [slots::INTERFACE, slots::PACK_INTERFACE, &declare(parameters)].concat();

    let of_interface = Names::of(&interface);
    let of_common = names_of(common, &common_bindings);
    let mut taken: BTreeSet<_> = of_interface.mentioned().collect();
    let common_suffixes: Suffixes = declared(&of_common)
        .filter(|name| taken.contains(name))
        .map(|name| (name, OF_COMMON))
        .collect();

    // An author's `common.wgsl` may count on a function that each slot declares for it.
    taken.extend(declared(&of_common));
    if common.is_only(slots::COMMON) {
        taken.extend(of_common.iter().flat_map(Names::mentioned));
    }
    let mut own_suffixes = common_suffixes.clone();
    if !own.files[0].is_authors {
        own_suffixes.retain(|name, _| !of_interface.declared.contains(name));
    }
    let of_own = names_of(own, &own_bindings);
    for name in declared(&of_own) {
        if taken.contains(name) && !ENTRY_POINTS.contains(&name) {
            own_suffixes.insert(name, OF_THE_SLOT);
        }
    }

    // The author's file comes first, where WGSL wants its `diagnostic` lines.
    let mut joined = Joined::new(own.files[0]);
    for (unit, bindings, names, suffixes) in [
        (own, &own_bindings, &of_own, &own_suffixes),
        (common, &common_bindings, &of_common, &common_suffixes),
    ] {
        let bindings = File { name: "bindings", text: bindings, is_authors: false };
        for (&file, names) in unit.files.iter().zip(names) {
            joined.add_file(file, renamings(names, suffixes), FILE_TRAILER);
        }
        let mut renamed = Joined::new(bindings);
        renamed.add_file(bindings, renamings(&names[unit.files.len()], suffixes), "");
        joined.add_generated(&renamed.text);
    }
    joined.add_generated(&interface);
    joined
}

pub fn parse(joined: &Joined) -> Result<Module, Halt> {
    let tried = workshop::installed().try_wgsl(&joined.text);
    tried.map_err(|setback| Halt::after(setback, joined.main().name))?;
    naga::front::wgsl::parse_str(&joined.text).map_err(|error| {
        let mut message = error.message().to_owned();
        for detail in error.notes() {
            let _ = write!(message, "; {detail}");
        }
        let blamed = error.labels().find_map(|label| label.0.to_range());
        if blamed.is_some_and(|bytes| joined.text[..bytes.start].ends_with("params.")) {
            message += "; this file needs a `// @param` line for it";
        } else if joined.find("void mainImage").is_some() {
            message += "; this looks like GLSL, which needs a name that ends in .glsl";
        }
        joined.fault(error.labels().map(|label| label.0), message).into()
    })
}

/// Those of each file, and then those of the bindings.
fn names_of<'a>(unit: &Unit<'a>, bindings: &'a str) -> Vec<Names<'a>> {
    unit.files.iter().map(|file| file.text).chain([bindings]).map(Names::of).collect()
}

fn declared<'a>(names: &[Names<'a>]) -> impl Iterator<Item = &'a str> {
    names.iter().flat_map(|names| names.declared.iter().copied())
}

fn renamings(names: &Names, suffixes: &Suffixes) -> Vec<Replacement> {
    let mut renamings = Vec::new();
    for token in &names.mentions {
        if let Some(suffix) = suffixes.get(token.text) {
            renamings.push((token.at..token.end(), format!("{}{suffix}", token.text)));
        }
    }
    renamings
}

fn declare_inputs(inputs: &[&Input], first: usize) -> String {
    let mut wgsl = String::new();
    for (position, Input { name, kind, .. }) in (first..).zip(inputs) {
        let [texture, sampler] = layout::input_bindings(position);
        if let InputKind::Table(_) = kind {
            let _ =
                writeln!(wgsl, "@group(1) @binding({texture}) var {name}_strip: texture_2d<f32>;");
            let _ = writeln!(
                wgsl,
                "fn {name}(color: vec3f) -> vec3f {{ return {TABLE_COLOR}({name}_strip, color); }}"
            );
            continue;
        }
        let _ = writeln!(wgsl, "@group(1) @binding({texture}) var {name}: texture_2d<f32>;");
        let _ = writeln!(wgsl, "@group(1) @binding({sampler}) var {name}_sampler: sampler;");
    }
    wgsl
}

fn declare(parameters: &[Parameter]) -> String {
    let mut wgsl = String::from("struct Params {");
    for (name, floats) in layout::parameter_fields(parameters) {
        let _ = match floats {
            1 => write!(wgsl, "{name}: f32,"),
            _ => write!(wgsl, "{name}: vec{floats}f,"),
        };
    }
    let _ =
        writeln!(wgsl, "}}\n@group(1) @binding({}) var<uniform> params: Params;", layout::PARAMS);
    wgsl
}
