//! The stock shaders as `shaders export` writes them, and how to tell a copy that nobody has edited.

use datafile::Digest;

use crate::{INTERFACE_VERSION, slots};

/// Stock files as an earlier release exported them. Such a copy, left in a pack, replaces nothing.
/// Add a row before you change a released shader.
const EARLIER_EXPORTS: &[(&str, u64)] = &[
    ("beacons.wgsl", 0xc1a1_4816_0f56_d54d),
    ("beam.wgsl", 0xe855_9a46_fa29_facd),
    ("blinkers.wgsl", 0xf623_9b8e_ba7f_4b30),
    ("buildings.wgsl", 0xe020_d189_3fb1_fb42),
    ("cars.wgsl", 0xb65e_b53f_bedf_f3af),
    ("dots.wgsl", 0xb09c_a122_e32d_e16b),
    ("figures.wgsl", 0x9dd3_4a87_f07f_fa80),
    ("floods.wgsl", 0x80c9_2b7f_92e5_ace2),
    ("neon.wgsl", 0x75eb_dd31_4001_99d0),
    ("post.wgsl", 0x6a26_c708_29f2_321f),
    ("rain.wgsl", 0xfe68_efbc_0340_7ce4),
    ("routes.wgsl", 0xec98_84f7_9d83_2896),
    ("skylights.wgsl", 0x59bb_2277_0be9_0c01),
    ("spotlights.wgsl", 0x7c7a_4471_37fe_2e97),
    ("surge.wgsl", 0x6cf8_323f_7553_9d76),
];

/// The stock shaders as a pack, by file name.
pub fn stock_files() -> Vec<(String, String)> {
    let stamped = |source| format!("// @interface {INTERFACE_VERSION}\n{source}");
    let mut files = Vec::new();
    for slot in slots::files() {
        files.push((slot.file.into(), stamped(slot.stock_source())));
    }
    files.push(("common.wgsl".into(), stamped(slots::COMMON)));
    files.push(("interface.txt".into(), [slots::INTERFACE, slots::PACK_INTERFACE].join("\n")));
    files
}

/// Whether `text` is `stock`, or that file as any release exported it.
pub fn is_unedited(name: &str, text: &str, stock: &str) -> bool {
    let lines = || text.lines().filter(|line| !line.starts_with("// @interface"));
    if lines().eq(stock.lines()) {
        return true;
    }
    let mut digest = Digest::default();
    for line in lines() {
        digest.add_bytes(line.as_bytes());
        digest.add_bytes(b"\n");
    }
    EARLIER_EXPORTS
        .iter()
        .any(|&(file, old)| old == digest.value() && file.eq_ignore_ascii_case(name))
}
