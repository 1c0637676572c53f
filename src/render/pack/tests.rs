use proptest::prelude::*;

use super::*;
use crate::frame::{Color, Frame, Mood};
use crate::render::uniforms::{Extras, Globals, SightUniform};

const VERTEX: &str = "@vertex fn vs_main() -> @builtin(position) vec4f { return vec4f(); }";
const FRAGMENT: &str = "@fragment fn fs_main() -> @location(0) vec4f { return vec4f(); }";

fn pack(files: &[(&str, &str)]) -> PackFiles {
    files.iter().map(|&(name, text)| (name.into(), Ok(text.into()))).collect()
}

/// A valid post shader whose first lines are these.
fn post(lines: &str) -> String {
    format!("{lines}\n{VERTEX}\n{FRAGMENT}")
}

#[track_caller]
fn assert_fault(files: &[(&str, &str)], location: &str, words: &str) {
    let faults = check(&pack(files)).faults;
    let [fault] = &faults[..] else { panic!("{faults:#?}") };
    assert!(fault.location().to_string() == location && fault.message.contains(words), "{fault}");
}

#[test]
fn every_stock_shader_keeps_its_contract_and_translates() {
    let edited = stock_files().map(|(name, text)| (name, Ok(text + "// Edited.")));
    let compiled = check(&edited.filter(|(name, _)| name.ends_with(".wgsl")).collect());
    assert_eq!((compiled.faults, compiled.programs.len()), (vec![], slots::files().count()));
    assert!(compiled.programs.iter().all(|program| !program.reads_previous));
}

#[test]
fn the_uniforms_lie_where_the_shaders_expect() {
    macro_rules! offsets {
        ($type:ty: $($field:ident),*) => {
            [$((stringify!($field).to_owned(), std::mem::offset_of!($type, $field))),*]
        };
    }
    let module = naga::front::wgsl::parse_str(slots::INTERFACE).unwrap();
    let members = |name| -> Vec<_> {
        let (_, found) = module.types.iter().find(|it| it.1.name.as_deref() == Some(name)).unwrap();
        let naga::TypeInner::Struct { members, .. } = &found.inner else { panic!("not a struct") };
        members.iter().map(|it| (it.name.clone().unwrap(), it.offset as usize)).collect()
    };
    let in_rust = offsets! {
        Globals: clip_from_world, to_camera, zoom, viewport, slide, backdrop_offset, glide, fog, pixel_ratio,
        time, night, dawn, ink, span, reduced_motion, scanlines
    };
    assert_eq!(members("Globals"), in_rust);
    assert_eq!(members("Sight"), offsets!(SightUniform: origin, facing, half_angle, range, reach));

    // Each field of the others is given a value, which must turn up under the same name.
    let mut frame = Frame::default();
    frame.scene.mood = Mood { tension: 1.0, hour: 2.0, rain: 3.0, alarm: 4.0, success: 5.0 };
    frame.scene.palette = crate::ui::Theme::built_in().color;
    let extras = Extras::of(&frame);
    let written = format!("{:?} {:?}", frame.scene.mood, frame.scene.palette);
    let written = written.replace("tension", "heat");
    for (name, offset) in members("Mood") {
        assert!(written.contains(&format!(" {name}: {:?}", extras.mood[offset / 4])), "{name}");
    }
    for (name, offset) in members("Palette") {
        let color = Color::from_rgb(extras.palette[offset / 16].truncate(), 1.0);
        assert!(written.contains(&format!(" {name}: {color:?}")), "{name}");
    }
}

#[test]
fn a_fault_is_placed_in_the_authors_own_file() {
    let broken = post("// Café\nfn f() {\n\tlet é = 1 +;\n}");
    assert_fault(&[("post.wgsl", &broken)], "post.wgsl:3:13", "expected expression");
    let excerpt = check(&pack(&[("post.wgsl", &broken)])).faults.remove(0).place.unwrap().excerpt;
    assert_eq!(excerpt, "let é = 1 +;\n           ^");

    let (main, library) =
        (post("// @include lib/a.wgsl"), "\nfn f() -> f32 { return vec2f(1.0).x + 1u; }");
    assert_fault(&[("post.wgsl", &main), ("lib/a.wgsl", library)], "lib/a.wgsl:2:24", "");
    assert_fault(
        &[("post.wgsl", &post("\nfn hash() {}"))],
        "post.wgsl:2:4",
        "redefinition of `hash`",
    );
    // Found in every slot, told once.
    let common = format!("fn f() {{ nonesuch(); }}\n{}", slots::COMMON);
    assert_fault(&[("common.wgsl", &common)], "common.wgsl:1:10", "nonesuch");
}

