mod buffers;
mod limits;
mod shadertoy;
mod wgsl;

use super::*;

const VERTEX: &str = "@vertex fn vs_main() -> @builtin(position) vec4f { return vec4f(); }";
const FRAGMENT: &str = "@fragment fn fs_main() -> @location(0) vec4f { return vec4f(); }";

fn pack(files: &[(&str, &str)]) -> PackFiles {
    let texts = files.iter().map(|&(name, text)| (name.into(), Ok(text.into()))).collect();
    PackFiles { texts, ..PackFiles::default() }
}

/// A valid post shader whose first lines are these.
fn post(lines: &str) -> String {
    format!("{lines}\n{VERTEX}\n{FRAGMENT}")
}

/// A full-screen file that returns `color`.
fn returning(lines: &str, color: &str) -> String {
    format!(
        "{lines}\n@fragment fn fs_main(@location(0) uv: vec2f) -> @location(0) vec4f {{ return {color}; }}"
    )
}

#[track_caller]
fn assert_valid(files: &[(&str, &str)]) -> PackReport {
    let report = check(&pack(files));
    assert_eq!(report.faults, []);
    report
}

#[track_caller]
fn assert_fault(files: &[(&str, &str)], location: &str, words: &str) {
    let faults = check(&pack(files)).faults;
    let [fault] = &faults[..] else { panic!("{faults:#?}") };
    assert!(fault.location().to_string() == location && fault.message.contains(words), "{fault}");
}
