use proptest::prelude::*;

use super::*;
use crate::stock_files;

#[test]
fn every_stock_shader_keeps_its_contract_and_translates() {
    let edited = stock_files().into_iter().map(|(name, text)| (name, Ok(text + "// Edited.")));
    let files = PackFiles {
        texts: edited.filter(|(name, _)| name.ends_with(".wgsl")).collect(),
        ..PackFiles::default()
    };
    let report = check(&files);
    assert_eq!(
        (report.faults, report.warnings, report.changes.len()),
        (vec![], vec![], slots::files().count())
    );
    // Otherwise an edit to any of them would have the backdrop drawn in every frame.
    let effects = compile(&files, &[]).effects;
    assert!(
        effects.iter().filter(|it| it.slot.is_scenery()).all(|it| it
            .main
            .shader
            .follows
            .is_empty())
    );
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
    assert_fault(&[("post.wgsl", &post("\nfn hash() { hash2(); }"))], "post.wgsl:2:13", "`hash2`");
    assert_fault(
        &[("post.wgsl", &post("fn hash() {}\nfn hash() {}"))],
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
    assert_eq!(assert_valid(&[("Post.WGSL", &post(""))]).changes, ["post"]);
    for name in ["psot.wgsl", "post.wgsl.txt"] {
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
    assert_fault(&[("rain.wgsl", FRAGMENT)], "rain.wgsl:1:1", "`@vertex fn vs_main`");
    fault(&FRAGMENT.replace("n()", "n(@location(1) a: f32)"), "post.wgsl:1:22", "with no vs_main");
    fault(
        "@fragment fn fs_main() -> @builtin(frag_depth) f32 { return 1.0; }",
        "post.wgsl:1:27",
        "no depth buffer",
    );
    assert_valid(&[("post.wgsl", &post("fn f() { let frag_depth = 1.0; }"))]);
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
    fault(&post("// @interface 3"), "post.wgsl:1:1", "needs shader interface 3");
}

#[test]
fn what_other_systems_would_refuse_is_mended_or_caught_here() {
    let indexed = returning(
        "fn f(i: u32) -> vec4f { var v = vec4f(); if i < 3u {\nv[i] = 1.0; } return v; }",
        "f(u32(uv.x))",
    );
    assert_valid(&[("post.wgsl", &indexed)]);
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
fn parameters_are_checked_shared_by_name_and_keep_their_places() {
    for (line, words) in [
        ("a 1 0", "expected"),
        ("a 2 0 1", "must lie between"),
        ("a 0,5 0 1", "not a number"),
        ("a NaN 0 1", "not a number"),
        ("filter 0 0 1", "reserves"),
        ("a #ff00", "not a colour"),
    ] {
        assert_fault(&[("post.wgsl", &post(&format!("// @param {line}")))], "post.wgsl:1:1", words);
    }
    let many: String = (0..33).map(|it| format!("// @param p{it} 0 0 1\n")).collect();
    assert_fault(&[("post.wgsl", &post(&many))], "post.wgsl:33:1", "at most 32");

    let places = |compiled: &Compiled| -> Vec<Vec<_>> {
        compiled
            .effects
            .iter()
            .map(|it| it.main.parameters.iter().map(|it| it.index).collect())
            .collect()
    };
    let (rain, both) = (post("// @param a 0 0 1"), post("// @param b 0 0 1\n// @param a 0 0 1"));
    let first = compile(&pack(&[("rain.wgsl", &rain), ("post.wgsl", &both)]), &[]);
    assert_eq!(places(&first), [vec![0], vec![1, 0]]);
    // The broken post shader stays as it was, so a new parameter must not take its places.
    let second = compile(
        &pack(&[("rain.wgsl", &post("// @param c 0 0 1")), ("post.wgsl", "!")]),
        &first.effects,
    );
    assert_eq!(places(&second), [vec![2], vec![1, 0]]);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(150))]

    #[test]
    fn a_damaged_shader_never_panics_and_is_blamed_on_its_own_file(from in 0..2_400_usize, length in 0..300_usize, junk in "[ -~é\n]{0,6}") {
        let source = slots::POST.stock_source();
        let cut = |at| source.floor_char_boundary(at);
        let damaged = [&source[..cut(from)], &junk, &source[cut(from + length)..]].concat();
        for fault in compile(&pack(&[("post.wgsl", &damaged)]), &[]).faults {
            prop_assert_eq!(&fault.file, "post.wgsl", "{}", fault);
        }
    }
}

#[test]
fn a_packs_own_names_win_over_the_games() {
    let own = "fn hash(at: vec3f) -> u32 { return 1u; }
        fn saturate(x: f32) -> f32 { return x; }
        const TAU = vec2f(1.0);
        struct Frame { noise: f32, time: f32 }
        var<private> frame: Frame;
        fn palette(position: f32) -> vec4f { return vec4f(position); }
        const position = 1.0;
        const time = 2.0;";
    let color = "palette(frame.time + globals.time + time + TAU.x + noise(uv) + lit(uv, saturate(position)))";
    let main =
        returning(own, color).replace("(@location", "(@builtin(position) at: vec4f, @location");
    assert_valid(&[("post.wgsl", &main)]);

    // So it is beside an exported `common.wgsl`, and for that file's names against a stock slot's.
    let common = format!("{}fn river() {{}}\nfn city() {{}}", slots::COMMON);
    assert_valid(&[
        ("post.wgsl", &main.replace("fn saturate", "fn unused").replace("saturate(", "(")),
        ("common.wgsl", &common),
    ]);
}

#[test]
fn a_misspelt_directive_is_a_warning_and_other_comments_are_not() {
    let main = post(
        "// @parm a 0 0 1\n// @Include a.wgsl\n// @vertex\n// @return nothing\n// @author Ana",
    );
    let warnings = assert_valid(&[("post.wgsl", &main)]).warnings;
    let advice: Vec<_> = warnings.iter().map(|it| it.message.rsplit(' ').next().unwrap()).collect();
    assert_eq!(advice, ["`@param`?", "`@include`?"]);
}

#[test]
fn an_unedited_file_from_an_earlier_export_replaces_nothing() {
    let post = include_str!("../../../../tests/frozen/export-v2/post.wgsl");
    let dots = include_str!("../../../../tests/frozen/export-v2/dots.wgsl");
    assert_eq!(assert_valid(&[("post.wgsl", post), ("dots.wgsl", dots)]).changes, [""; 0]);
    let edited = dots.replace("9.0", "8.0");
    assert_eq!(assert_valid(&[("dots.wgsl", &edited)]).changes, ["dots"]);
    let glsl =
        "// @param dial 0 0 1\nvoid mainImage(out vec4 c, in vec2 at) { c = vec4(params.dial); }";
    assert_eq!(assert_valid(&[("post.wgsl", post), ("post.glsl", glsl)]).parameters.len(), 1);
}