#[test]
fn an_empty_or_half_written_file_is_named_as_such() {
    assert_fault(&[("post.wgsl", " \n")], "post.wgsl", "empty");
    assert_fault(&[("post.wgsl", "fn f() {\n  let a = min(1,")], "post.wgsl:2:14", "never closed");
    assert_fault(&[("post.wgsl", "\n/* note")], "post.wgsl:2:1", "comment is never closed");
    assert_fault(&[("post.wgsl", "const A =\n\n")], "post.wgsl:1:10", "expected expression");
}

#[test]
fn a_misspelt_slot_gets_a_suggestion() {
    for name in ["psot.wgsl", "Post.WGSL"] {
        assert_fault(&[(name, &post(""))], name, "Did you mean post.wgsl?");
    }
    assert_fault(&[("sky.wgsl", &post(""))], "sky.wgsl", "The slots are buildings, ground");
}

#[test]
fn wrong_bindings_entry_points_and_ports_are_refused() {
    let fault = |text: &str, location, words| assert_fault(&[("post.wgsl", text)], location, words);
    fault(
        &post("@group(1) @binding(0) var mine: sampler;"),
        "post.wgsl:1:23",
        "cannot add a binding",
    );
    fault(&post("override mine: f32;"), "post.wgsl:1:1", "default value");
    fault(&post("").replace("fs_main", "main"), "post.wgsl:3:1", "`@fragment fn fs_main`");
    fault(FRAGMENT, "post.wgsl:1:1", "`@vertex fn vs_main`");
    fault(
        &post("").replace("vs_main()", "vs_main(@location(0) a: u32)"),
        "post.wgsl:2:20",
        "a vec4f at location 0",
    );
    fault(
        &post("").replace("vs_main()", "vs_main(@location(1) a: f32)"),
        "post.wgsl:2:20",
        "nothing at location 1",
    );
    fault(
        &post("").replace("fs_main()", "fs_main(@location(0) a: f32)"),
        "post.wgsl:3:22",
        "vs_main returns nothing",
    );
    fault(&post("").replace("(0) vec4f", "(1) vec4f"), "post.wgsl:3:11", "must return");
    fault(&post("// @interface 2"), "post.wgsl:1:1", "needs shader interface 2");
}

#[test]
fn what_other_systems_would_refuse_is_caught_here() {
    let indexed = post("fn f(i: u32) { var v = vec3f(); if i < 3u {\nv[i] = 1.0; } }");
    assert_fault(&[("post.wgsl", &indexed)], "post.wgsl:2:1", "DX12");
    let levels = post("").replace(
        "(0) vec4f { return vec4f(",
        "(0) vec4f { return vec4f(f32(textureNumLevels(scene))",
    );
    assert_fault(&[("post.wgsl", &levels)], "post.wgsl:3:11", "GLSL");
}

#[test]
fn includes_go_in_once_and_never_in_a_circle() {
    let main = post("// @include a.wgsl\n// @include \"b.wgsl\"");
    let files =
        [("post.wgsl", &*main), ("a.wgsl", "// @include b.wgsl"), ("b.wgsl", "const B = 1;")];
    assert_eq!(check(&pack(&files)).faults, []);
    let circle = [files[0], files[1], ("b.wgsl", "\n// @include a.wgsl")];
    assert_fault(&circle, "b.wgsl:2:1", "post.wgsl → a.wgsl → b.wgsl → a.wgsl");
    assert_fault(
        &[("post.wgsl", &post("// @include ../secret.wgsl"))],
        "post.wgsl:1:1",
        "has no file",
    );

    let links: Vec<_> =
        (0..12).map(|it| (format!("{it}.wgsl"), format!("// @include {}.wgsl", it + 1))).collect();
    let main = post("// @include 0.wgsl");
    let chain: Vec<_> = links
        .iter()
        .map(|(name, text)| (&**name, &**text))
        .chain([("post.wgsl", &*main)])
        .collect();
    assert_fault(&chain, "7.wgsl:1:1", "limit of 8");
}

