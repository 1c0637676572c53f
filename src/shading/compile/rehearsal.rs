//! All that naga does to a shader in a browser, with the results thrown away. A worker runs it first,
//! since a panic there cannot be caught.

use naga::Module;

use super::file::File;
use super::joined::Joined;
use super::{glsl, mending, portability};

pub fn rehearse_spirv(words: Vec<u32>) {
    if let Ok(module) = glsl::read_spirv(words) {
        rehearse(module);
    }
}

pub fn rehearse_wgsl(wgsl: &str) {
    if let Ok(module) = naga::front::wgsl::parse_str(wgsl) {
        rehearse(module);
    }
}

fn rehearse(mut module: Module) {
    let nowhere = Joined::new(File { name: "", text: "", is_authors: false });
    let Ok(info) = nowhere.validate(&module) else { return };
    mending::spell_out_indexed_writes(&mut module, &info);
    naga::compact::compact(&mut module, naga::compact::KeepUnused::No);
    let _ = portability::translate(&nowhere, &module, &portability::OF_A_BROWSER);
}
