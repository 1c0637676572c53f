use super::*;

fn image(lines: &str, color: &str) -> String {
    format!("{lines}\nvoid mainImage(out vec4 o, in vec2 p) {{\n    o = {color};\n}}")
}

#[test]
fn what_shadertoy_files_commonly_do_compiles() {
    for (lines, color) in [
        ("", "vec4(iResolution, iTime) + iMouse + iDate + float(iFrame) * iTimeDelta / iFrameRate"),
        ("", "vec4(iChannelResolution[0], iChannelTime[1]) + texture(iChannel2, p, 1.0)"),
        ("", "texelFetch(iChannel0, textureSize(iChannel0, 0) - 1, 0) + dFdy(gl_FragCoord)"),
        ("#version 300 es\nprecision highp float;\n// Café © 東京\n/* /* */", "vec4(1)"),
        (
            "vec4 blur(sampler2D s, vec2 p) { vec4 sample = texture(s, p); return sample; }",
            "blur(iChannel0, p)",
        ),
        (
            "float t = iTime;\n#define T(x) texture(iChannel0, \\\n x)\n#define color 1.0",
            "T(p) * t * color",
        ),
        ("#define T texture(iChannel0,", "T p)"),
        (
            "#define rot(a) mat2(cos(a + vec4(0, 11, 33, 0)))\nconst mat2 M = rot(1.0), N = mat2(1);",
            "vec4(p * M * N, 0, 1)",
        ),
        (
            "const vec3 A = mix(vec3(0), vec3(1), 0.5);\nconst vec3 B = A * 2.0;\nconst int N = 2;\nfloat w[N];",
            "vec4(B, modf(p.x, o.x))",
        ),
        (
            "uniform float iTime;\nuniform sampler2D iChannel0;\nstruct S { float a; vec2 b, c; };",
            "vec4(iTime)",
        ),
        ("// @param p The pixel to shade\n// @param tint #ff0000", "vec4(params.tint, iMood.heat)"),
    ] {
        assert_eq!(
            assert_valid(&[("post.glsl", &image(lines, color))]).changes,
            ["post"],
            "{lines}"
        );
    }
}

#[test]
fn a_fault_names_the_authors_line() {
    for (lines, color, place, words) in [
        ("", "nonesuch", "3:9", "nonesuch"),
        ("", "texture(iChannel0, p) + nonesuch", "3:33", "nonesuch"),
        ("", "texture(iChannel0)", "3:9", "'texture'"),
        ("\n\nfloat a = 1.0", "vec4(1)", "4:1", ""),
    ] {
        assert_fault(&[("post.glsl", &image(lines, color))], &format!("post.glsl:{place}"), words);
    }
    assert_fault(&[("post.glsl", "void main() {}")], "post.glsl:1:1", "mainImage");
}

#[test]
fn macros_that_double_are_refused_unexpanded() {
    let doubling: String =
        (0..40).map(|it| format!("#define A{} (A{it} + A{it})\n", it + 1)).collect();
    assert_fault(
        &[("post.glsl", &image(&doubling, "vec4(A40)"))],
        "post.glsl:43:14",
        "macros expand",
    );
    let nested = format!("{}1.0{}", "D(".repeat(28), ")".repeat(28));
    assert_fault(
        &[("post.glsl", &image("#define D(x) x + x", &nested))],
        "post.glsl:3:9",
        "macros expand",
    );
}

#[test]
fn an_unedited_export_gives_way_to_a_shadertoy_file() {
    let effect = image("", "vec4(1)");
    let compiled =
        compile(&pack(&[("post.wgsl", slots::POST.stock_source()), ("post.glsl", &effect)]), &[]);
    assert_eq!(compiled.effects[0].main.file, "post.glsl");
    let compiled = compile(&pack(&[("post.wgsl", FRAGMENT), ("post.glsl", &effect)]), &[]);
    assert_eq!((&*compiled.effects[0].main.file, compiled.faults), ("post.wgsl", vec![]));
}

#[test]
fn a_constant_index_into_a_vector_is_not_a_computed_one() {
    let writing = |index| {
        format!(
            "const int ONE = 1;\nvoid mainImage(out vec4 c, in vec2 at) {{ c[{index}] = 1.0; }}"
        )
    };
    for index in ["1", "ONE", "ONE + 1"] {
        assert_valid(&[("post.glsl", &writing(index))]);
    }
    let faults = check(&pack(&[("post.glsl", &writing("int(at.x)"))])).faults;
    assert!(faults[0].message.contains("computed index"));
}