#[test]
fn nesting_is_refused_past_its_limits_and_compiles_within_them() {
    let faults = |code: String| {
        check(&pack(&[("post.wgsl", &post(&format!("fn f(a: f32) {{ {code} }}")))])).faults
    };
    type Shape = fn(usize) -> String;
    let shapes: [(Shape, usize); 3] = [
        (|count| format!("_ = {}a{};", "(".repeat(count), ")".repeat(count)), 31),
        (|count| format!("_ = a{};", " + a".repeat(count)), 150),
        (|count| format!("if a > 0 {{}}{}", " else if a > 0 {}".repeat(count)), 50),
    ];
    for (shape, fine) in shapes {
        assert_eq!(faults(shape(fine)), []);
        // Whatever naga makes of the most that is let through, it must not overflow.
        faults(shape(200));
        faults(shape(500));
        assert!(faults(shape(50_000))[0].message.contains("limit of"));
    }
}

#[test]
fn parameters_are_checked_shared_by_name_and_keep_their_places() {
    for (line, words) in [
        ("a 1 0", "expected"),
        ("a 2 0 1", "must lie between"),
        ("a 0,5 0 1", "not a number"),
        ("a NaN 0 1", "not a number"),
        ("filter 0 0 1", "reserves"),
    ] {
        assert_fault(&[("post.wgsl", &post(&format!("// @param {line}")))], "post.wgsl:1:1", words);
    }
    let many: String = (0..33).map(|it| format!("// @param p{it} 0 0 1\n")).collect();
    assert_fault(&[("post.wgsl", &post(&many))], "post.wgsl:33:1", "at most 32");

    let places = |compiled: &Compiled| -> Vec<Vec<_>> {
        compiled
            .programs
            .iter()
            .map(|it| it.parameters.iter().map(|it| it.index).collect())
            .collect()
    };
    let (rain, both) = (post("// @param a 0 0 1"), post("// @param b 0 0 1\n// @param a 0 0 1"));
    let first = compile(&pack(&[("rain.wgsl", &rain), ("post.wgsl", &both)]), &[]);
    assert_eq!(places(&first), [vec![0], vec![1, 0]]);
    // The broken post shader stays as it was, so a new parameter must not take its places.
    let second = compile(
        &pack(&[("rain.wgsl", &post("// @param c 0 0 1")), ("post.wgsl", "!")]),
        &first.programs,
    );
    assert_eq!(places(&second), [vec![2], vec![1, 0]]);
}

proptest! {
    #![proptest_config(crate::seeded_cases(150))]

    #[test]
    fn a_damaged_shader_never_panics_and_is_blamed_on_its_own_file(from in 0..2_400_usize, length in 0..300_usize, junk in "[ -~é\n]{0,6}") {
        let source = slots::POST.source;
        let cut = |at| source.floor_char_boundary(at);
        let damaged = [&source[..cut(from)], &junk, &source[cut(from + length)..]].concat();
        for fault in compile(&pack(&[("post.wgsl", &damaged)]), &[]).faults {
            prop_assert_eq!(&fault.file, "post.wgsl", "{}", fault);
        }
    }
}

#[test]
fn an_array_too_large_to_translate_is_refused_at_its_place() {
    for (code, place) in [
        ("const BIG = array<vec4f, 10000000>(); fn f(i: u32) -> vec4f { return BIG[i]; }", "1:13"),
        ("var<private> big: array<f32, 20000>; fn f() { big[0] = 1.0; }", "1:1"),
        ("fn f() { var big: array<f32, 20000>; }", "1:10"),
    ] {
        assert_fault(
            &[("post.wgsl", &post(code))],
            &format!("post.wgsl:{place}"),
            "limit of 64 KiB",
        );
    }
}
