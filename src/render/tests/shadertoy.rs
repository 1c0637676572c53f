//! What Shadertoy gives a file, by the pixels that come of it.

use super::*;

const TEST_FILES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/glsl");

fn read(name: &str) -> PackFiles {
    shading::reading::read_pack(&std::path::Path::new(TEST_FILES).join(name)).unwrap()
}

#[test]
fn the_language_is_webgls() {
    for backend in backends() {
        let mut bench = Bench::new(backend, tower());
        bench.load(&[read("language.glsl")]);
        assert_eq!(bench.picture()[..3], [0, 255, 0], "red is the check that failed");
    }
}

#[test]
fn an_export_draws_its_buffers_in_the_sites_order() {
    for backend in backends() {
        let mut bench = Bench::new(backend, tower());
        bench.load(&[read("export.json")]);
        let frames = [(); 3].map(|()| bench.picture()[..3].to_vec());
        assert_eq!(frames, [[0, 1, 0], [1, 2, 0], [2, 3, 0]]);
    }
}

#[test]
fn a_file_that_asks_for_a_level_gets_an_average() {
    let stripes = "void mainImage(out vec4 o, vec2 p) { o = vec4(int(p.x) & 1); }";
    for backend in backends() {
        let mut bench = Bench::new(backend, tower());
        for (options, read, expected) in [
            ("", "textureLod(iChannel1, uv, 3.0)", 128),
            ("float", "texture(iChannel1, uv, 2.0)", 128),
            ("linear", "textureLod(iChannel1, uv, 3.0)", 0),
            ("mipmap", "texture(iChannel1, uv * 3.0)", 128),
        ] {
            let post = format!(
                "// @buffer iChannel1 a.glsl 1 {options}\n\
                 void mainImage(out vec4 o, vec2 p) {{ vec2 uv = p / iResolution.xy; o = {read}; }}"
            );
            bench.load(&[pack(&[("post.glsl", &post), ("a.glsl", stripes)])]);
            let seen = pixel(&bench.picture(), Vec2::splat(20.0))[0];
            assert!(seen.abs_diff(expected) <= 1, "{backend:?} {options}: {seen}");
        }
    }
}

#[test]
fn a_buffer_is_shown_where_the_panel_asks() {
    let mut bench = Bench::new(None, tower());
    let filling = |color| format!("void mainImage(out vec4 o, vec2 p) {{ o = vec4({color}); }}");
    let post = format!("// @buffer iChannel1 a.glsl 0.25\n{}", filling("1, 0, 0, 1"));
    bench.load(&[pack(&[("post.glsl", &post), ("a.glsl", &filling("0, 0, 1, 0"))])]);
    let area = Rect::new(Vec2::ZERO, Vec2::splat(50.0));
    bench.frame.scene.shown_buffer = Some(ShownBuffer { pack: 0, file: "a.glsl".into(), area });
    let picture = bench.picture();
    let [inside, outside] = [25.0, 75.0].map(|at| pixel(&picture, Vec2::splat(at)));
    assert_eq!([inside, outside], [[0, 0, 255], [255, 0, 0]]);
}
