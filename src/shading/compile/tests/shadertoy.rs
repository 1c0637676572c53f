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
            "#define Q q = 1.\nfloat f() { float[2] a, b; float Q, r; return q + b[0]; }",
            "vec4(f())",
        ),
        ("float\u{a0}a = 1;", "iCurrentCursor * iTimeCursorChange * a"),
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
fn a_fault_says_what_to_do() {
    for (lines, color, place, words) in [
        ("#include \"a.glsl\"", "vec4(1)", "1:1", "`// @include FILE`"),
        ("", "texture(iChannel0, vec3(p, 1))", "3:9", "no cube maps"),
        ("", "p", "3:5", "from 'vec2' to 'vec4'"),
        ("\nfloat big[4000];", "vec4(big[int(p.x)])", "2:7", "limit of 8 KiB"),
    ] {
        assert_fault(&[("post.glsl", &image(lines, color))], &format!("post.glsl:{place}"), words);
    }
}

#[test]
fn only_an_input_that_is_asked_for_a_level_has_mipmaps() {
    for (color, expected) in [
        ("textureLod(iChannel0, p, 0.0) + texelFetch(iChannel0, ivec2(p), 0)", Filter::Linear),
        ("texture(iChannel0, p, -100.0) + textureLod(iChannel1, p, 2.0)", Filter::Linear),
        ("textureLod(iChannel0, p, iTime)", Filter::Mipmap),
    ] {
        let compiled = compile(&pack(&[("post.glsl", &image("", color))]), &[]);
        assert_eq!(compiled.effects[0].main.inputs[0].1.filter, expected, "{color}");
    }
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
fn a_write_to_a_vector_at_a_computed_index_is_spelt_out_for_dx12() {
    let file = "void mainImage(out vec4 c, in vec2 at) { c[int(at.x)] = 1.0; }";
    let module = &compile(&pack(&[("post.glsl", file)]), &[]).effects[0].main.shader.module;
    let mut stores = 0;
    for function in crate::compile::limits::functions(module) {
        for (statement, _) in crate::compile::limits::statements(&function.body) {
            let naga::Statement::Store { pointer, .. } = statement else { continue };
            assert!(!matches!(function.expressions[*pointer], naga::Expression::Access { .. }));
            stores += 1;
        }
    }
    assert!(stores >= 4);
}
